import { FINITE_AUXILIARIES, MODALS, PREPOSITIONS } from "../en/closed-classes";
import { isVerbOf } from "../en/verbs";
import { definePhrases } from "../match/phrases";
import type { Token } from "../reading";
import { lowerAt, preceding, type Tokens } from "../tokens";
import { wordSet } from "../word-set";
import type { Phrase } from "./predicate";

/** The words that negate, up to where the thing or the predicate that they deny begins. */
export interface Negation extends Phrase {
  /** `none` denies that there is such a thing ("no invoices", "doesn't have any"), `not` that something is so. */
  kind: "none" | "not";
  /** It tells what a search found ("I found no"), and does not itself say what exists. */
  reported: boolean;
  /**
   * What else it negates than a fact: an `order` ("do not pay"), a `possibility` ("cannot", "not able to"),
   * or a `constituent` beside the statement's own predicate ("a watch, not a laptop").
   */
  only?: "order" | "possibility" | "constituent" | undefined;
  /** "I" or "we", if that is whose doing is denied. */
  speaker: string | undefined;
}

const NONE = definePhrases([
  "no/zero/none/nothing/nobody/neither/nowhere/no-one/nil/lacks/nope",
  "no one",
  "without any/a",
  "without * a single",
  "free/clear of/from",
  "not a single",
  "not one/any/once",
]);
const NOT = definePhrases(["not/never", "no longer", "yet to"]);
const WAS_FOUND = definePhrases(["found/returned/matched", "came/turned/showed up/back"]);
const RAISES = definePhrases(["look like/as", "seem/appear/think/believe"]);
const INDEFINITE = definePhrases(["a/an/any", "with/to/of any"]);
const FILLERS = wordSet("able actually appear be been being currently even ever really seem still to up yet");
/** With these the noun carries the meaning: "did not make a payment". */
const LIGHT_VERBS = wordSet(`make made place placed receive received take taken get gotten file filed submit submitted
  charge charged raise raised given issued sent incurred assessed`);

/** The negation whose cue starts at `index`. */
export function negationAt(tokens: Tokens, index: number): Negation | undefined {
  const not = NOT.endAt(tokens, index);
  const none = isZero(tokens, index) ? index + 1 : NONE.endAt(tokens, index);
  if (not >= 0 && not >= none) return negatedVerb(tokens, index, not);
  if (none < 0) return undefined;
  const reported = isVerbOf("find", lowerAt(tokens, index - 1)) || !!WAS_FOUND.find(tokens.slice(none, none + 8));
  return { kind: "none", from: index, to: none, reported, speaker: speakerBefore(tokens, index) };
}

function speakerBefore(tokens: Tokens, index: number): string | undefined {
  return preceding(tokens, index, 3).find((token) => token.lower === "i" || token.lower === "we")?.lower;
}

function isZero(tokens: Tokens, index: number): boolean {
  const next = tokens[index + 1];
  const standsAlone = next === undefined || (next.gap !== "" && next.lower !== "to" && next.kind !== "number");
  return standsAlone && /^0(?:\.00)?$/.test(lowerAt(tokens, index));
}

/** The negation of the predicate that follows a cue such as "not", which ends at `end`. */
export function negatedVerb(tokens: Tokens, from: number, end: number): Negation {
  let at = end;
  while (FILLERS.has(lowerAt(tokens, at))) at++;
  const [before, verb] = [lowerAt(tokens, from - 1), lowerAt(tokens, at)];
  const speaker = speakerBefore(tokens, from);
  const not = (only?: Negation["only"]): Negation => ({ kind: "not", from, to: at, reported: false, only, speaker });
  const none = (to: number, reported = false): Negation => ({ ...not(), kind: "none", to, reported });

  const isOrder =
    before === "do"
      ? /^(?:please|,|)$/.test(lowerAt(tokens, from - 2))
      : from === 0 && !/(?:ed|en|ble)$|^(?:in|on|found|paid|sent|due)$/.test(verb);
  if (isOrder) return not("order");
  // "It doesn't look like there are any" says that there are none.
  const raised = RAISES.endAt(tokens, end) < 0 ? -1 : tokens.findIndex((token, index) => index > end && isAny(token));
  if (raised >= 0) return none(raised + 1);
  if (isVerbOf("find", verb)) return none(at + 1, true);
  if (MODALS.has(before) || tokens.slice(end, at).some((token) => token.lower === "able")) return not("possibility");
  if (isVerbOf("hold", verb) && (!/(?:ed|ing|ld)$|^get$/.test(verb) || tokens[at + 1]?.lower === "any"))
    return lowerAt(tokens, at + 1) === "to" ? not("possibility") : none(at + 1, speaker === "i");
  const object = INDEFINITE.endAt(tokens, at + 1);
  const takesNoun = object >= 0 && (LIGHT_VERBS.has(verb) || lowerAt(tokens, object - 1) === "any");
  if (takesNoun && speaker !== "i" && /^[a-z]+$/.test(verb) && !PREPOSITIONS.has(verb)) return none(object);
  if (lowerAt(tokens, from - 2) === "there" || (tokens[at] && isAny(tokens[at] as Token))) return none(at);
  const followsVerb = FINITE_AUXILIARIES.has(before) || before === "be" || before === "been";
  return not(lowerAt(tokens, from) === "not" && !followsVerb && from > 0 && before !== ":" ? "constituent" : undefined);
}

function isAny(token: Token): boolean {
  return /^any(?:thing|one|body)?$/.test(token.lower);
}
