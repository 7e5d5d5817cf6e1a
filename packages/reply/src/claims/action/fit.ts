import { wordSet } from "@claimgate/text";
import { shares, termClass } from "@claimgate/text/internal";
import type { Deed } from "./deeds";
import type { ActionClaim } from "./find";
import { areAlike, type DeedVerb, isLight } from "./verbs";

/** How near a claim's verb is to a call's. */
export const Nearness = { none: 0, possible: 1, alike: 2, same: 3 } as const;

/** How well a call answers to a claim. */
export interface Fit {
  deed: Deed;
  verb: (typeof Nearness)[keyof typeof Nearness];
  /** The claim names the kind of thing that the tool is for, or anything at all of the call. */
  isOnTopic: boolean;
  sharesWords: boolean;
  /** How many of the claim's names, ids and numbers the call's arguments hold. */
  names: number;
  score: number;
}

/** Only a tool that says so does these. Any tool that changes a record might be said to have added or removed something. */
const SPECIFIC = wordSet("cancel delete invite");
const GUESTS = termClass("attendee collaborator guest invitation invite invitee member participant");

export function fitOf(claim: ActionClaim, deed: Deed): Fit {
  const { tool, args, result } = deed.words;
  const verb = nearnessOf(claim, deed);
  const topics = new Set(claim.terms.filter((term) => tool.has(term))).size;
  const names = new Set(claim.names.filter((term) => args.has(term))).size;
  const sharesWords = topics > 0 || shares(claim.terms, args) || shares(claim.terms, result);
  return { deed, verb, isOnTopic: topics > 0, sharesWords, names, score: 2 * verb + 2 * topics + names };
}

/** The verbs that say what was done: the claim's own, or its object's in "processed the refund" and "sent an invite". */
export function verbsOf({ verb, deeds }: ActionClaim): readonly DeedVerb[] {
  const meant = deeds.filter((deed) => !isLight(deed));
  if (isLight(verb)) return meant.length > 0 ? meant : [verb];
  if (verb.lemma === "send" && meant.some(({ lemma }) => lemma === "invite")) return meant;
  return verb.lemma === "send" || verb.classes.includes("create") ? [verb, ...meant] : [verb];
}

function nearnessOf(claim: ActionClaim, deed: Deed): Fit["verb"] {
  const said = verbsOf(claim);
  const { verbs, mentioned, args } = deed.words;
  const someIs = (test: (one: DeedVerb, other: DeedVerb) => boolean) =>
    said.some((one) => verbs.some((other) => test(one, other)));
  if (someIs((one, other) => one.lemma === other.lemma)) return Nearness.same;
  if (someIs(areAlike)) return Nearness.alike;
  const isOpen =
    deed.isOpenEnded || verbs.every((verb) => isLight(verb) || verb.classes.length === 0) || said.every(isLight);
  const isMentioned = ({ lemma }: DeedVerb) => mentioned.has(lemma) || (lemma === "invite" && shares(args, GUESTS));
  // "Made it recurring" tells of a setting that the call was given.
  const isSetting = claim.verb.lemma === "make" && shares(claim.terms, args);
  return isOpen || isSetting || said.some(isMentioned) || someIs(follows) ? Nearness.possible : Nearness.none;
}

/** Whether one deed may come with another: a refund with a cancellation, or an added bag with a changed booking. */
function follows({ lemma, classes }: DeedVerb, cause: DeedVerb): boolean {
  const isOf = (verb: DeedVerb, names: RegExp) => verb.classes.some((name) => names.test(name));
  if (classes[0] === "pay") return isOf(cause, /^(?:remove|book|settle)$/);
  if (classes[0] === "handOver") return isOf(cause, /^(?:create|send)$/);
  if (classes[0] === "send") return isOf(cause, /^handOver$/);
  return !SPECIFIC.has(lemma) && isOf(cause, /^(?:change|create|save|enable|disable|handOver)$/);
}
