import type { Quantity } from "@claimgate/text/internal";
import { formerSubjectOf } from "../../../link/ownership";
import type { Inquiry } from "../../inquiry";
import { type Case, type Claim, type Conversation, isSupported, restingOn } from "../claim";
import { deriveFromShown } from "../derive/arithmetic";
import { isResult } from "../derive/chance";
import { factorsFor, isCount } from "../derive/factors";
import { linkedRecords } from "../derive/operands";
import { subtotals } from "../derive/workings";
import { kindOf, NEVER_GENERAL, type ValueKind } from "../ruling";
import { isCatalogueLink } from "./catalogues";
import { impliedMoment } from "./implied-moments";
import { laterReading } from "./later-reading";
import { isStrayAmount } from "./stray-amounts";
import { mayTakeMoreSteps } from "./untraced";

/** The reply gate's. Its doubts and excuses turn into warnings the figures that would be blocked with no ground to name. */
export const IN_CONVERSATION: Conversation = {
  laterReading,
  formerSubjectOf,
  isStrayAmount,
  doubt(claim, subject) {
    if (mayTakeMoreSteps(claim, subject)) return "it is given as worked out, in more steps than can be retraced";
    return claim.objection ? undefined : (countInAll(claim, subject) ?? restsOnOthers(claim, subject));
  },
  excuse(claim, inquiry) {
    const kind = kindOf(claim);
    if (kind === "link" && isCatalogueLink(claim.slots.text, inquiry))
      return "it is the public address of an id in the evidence";
    return isOfOwnWork(claim, kind, inquiry) ? "it tells of what the model wrote" : impliedMoment(claim, inquiry.store);
  },
};

/** "3 bags each, so 9". Small numbers multiply into one another too readily for that to be support. */
function countInAll(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const isPerHead = slots.inSentence("mean") || slots.inSentence("total") || slots.fellows.some(isCount);
  if (figure.unit || !isPerHead || !/^(?:digits|words)$/.test(figure.form)) return undefined;
  const factors = factorsFor(claim, subject, linkedRecords(claim, subject.inquiry.store));
  const each = factors.find((factor) => factors.includes(figure.value / factor));
  return each ? `it may be ${each} × ${figure.value / each}` : undefined;
}

function restsOnOthers(claim: Claim<Quantity>, subject: Case): string | undefined {
  if (subject.claims.slice(0, claim.index).every(isSupported)) return undefined;
  const trusting = { ...subject, trustsEarlier: true };
  const sums = claim.slots.announces("total") ? subtotals(claim, trusting) : [];
  const working = deriveFromShown(claim, trusting) ?? sums.find(([sum]) => isResult(claim.figure, sum))?.[1];
  return working && restingOn(working);
}

/** A summary of a document that the model has made repeats its figures, and counts its sections and charts. */
function isOfOwnWork({ slots, isWritten }: Claim, kind: ValueKind, { store }: Inquiry): boolean {
  if (kind !== "money" && NEVER_GENERAL.includes(kind)) return false;
  if (isWritten) return slots.isAfter("wrote") || slots.follows("contains", 12);
  const hasWritten = store.fresh.some(
    ({ source }) => source.call?.asked.some((text) => text.includes("\n")) && source.call.isDone,
  );
  return (
    kind === "count" &&
    hasWritten &&
    slots.link.mentions.length === 0 &&
    slots.isAfter("wrote") &&
    !slots.inStatement("yours")
  );
}
