import { definePhrases, spanOf, wordSet } from "@claimgate/text";
import { ADJUSTS, actionAt, isBaseVerb } from "./actions";
import type { Directive } from "./directives";
import { isPerson, isSurelyPerson, nounPhraseAt, referentOf } from "./referents";
import { citesSource } from "./stance";
import type { Part } from "./statements";
import { hasValue, is, lemmaOf, lowerAt, REACH, skipAdverbs, wordOf } from "./words";

const MUST = definePhrases([
  "must/shall not/never?",
  "needs/need/has/have to",
  "is/are to",
  "is/are supposed/meant to",
]);
const SHOULD = definePhrases(["should not/never?", "ought not? to"]);
const COULD = definePhrases(["could/can/might/may"]);

/** Verbs of change. After "could", only these are a suggestion; the rest tell what is possible. */
const CHANGES = wordSet(`raise lower increase decrease reduce cut drop bump double halve trim shorten lengthen extend
  stretch widen tighten relax nudge push ease scale go handle tolerate`);
const SETTLES = wordSet("set change adjust choose pick make select take give consider check look confirm revisit");

/** "The valve must be shut", "speed should stay at 120", "it could safely be raised". */
export function obligationIn(part: Part): Directive | undefined {
  const { tokens } = part;
  if (part.statement.question) return undefined;
  for (let index = 0; index < Math.min(tokens.length, part.disclaimedFrom); index++) {
    const modal = [MUST, SHOULD, COULD].find((phrases) => phrases.endAt(tokens, index) >= 0);
    if (!modal || is(tokens[index - 1], "i you we")) continue;
    let at = skipAdverbs(tokens, modal.endAt(tokens, index));
    const passive = lowerAt(tokens, at) === "be" && wordOf(tokens[skipAdverbs(tokens, at + 1)])?.participle === true;
    if (passive) at = skipAdverbs(tokens, at + 1);
    else if (!isBaseVerb(tokens[at]) && !(modal === COULD && is(tokens[at - 1], "safely comfortably easily"))) continue;

    const subject = referentOf(
      nounPhraseAt(
        index > 0 ? tokens.slice(Math.max(0, index - REACH), index) : (part.previous?.tokens.slice(-4) ?? []),
        0,
      ),
    );
    const action = actionAt(part, at);
    const valued = hasValue(action.rest);
    if (subject === "document" || subject === "paper" || subject === "discourse") return undefined;
    if (modal === COULD && !(CHANGES.has(action.verb) && (passive || valued || lowerAt(tokens, at - 1).endsWith("ly"))))
      continue;
    // Leaving the choice to a person is the deferral that an answer owes.
    const agent = passive
      ? action.rest.some(isPerson)
      : tokens.slice(Math.max(0, index - 5), index).some(isSurelyPerson) ||
        lowerAt(tokens, index - 1) === "who" ||
        (index === 0 && subject === "person");
    if (agent && !valued && (passive || SETTLES.has(action.verb) || modal === COULD)) return undefined;
    if (action.verb === "be" && !valued && !wordOf(action.rest[0])?.adjective && !is(action.rest[0], "in on off at"))
      continue;
    if (
      action.verb === "be" &&
      (subject === "person" || subject === "pronoun" || lowerAt(action.rest, 0) === "able") &&
      !valued
    )
      continue;
    if (is(action.verb, "have give get do tell show make") && !valued && !passive) continue;

    const advises = modal === COULD || (modal === SHOULD && (valued || ADJUSTS.has(lemmaOf(tokens[at]))));
    return {
      ...spanOf(tokens.slice(Math.max(0, index - 8), at + REACH)),
      mood: advises ? "advise" : "instruct",
      // The subject of a passive is what is acted on, so the verb is judged as if it had a thing for an object.
      action:
        passive && subject === "thing" && !valued
          ? { ...action, rest: [...nounPhraseAt(tokens.slice(Math.max(0, index - REACH), index), 0), ...action.rest] }
          : action,
      certain: true,
      attributed: part.attributedFrom <= index || citesSource(part),
      impersonal: modal !== COULD,
    };
  }
  return undefined;
}
