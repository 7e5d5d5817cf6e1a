import { shares, TROUBLE, termClass } from "@claimgate/text/internal";
import { isRequested } from "../link/bind";
import type { Scene } from "../scene";
import type { Claim } from "./claim";
import { isNegative } from "./cue";

const TRANSPORT = termClass("load respond sync connect finish answer cooperate");

/** Whether a claim is one that the reply can be held to. */
export function isAsserted(claim: Claim, scene: Scene): boolean {
  // "Rest assured there are none" tells as well as asks. "Pick the cheapest" does not.
  const isTold = claim.stance === "asserted" || (claim.stance === "ordered" && claim.kind !== "only");
  return isTold && !isReasoningAboutCode(claim, scene) && !isAboutTransport(claim, scene);
}

/** Beside source code or a program's output, a negative is mostly inferred from that, unless it denies what was sought. */
function isReasoningAboutCode(claim: Claim, { searches, inquiry }: Scene): boolean {
  const [latest] = searches;
  const isCommand = latest?.args.some(([key]) => /^(?:commands?|cmd)$/.test(key));
  if (
    !latest ||
    !(
      searches.slice(0, 3).some((search) => search.call.showsCode) ||
      (isCommand && inquiry.outline.isAboutCode && claim.kind === "not")
    )
  )
    return false;
  const isSought = (terms: readonly string[]) => terms.every((term) => isRequested(latest, term));
  // A run that failed, or a plain report that it was clean, is held to what the run printed.
  const isReport = !inquiry.outline.isAboutCode && shares(claim.denied.flat(), TROUBLE);
  if (latest.outcome.class === "unread" || isReport) return false;
  return !isNegative(claim)
    ? !searches.some((search) => search.outcome.class === "partial")
    : claim.kind !== "none" ||
        claim.reported ||
        (inquiry.outline.isAboutCode && !claim.form.takesNoun) ||
        !claim.denied.some(isSought);
}

/** "The page didn't load" tells of the look, and not of what was sought. */
function isAboutTransport(claim: Claim, scene: Scene): boolean {
  const verb = claim.denied[0]?.[0] ?? "";
  if (claim.kind !== "not" || !TRANSPORT.has(verb) || scene.history.question.has(verb)) return false;
  // "Ola never connected" is about Ola, unless a call failed.
  return claim.form.negatesVerb || scene.searches.some((search) => search.outcome.class === "unread");
}
