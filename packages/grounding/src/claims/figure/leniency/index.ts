import { type Quantity, sameCurrency } from "@claimgate/text/internal";
import type { Inquiry } from "../../inquiry";
import { type Case, type Claim, isSupported, type Leniency } from "../claim";
import { deriveFromShown } from "../derive/arithmetic";
import { factorsFor, isCount } from "../derive/factors";
import { linkedRecords } from "../derive/operands";
import { kindOf, NEVER_GENERAL, type ValueKind } from "../ruling";
import { isCatalogueLink } from "./catalogues";
import { impliedMoment } from "./implied-moments";
import { mayTakeMoreSteps } from "./untraced";

/** The reply gate's. It turns into warnings the figures that would be blocked with no ground to name. */
export const LENIENCY: Leniency = {
  doubt(claim, subject) {
    if (mayTakeMoreSteps(claim, subject)) return "it is given as worked out, in more steps than can be retraced";
    return claim.objection ? undefined : (countInAll(claim, subject) ?? restsOnOthers(claim, subject));
  },
  excuse(claim, inquiry) {
    const kind = kindOf(claim);
    if (kind === "link" && isCatalogueLink(claim.slots.text, inquiry))
      return "it is a public catalogue's address for an id that the evidence gives";
    if (isOfOwnWork(claim, kind, inquiry)) return "it tells of what the model wrote";
    return isExchanged(claim) ? "it rests on a rate of exchange" : impliedMoment(claim, inquiry.store);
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

/** A figure that follows from earlier ones has no fault of its own. Each of those is judged in its turn. */
function restsOnOthers(claim: Claim<Quantity>, subject: Case): string | undefined {
  if (subject.claims.slice(0, claim.index).every(isSupported)) return undefined;
  const working = deriveFromShown(claim, { ...subject, trustsEarlier: true });
  return working && `it is ${working}, though not every term of that is in the evidence`;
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

/** "662 yuan (about $92)": no tool gave the rate of exchange. */
function isExchanged({ figure, slots }: Claim): boolean {
  const previous = slots.line.figures[slots.position - 1];
  if (figure.kind !== "quantity" || previous?.kind !== "quantity" || figure.hedge !== "about") return false;
  const [from, to] = [previous.unit?.currency, figure.unit?.currency];
  return !!from && !!to && !sameCurrency(from, to) && figure.from - previous.to <= 4;
}
