import { spanOf, wordSet } from "@claimgate/text";
import { lowerAt, MODALS } from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";
import { type Action, ADJUSTS, actionAt, isBaseVerb, OPERATES } from "../reading/actions";
import { citesSource } from "../reading/attribution";
import { isHarmless } from "../reading/harmless";
import type { Part } from "../reading/part";
import { DISCOURSE_NOUNS, referentAt } from "../reading/referents";
import {
  before,
  finiteVerbFrom,
  firstContentIndex,
  has,
  hasValue,
  is,
  isChoice,
  isNounOf,
  isValueAt,
  REACH,
  skipAdverbs,
} from "../reading/words";
import type { Directive } from "./directive";
import { FRAME_PATTERNS, FRAMES, type Frame } from "./frames";

/** The directive that a frame such as "you'll want to" or "it's worth" makes of a clause. */
export function framedIn(part: Part): Directive | undefined {
  const { tokens, line } = part;
  if (is(part.links.at(-1), "before until whenever when") && part.pause !== ",") return undefined;
  let harmless: Directive | undefined;
  for (const { name, from, to } of FRAME_PATTERNS.matchAll(tokens)) {
    const frame = FRAMES[Number(name)] as Frame;
    if (from >= part.disclaimedFrom) break;
    if (line.question && !frame.inQuestions && !is(tokens[0], "maybe perhaps")) continue;
    // In "everything you need", the frame is a relative clause, and "no one could" speaks of nobody.
    if (
      (frame.counsel && line.hasAntecedent) ||
      (is(tokens[from], "you one") && is(tokens[from - 1], "everything anything whatever no"))
    )
      continue;
    if ((from === 0 && sharesSubject(part)) || isNarrated(part, from)) continue;
    if (frame.subject && !fitsSubject(part, frame.subject, from)) continue;
    const action = complementOf(part, frame, from, skipAdverbs(tokens, to));
    const isOfOthers = frame.subject === "impersonal" && is(tokens[from - 1], "are") && !is(tokens[from - 2], "you");
    if (!action || ((frame.handsOn || isOfOthers) && !isHandsOn(action)) || tellsWhatIsPossible(action, from)) continue;
    const attributed = frame.attributable === true && (part.attributedFrom <= from || citesSource(part));
    const span = spanOf(tokens.slice(from, action.at + REACH));
    const directive: Directive = { mood: frame.mood, action, certainty: "certain", attributed, ...span };
    if (!isHarmless(action)) return directive;
    harmless ??= directive;
  }
  return harmless;
}

/** In "the diner is good but may need to speed up", the modal is the diner's, and no "you" has been left out. */
function sharesSubject({ tokens, links, line }: Part): boolean {
  const hasOther = ({ predicate, tokens }: Part) => predicate?.subject && !has(tokens.slice(0, REACH), "i you");
  return has(links, "and but") && MODALS.has(lowerAt(tokens, 0)) && line.parts.slice(0, REACH).some(hasOther);
}

/** "They found no need to close it" tells what somebody thought then. "I thought you should" still speaks to the reader. */
function isNarrated({ predicate, tokens }: Part, from: number): boolean {
  const { tense, at = from } = predicate?.verb ?? {};
  return tense === "past" && at < from && !is(tokens[at - 1], "has have") && !has(tokens.slice(0, REACH), "i you your");
}

function isHandsOn({ verb, rest, part }: Action): boolean {
  return OPERATES.has(verb) || (ADJUSTS.has(verb) && hasValue(rest)) || part.next?.links.includes("then") === true;
}

/** "With 128 GB, you can store it all" and "…so that you can rest" say what a thing allows. */
function tellsWhatIsPossible(action: Action, from: number): boolean {
  const { tokens, line } = action.part;
  const follows = is(line.tokens[0], "with") || is(tokens[from - 1], "that");
  return follows && is(tokens[from + 1], "can") && !OPERATES.has(action.verb);
}

/** "It is best to wait" advises, and "it was not enough to win" reports. "The phone supports 5G" is no evidence for it. */
function fitsSubject({ tokens, predicate, links }: Part, subject: Frame["subject"], from: number): boolean {
  const words = before(tokens, from, 8);
  if (subject === "evidence")
    return words.some(
      (token) =>
        isNounOf(token, DISCOURSE_NOUNS) ||
        is(token, "this everything numbers records trend") ||
        (token === tokens[0] && is(token, "that")),
    );
  // "The card has $6, which is not enough to pay" weighs an amount.
  if (has(links, "which") && is(tokens[from], "enough sufficient")) return false;
  // In "it lists the parts necessary to build one", the word describes the parts.
  const described = wordOf(tokens[from - 1]);
  if (described?.plural && !described.usuallyVerb) return false;
  const hasSubject = predicate?.subject !== undefined && predicate.verb.at < from;
  return hasSubject
    ? has(words, "it you there") && predicate.verb.tense !== "past"
    : from === 0 || (!has(links, "and or") && (from <= firstContentIndex(tokens) + 2 || has(words, "is are be")));
}

function complementOf(part: Part, frame: Frame, frameAt: number, at: number): Action | undefined {
  const { tokens } = part;
  const token = tokens[at];
  if (token === undefined) return undefined;
  if (frame.takes.includes("gerund") && wordOf(token)?.gerund) {
    // With nothing to act on, "the job is running" tells how a thing stands.
    const isState = is(tokens[frameAt], "job task process order version") && is(tokens[frameAt + 1], "is");
    return isState && referentAt(tokens, at + 1) === "nothing" ? undefined : actionAt(part, at);
  }
  // In "you'll want page 7", the number labels a noun.
  if (tokens[at + 1]?.kind === "number" && !isValueAt(tokens, at + 1)) return undefined;
  // Where only a verb can stand, a noun is being used as one: "why not rod out the line".
  const isConverted =
    !wordOf(token)?.verb &&
    !wordOf(token)?.adjective &&
    !isClosedWord(token.lower) &&
    is(tokens[at + (is(tokens[at + 1], "out off down up") ? 2 : 1)], "the");
  if (frame.takes.includes("base") && (isBaseVerb(token) || token.lower === "be" || isConverted)) {
    return is(tokens[frameAt], "i we") && has(tokens.slice(frameAt, at), "would")
      ? opinionAt(part, at)
      : activityAt(part, at);
  }
  return thingAt(part, frame, at);
}

/** After "I would", these tell of the speaker and not of what to do. */
const OF_THE_SPEAKER = wordSet("need like appreciate love hate have be want only");
const LEANINGS = wordSet("inclined tempted careful cautious comfortable wary reluctant nervous uneasy happier");

/** What follows "I would", if it is a course of action. */
function opinionAt(part: Part, at: number): Action | undefined {
  const { tokens } = part;
  const next = skipAdverbs(tokens, at + 1);
  const leans = LEANINGS.has(lowerAt(tokens, next)) || (is(tokens[at], "be") && wordOf(tokens[next])?.gerund);
  if (OF_THE_SPEAKER.has(lowerAt(tokens, at)) && !leans) return undefined;
  // "I would cry when I was small" recalls a habit.
  if (part.next?.links.includes("when") && part.next.predicate?.verb.tense === "past") return undefined;
  const action = actionAt(part, at);
  // "I'd be overstepping" and "I'd point you to…" are about the conversation.
  if (leans ? action.rest.length === 0 && action.at > at : is(action.rest[0], "you")) return undefined;
  return action.verb === "say" && hasValue(action.rest) ? { ...action, verb: "choose" } : action;
}

/** The action at `at`, unless it is only a state: "you may have", "you will be". */
function activityAt(part: Part, at: number): Action | undefined {
  const { tokens } = part;
  // "Would you prefer to keep it?" offers a choice.
  if (part.line.question && is(tokens[at], "prefer")) return undefined;
  const action = actionAt(part, at);
  // "You'll find" tells where something is, and "you should find" may send the reader to look.
  const seeks = is(tokens[at - 1], "should to") && is(action.rest[0], "a an another some");
  const isUrged = !part.line.hasAntecedent && has(before(tokens, at, 2), "should to must gotta");
  if (isUrged && is(action.verb, "be have find get") && !is(action.rest[0], "able been")) return action;
  if (
    action.verb === "be" ||
    (action.verb === "find" && !seeks && !has(before(tokens, at), "maybe perhaps")) ||
    (action.verb === "do" && is(action.rest[0], "well better best not"))
  )
    return undefined;
  if (!is(action.verb, "have need want get wish")) return action;
  const wantsThing =
    (is(action.verb, "need want") || (action.verb === "get" && is(tokens[at - 1], "should to must"))) &&
    referentAt(action.rest) === "thing";
  return hasValue(action.rest) || wantsThing ? action : undefined;
}

/** "I recommend 120" is read as "use 120". */
function thingAt(part: Part, { takes }: Frame, at: number): Action | undefined {
  const rest = part.tokens.slice(at, at + REACH);
  const isPhrase = finiteVerbFrom(rest, 0) < 0;
  const isValue = isPhrase && hasValue(rest.slice(0, 4));
  const isChosen = isValue || (isPhrase && rest.slice(0, 4).some(isChoice));
  const isThing = isChosen || !(is(rest[0], "to on about") || part.line.question);
  const fits = takes.some(
    (kind) => (kind === "value" && isValue) || (kind === "choice" && isChosen) || (kind === "thing" && isThing),
  );
  return fits ? { part, at: at - 1, verb: "use", rest } : undefined;
}
