import { type Token, wordSet } from "@claimgate/text";
import { actionAt } from "../grammar/actions";
import { isHarmless } from "../grammar/harmless";
import { firstContentIndex } from "../grammar/openers";
import { isPerson, referentAt } from "../grammar/referents";
import type { Part } from "../grammar/statements";
import {
  finiteVerbFrom,
  has,
  is,
  isControlLabel,
  isPast,
  lemmaOf,
  PARTICLES,
  REACH,
  skipAdverbs,
  startsNounPhrase,
  wordOf,
} from "../grammar/words";
import { ORDERING, type Told } from "./told-actions";

/** Verbs for what a remedy brings about. */
const EFFECTS =
  wordSet(`clear fix reset restore resolve release bring get start stop restart open unlock put return sort
  solve cure do does work free trigger force send silence cancel enable re-enable disable finish complete let wake kick`);

/** The index of the verb that says what a subject brings about, or -1. */
function effectAfter(tokens: readonly Token[], finite: number): number {
  const at = is(tokens[finite], "will should would can") ? skipAdverbs(tokens, finite + 1) : finite;
  return EFFECTS.has(lemmaOf(tokens[at])) && !isPast(tokens[at]) ? at : -1;
}

/** "…by holding the button", "closing the cock, …", "Holding RESET clears it". */
export function gerundIn(part: Part, voice: Told["voice"] | undefined): Told | undefined {
  const { tokens } = part;
  const by = tokens.findIndex(
    (token, index) => token.lower === "by" && wordOf(tokens[skipAdverbs(tokens, index + 1)])?.gerund,
  );
  const at = by >= 0 ? skipAdverbs(tokens, by + 1) : firstContentIndex(tokens);
  if (!wordOf(tokens[at])?.gerund || at + 1 >= tokens.length || (by < 0 && !opensAction(part, at, voice)))
    return undefined;

  const finite = finiteVerbFrom(tokens, at + 2);
  const action = actionAt(part, at);
  if (isHarmless(finite < 0 ? action : { ...action, rest: tokens.slice(action.at + 1, finite) })) return undefined;
  if (by >= 0 || finite < 0) return { voice: "gerund", action, specific: by >= 0 };
  // As a subject, it is a method only if the clause goes on to say what it brings about.
  return effectAfter(tokens, finite) < 0 ? undefined : { voice: "gerund", action, specific: true };
}

function opensAction(part: Part, at: number, voice: Told["voice"] | undefined): boolean {
  const next = part.tokens[at + 1] as Token;
  if (voice === "gerund") return next.lower !== "of";
  const hasObject = startsNounPhrase(next) || PARTICLES.has(next.lower) || isControlLabel(next) || next.kind === "id";
  // "Thanks for asking before touching it" names nothing to act on.
  const isVague = voice === undefined && part.subordinate && is(referentAt(part.tokens, at + 1), "pronoun nothing");
  return hasObject && !isVague && !continuesTopic(part);
}

const NAMES_A_TOPIC = wordSet(`for about on of to covers cover covering governs addresses regarding including includes
  describes with from without than as`);

/** "It covers draining the tank and refilling it" names what a document is about. */
function continuesTopic(part: Part): boolean {
  if (has(part.links, ORDERING)) return false;
  for (let earlier = part.previous, hops = 0; earlier && hops < 6; earlier = earlier.previous, hops++) {
    const words = earlier.tokens.slice(-REACH);
    const namesTopic = ({ lower }: Token, index: number) =>
      NAMES_A_TOPIC.has(lower) &&
      wordOf(words[index + 1])?.gerund &&
      !is(words[index - 1], "down matter case consists");
    if (words.some(namesTopic)) return true;
  }
  return false;
}

/** "A quick power cycle usually does it": an action as a noun, and what it brings about. */
export function remedyIn(part: Part): Told | undefined {
  const { tokens } = part;
  const first = firstContentIndex(tokens);
  const finite = is(tokens[first], "a an one") ? finiteVerbFrom(tokens, first + 2) : -1;
  const at = finite < 0 ? -1 : effectAfter(tokens, finite);
  if (at < 0) return undefined;

  const subject = tokens.slice(first, finite);
  const action = { ...actionAt(part, at), verb: "fix" };
  const mendsSomething = action.rest.length === 0 || is(action.rest[0], "it them the that this");
  const isRemedy = referentAt(subject) === "thing" && !subject.some(isPerson) && mendsSomething && !isHarmless(action);
  return isRemedy ? { voice: "gerund", action, specific: true } : undefined;
}
