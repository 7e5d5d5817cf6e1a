import { formerSubjectOf } from "../../../link/ownership";
import type { Inquiry } from "../../inquiry";
import { BOUNDS_A_NEGATIVE, type Claim, type Conversation, isQuantity } from "../claim";
import { kindOf, NEVER_GENERAL, type ValueKind } from "../ruling";
import { countOfAskedRows } from "./asked-rows";
import { isCatalogueLink } from "./catalogues";
import { CONVERSATION_CUES } from "./cues";
import { impliedMoment } from "./implied-moments";
import { laterReading } from "./later-reading";
import { comparesTwo, countInAll, countsPrice, restsOnOthers } from "./loose-workings";
import { isStrayAmount } from "./stray-amounts";
import { mayTakeMoreSteps } from "./untraced";

/** The reply gate's. Its doubts and excuses turn into warnings the figures that would be blocked with no ground to name. */
export const IN_CONVERSATION: Conversation = {
  cues: CONVERSATION_CUES,
  laterReading,
  formerSubjectOf,
  isStrayAmount,
  doubt(claim, subject) {
    if (mayTakeMoreSteps(claim, subject)) return "it is given as worked out, but cannot be retraced";
    const doubt = countOfAskedRows(claim, subject) ?? comparesTwo(claim, subject);
    if (doubt || claim.objection) return doubt;
    return countsPrice(claim, subject) ?? countInAll(claim, subject) ?? restsOnOthers(claim, subject);
  },
  excuse(claim, inquiry) {
    const kind = kindOf(claim);
    if (kind === "link" && isCatalogueLink(claim.slots.text, inquiry))
      return "it is the public address of an id in the evidence";
    const isBound = isQuantity(claim) && claim.figure.hedge && claim.slots.follows("noneBeyond", 4);
    if (isBound || claim.slots.follows(/count|number/.test(kind) ? "negative" : "setAside")) return BOUNDS_A_NEGATIVE;
    return isOfOwnWork(claim, kind, inquiry) ? "it tells of what the model wrote" : impliedMoment(claim, inquiry.store);
  },
};

/** A summary of a document that the model has made repeats its figures, and counts its sections and charts. */
function isOfOwnWork({ slots, isWritten }: Claim, kind: ValueKind, inquiry: Inquiry): boolean {
  if (kind !== "money" && NEVER_GENERAL.includes(kind)) return false;
  if (isWritten) return slots.isAfter("wrote") || slots.follows("contains", 12);
  const hasWritten = inquiry.store.fresh.some(
    (node) => node.source.call?.asked.some((text) => text.includes("\n")) && node.source.call.isDone,
  );
  return (
    kind === "count" &&
    hasWritten &&
    slots.link.mentions.length === 0 &&
    slots.isAfter("wrote") &&
    !slots.inStatement("yours")
  );
}
