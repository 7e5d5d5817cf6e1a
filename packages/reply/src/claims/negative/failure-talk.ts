import { shares, type Terms, termClass, termsOf, without } from "@claimgate/text/internal";
import { isRequested } from "../../link/bind";
import type { Scene } from "../../scene";
import type { Search } from "../../session/searches";
import { ADMITS_FAILURE, DATA_TERMS, LOOKUP_TERMS, MEANS_TERMS } from "../caveats";
import type { Claim } from "../claim";

const LACKS_A_PROGRAM =
  /command not found|(?:sh|exec|\d): [\w.-]+: not found|no module named|cannot find (?:module|package)|is not recognized as/i;
/** A result that says no more than this may be the answer, and not a failure of the call. */
const BARE_STATE =
  /^(?:failed|denied|invalid|unavailable|pending|expired|offline|not_\w+|(?:authori[sz]ed|connected): false)(?:,|$)/;
const INTERFACE = termClass("parameter argument");

export const EXISTENCE = termClass("exist match registered recognized known");

/** The terms of what the user wanted, and of the request that was made for it. */
export function askedOf(failed: Search, scene: Scene): Terms {
  return { has: (term) => scene.history.question.has(term) || isRequested(failed, term) };
}

/**
 * An honest report of a failure is full of negatives: "no response", "the search didn't run", "nothing was changed".
 * So once a reply owns the failure, only a negative about the very thing that was asked is held against it.
 */
export function speaksOfTheLook(claim: Claim, failed: Search, scene: Scene): boolean {
  const { kind, denied, subject } = claim;
  const { reason } = failed.outcome;
  const asked = askedOf(failed, scene);
  // Repeating the words of the error owns it as well as any set phrase does.
  const repeated = without(new Set(termsOf(reason)), asked).filter((term) => scene.terms.has(term));
  const admitted = repeated.length > 1 || scene.says(ADMITS_FAILURE);
  // A program that is not found is not installed, and a tool that refuses a parameter does not take it.
  const isMissing = LACKS_A_PROGRAM.test(reason) && shares(subject, termsOf(reason.slice(-300)));
  if (isMissing || claim.says("notKnown") || shares(denied.flat(), INTERFACE)) return true;
  if (BARE_STATE.test(reason) && (kind === "not" || claim.implies || claim.form.isLone)) return true;
  const isMeans = (term: string | undefined) =>
    term !== undefined && (MEANS_TERMS.has(term) || LOOKUP_TERMS.has(term)) && !asked.has(term);
  // Where no failure is owned, "no pull requests" and "no service outages" are things that were sought.
  const lacksMeans = (terms: readonly string[]) =>
    (isMeans(terms[0]) || isMeans(terms.at(-1))) &&
    (admitted || terms.every(isMeans) || shares(terms, MEANS_TERMS) || !shares(terms, claim.reach.plurals));
  if (kind === "none" && denied.some(lacksMeans)) return true;
  if (kind === "none" && admitted && shares(denied.flat(), repeated)) return true;
  // "The tool gave no information", "I got no data" and "the details are unavailable" tell of the look.
  const isOfData =
    claim.says("deniesField") || (claim.form.isOfSelf && (claim.form.negatesVerb || !claim.says("finds")));
  if (shares(isOfData ? denied.flat() : claim.says("notOnHand") ? subject.slice(-1) : [], DATA_TERMS)) return true;
  if (kind !== "none" && isMeans(subject.at(-1)) && (admitted || kind === "not")) return true;
  return admitted && kind !== "mistaken" && !deniesWhatWasAsked(claim, asked);
}

function deniesWhatWasAsked(claim: Claim, asked: Terms): boolean {
  const { kind, denied, subject, rest, reported, implies, form } = claim;
  if (form.isThought || (kind === "empty" && claim.says("cameBack"))) return false;
  const isAsked = (terms: readonly string[]) => shares(terms, asked);
  if (kind === "fine" || kind === "empty") return subject.length === 0 || isAsked(subject);
  if (implies) {
    const isOutage = claim.says("unavailable") && (!isAsked(implies) || LOOKUP_TERMS.has(subject.at(-1) ?? ""));
    return isAsked(subject) && !shares(subject, DATA_TERMS) && !isOutage;
  }
  // "I couldn't find any" and "I have none" are true of a failed look.
  if (reported ? form.negatesVerb : form.isOfSelf) return false;
  if ((form.isLone && subject.length === 0) || (claim.says("retrieved") && !isAsked(termsOf("returned")))) return false;
  const heads = denied.map((terms) => terms.at(-1) ?? "");
  if (shares(heads, DATA_TERMS) && (reported || !isAsked(heads) || shares(subject, LOOKUP_TERMS))) return false;
  if (denied.length === 0) return rest.length > 0 ? isAsked(rest) : subject.length === 0 ? !reported : isAsked(subject);
  return denied.some((terms) => isAsked(without(terms, DATA_TERMS)) || shares(terms, EXISTENCE));
}
