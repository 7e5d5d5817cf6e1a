import { ADMITS_FAILURE, DATA_TERMS, LOOKUP_TERMS, MEANS_TERMS } from "../claims/caveats";
import type { Claim } from "../claims/claim";
import { PREPOSITIONS } from "../claims/statements";
import type { Scene } from "../scene";
import { shares, type Terms, termClass, termsOf, without } from "../terms";
import { isRequested } from "./bind";
import type { Search } from "./searches";

const INFERS =
  /^(?:mean|suggest|indicat|impl|show|confirm|appear|seem|look|say|tell|you|conclude|assume|report|likely|sure|confident|see|is$)/;
const TRANSPORT = termClass("load respond sync connect finish answer cooperate");
export const EXISTENCE = termClass("exist match registered recognized recognised known");

/**
 * An honest report of a failure is full of negatives: "no response", "the search didn't run", "nothing was changed".
 * So once a reply owns the failure, only a negative about the very thing that was asked is held against it.
 */
export function speaksOfTheLook(claim: Claim, failed: Search, scene: Scene): boolean {
  const { kind, denied, subject } = claim;
  const asked = { has: (term: string) => scene.history.question.has(term) || isRequested(failed, term) };
  // Repeating the words of the error owns it as well as any set phrase does.
  const repeated = without([...new Set(termsOf(failed.outcome.reason))], asked).filter((term) => scene.terms.has(term));
  const admitted = repeated.length > 1 || scene.says(ADMITS_FAILURE);
  const isMeans = (term: string | undefined) =>
    term !== undefined && (MEANS_TERMS.has(term) || LOOKUP_TERMS.has(term)) && !asked.has(term);
  if (kind === "not" && TRANSPORT.has(denied[0]?.[0] ?? "") && !asked.has(denied[0]?.[0] ?? "")) return true;
  if (kind === "none" && denied.some((terms) => isMeans(terms[0]) || isMeans(terms.at(-1)))) return true;
  if (kind === "none" && admitted && shares(denied.flat(), new Set(repeated))) return true;
  if (kind !== "none" && isMeans(subject.at(-1)) && (admitted || kind === "not")) return true;
  return admitted && kind !== "mistaken" && !deniesWhatWasAsked(claim, asked);
}

function deniesWhatWasAsked(
  { kind, denied, subject, rest, reported, implies, tokens, from, to }: Claim,
  asked: Terms,
): boolean {
  // "… on the footing that there are none" reports a thought. "Which means that there are none" asserts it.
  const that = tokens.findLastIndex(({ lower }, index) => lower === "that" && index > 0 && index < from);
  if (
    that > 0 &&
    !INFERS.test(tokens[that - 1]?.lower ?? "") &&
    tokens.slice(that + 1, from).length < 5 &&
    !PREPOSITIONS.has(tokens[that - 1]?.lower ?? "")
  )
    return false;
  const isAsked = (terms: readonly string[]) => shares(terms, asked);
  if (kind === "empty" && (tokens[to - 2]?.lower === "back" || tokens[to]?.lower === "only")) return false;
  if (kind === "fine" || kind === "empty") return subject.length === 0 || isAsked(subject);
  if (implies) {
    const isOutage =
      tokens[to - 1]?.lower === "unavailable" && (!isAsked(implies) || LOOKUP_TERMS.has(subject.at(-1) ?? ""));
    return isAsked(subject) && !shares(subject, DATA_TERMS) && !isOutage;
  }
  // "I couldn't find any" and "I have none" are true of a failed look.
  const speaksOfSelf = tokens.slice(Math.max(0, from - 3), from).some(({ lower }) => lower === "i");
  if (reported ? tokens[from]?.lower === "not" : speaksOfSelf) return false;
  if (tokens.length === 1 && subject.length === 0) return false;
  if (
    tokens.some(({ lower }) => /^(?:returned|retrieved|loaded|fetched)$/.test(lower)) &&
    !isAsked(termsOf("returned"))
  )
    return false;
  const heads = denied.map((terms) => terms.at(-1) ?? "");
  if (shares(heads, DATA_TERMS) && (reported || !isAsked(heads) || shares(subject, LOOKUP_TERMS))) return false;
  if (denied.length === 0) return rest.length > 0 ? isAsked(rest) : subject.length === 0 ? !reported : isAsked(subject);
  return denied.some((terms) => isAsked(without(terms, DATA_TERMS)) || shares(terms, EXISTENCE));
}
