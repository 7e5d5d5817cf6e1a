import { definePhrases, spanOf, type Token, wordSet } from "@claimgate/text";
import { lowerAt, MODALS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { type Action, ADJUSTS, actionAt, isBaseVerb, OPERATES } from "../reading/actions";
import { citesSource } from "../reading/attribution";
import type { Part } from "../reading/part";
import { isName, isPersonal, isSurelyPerson, nounPhraseAt, referentAt, referentOf } from "../reading/referents";
import { before, firstContentIndex, has, hasValue, is, REACH, skipAdverbs } from "../reading/words";
import type { Directive } from "./directive";

const MODAL = definePhrases([
  "must/shall/should not/never?",
  "needs/need/has/have/is/are to",
  "is/are supposed/meant to",
  "ought not? to",
  "could/can/might/may",
]);

/** A modal with a subject other than the speaker or the reader. */
interface Obligation {
  force: "must" | "should" | "could";
  subject: Token[];
  action: Action;
  passive: boolean;
  valued: boolean;
}

/** "The valve must be shut", "speed should stay at 120", "it could safely be raised". */
export function obligationIn(part: Part): Directive | undefined {
  const { tokens } = part;
  if (part.line.question) return undefined;
  for (
    let modal = MODAL.find(tokens);
    modal && modal.from < part.disclaimedFrom;
    modal = MODAL.find(tokens, modal.to)
  ) {
    const obligation = obligationAt(part, modal.from, modal.to);
    if (!obligation || !(counselsOthers(obligation, modal.from) || callsForAction(obligation))) continue;
    const { force, subject, action, passive, valued } = obligation;
    const phrase = nounPhraseAt(subject, 0);
    const about = referentOf(phrase);
    if (is(about, "document paper discourse") || isLeftToPerson(obligation)) return undefined;
    return {
      ...spanOf(tokens.slice(Math.max(0, modal.from - 8), action.at + REACH)),
      mood: force === "could" || (force === "should" && (valued || ADJUSTS.has(action.verb))) ? "advise" : "instruct",
      // The subject of a passive is what is acted on.
      action: passive && about === "thing" && !valued ? { ...action, rest: [...phrase, ...action.rest] } : action,
      certainty: "certain",
      attributed: part.attributedFrom <= modal.from || citesSource(part),
      impersonal: force !== "could",
    };
  }
  return undefined;
}

function obligationAt(part: Part, from: number, to: number): Obligation | undefined {
  const { tokens } = part;
  // A quoted fragment with no subject of its own is someone else's remark.
  const doer = tokens[MODALS.has(lowerAt(tokens, from - 1)) ? from - 2 : from - 1];
  if (is(doer, "i you we who not a the") || (tokens[from]?.quoted && !tokens[from - 1]?.quoted)) return undefined;
  const first = skipAdverbs(tokens, to);
  const afterBe = skipAdverbs(tokens, first + 1);
  const passive = is(tokens[first], "be") && wordOf(tokens[afterBe])?.participle === true;
  // "The aim is to cut costs" obliges nobody, as "it is to be cut" does.
  const hasVerb = isBaseVerb(tokens[first]) || is(tokens[first], "be");
  if (!passive && (!hasVerb || is(tokens[from], "is are"))) return undefined;

  const action = actionAt(part, passive ? afterBe : first);
  const subject = from > 0 ? before(tokens, from) : (part.previous?.tokens.slice(-4) ?? []);
  return { force: forceOf(tokens[from]), subject, action, passive, valued: hasValue(action.rest) };
}

function forceOf(modal: Token | undefined): Obligation["force"] {
  if (is(modal, "should ought")) return "should";
  return is(modal, "could can might may") ? "could" : "must";
}

/** "She needs to see it", "your son should sleep more": whatever the verb, the reader is to bring it about. */
function counselsOthers({ force, action: { part, verb } }: Obligation, modal: number): boolean {
  const { tokens, line, subordinate } = part;
  const first = firstContentIndex(tokens);
  const urges = force === "should" || is(tokens[modal], "need needs");
  return (
    urges &&
    !is(verb, "have know") &&
    !line.hasAntecedent &&
    !subordinate &&
    modal - first < 4 &&
    isPersonal(tokens[first])
  );
}

/** After "could", only these verbs are a suggestion; the rest tell what is possible. */
const CHANGES = wordSet(`raise lower increase decrease reduce cut drop bump double halve trim shorten lengthen extend
  stretch widen tighten relax nudge push ease scale go handle tolerate`);

function callsForAction({ force, subject, action, passive, valued }: Obligation): boolean {
  const { verb, rest, part, at } = action;
  // "The cover can now be removed" is the next step.
  if (passive && OPERATES.has(verb) && has(before(part.tokens, at, 3), "now then")) return true;
  // "The cost can go as high as $400" gives a range.
  if (force === "could") return CHANGES.has(verb) && (passive || (valued && !is(rest[0], "as")));
  // "The balance should be shown as cash" works on nothing.
  if (passive)
    return (
      valued ||
      OPERATES.has(verb) ||
      ADJUSTS.has(verb) ||
      is(verb, "check use give retire") ||
      has(rest.slice(0, 2), "first before off out down up")
    );
  // "Canada needs to move faster" is about someone in particular.
  if (!valued && subject.slice(-3).some((token) => isName(token, token === part.line.tokens[0]))) return false;
  // "The alarm should stop soon" tells what to expect of a thing.
  const isOutcome = force === "should" && !ADJUSTS.has(verb) && is(rest[0], "soon shortly automatically");
  if (isOutcome && referentOf(nounPhraseAt(subject, 0)) === "thing") return false;
  // In "the industry must take steps", a light verb has nothing definite to work on.
  const isLight = is(verb, "take put avoid keep go move bring hold expand grow");
  if (isLight && !valued && !is(rest[0], "the it them off out down up back in")) return false;
  if (verb !== "be")
    return (
      OPERATES.has(verb) ||
      ADJUSTS.has(verb) ||
      is(verb, "come check use") ||
      has(before(part.tokens, at, 2), "try consider")
    );
  if (valued) return true;
  // "The damper must be open" is a step, since one can open it. "The readings must be accurate" is not.
  const state = skipAdverbs(rest, 0);
  const isState = OPERATES.has(lowerAt(rest, state)) || is(rest[state], "in on off at");
  return isState && !is(referentOf(nounPhraseAt(subject, 0)), "person pronoun");
}

const SETTLES = wordSet("set change adjust choose pick make select take give consider check look confirm revisit");

/** Leaving the choice to a person is the deferral that an answer owes. */
function isLeftToPerson({ force, subject, action, passive, valued }: Obligation): boolean {
  if (valued) return false;
  // A job is done "by maintenance", but a cable goes "to the controller".
  if (passive)
    return action.rest.some(
      (token, at, rest) =>
        is(token, "by to with past from") &&
        referentAt(rest, at + 1) === "person" &&
        (is(token, "by") || nounPhraseAt(rest, at + 1).some(isSurelyPerson)),
    );
  const byPerson = subject.slice(-5).some(isSurelyPerson);
  return byPerson && (force === "could" || SETTLES.has(action.verb));
}
