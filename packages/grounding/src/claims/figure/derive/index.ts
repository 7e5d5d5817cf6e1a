import { type CalendarDate, type ClockTime, PERCENT, type Quantity } from "@claimgate/text/internal";
import { factsForAmount } from "../amounts";
import { type Case, type Claim, isQuantity } from "../claim";
import { deriveAggregate } from "./aggregates";
import { deriveFromShown } from "./arithmetic";
import { deriveAsked } from "./asked";
import { deriveComparison } from "./comparisons";
import { deriveCount } from "./counts";
import { deriveDuration } from "./durations";
import { isAmongLookups } from "./parallels";
import { isRate } from "./per-unit";
import { deriveMoment } from "./shifts";
import { signOfResult } from "./signs";
import { deriveMultiple, deriveWorking } from "./workings";

const MIN_RANGE_END = 150;

/** How a figure follows from what it is linked to. `fromEvidence` is false once only the text's own figures can be new. */
export function derive(claim: Claim, subject: Case, fromEvidence: boolean): string | undefined {
  const { figure } = claim;
  if (figure.kind === "date" || figure.kind === "time")
    return deriveMoment(claim as Claim<CalendarDate | ClockTime>, subject);
  if (!isQuantity(claim)) return undefined;
  // A score is looked up. The ends of a range of amounts may each be worked out.
  const { partner, value } = claim.figure;
  if (partner !== undefined && (claim.isHeld || Math.min(partner, value) < MIN_RANGE_END)) return undefined;
  const counted = fromEvidence ? deriveCount(claim, subject.inquiry) : undefined;
  if (counted || /^(?:label|ordinal|year)$/.test(claim.figure.form)) return counted;
  // A unit price is looked up, and so is an amount that nothing marks as a result, if its record has one to give.
  if (claim.objection && isRate(claim) && !claim.slots.link.isOfSeveral) return undefined;
  const sign = signOfResult(claim, subject);
  if (sign && sign !== "named" && isAmongLookups(claim, subject)) return deriveMultiple(claim, subject);
  const near = deriveFromShown(claim, subject) ?? deriveDuration(claim, subject);
  const far = () =>
    deriveAggregate(claim, subject) ??
    deriveComparison(claim, subject) ??
    deriveOdds(claim, subject) ??
    deriveAsked(claim, subject);
  return near ?? (fromEvidence ? far() : undefined) ?? deriveWorking(claim, subject) ?? deriveMultiple(claim, subject);
}

/** "One in five" and "3 out of 4" restate a percentage. */
function deriveOdds(claim: Claim<Quantity>, { inquiry }: Case): string | undefined {
  const { slots } = claim;
  const first = slots.follows("outOf") ? slots.position - 1 : slots.precedes("outOf") ? slots.position : -1;
  const [part, total] = [slots.line.figures[first], slots.line.figures[first + 1]];
  if (part?.kind !== "quantity" || total?.kind !== "quantity" || total.value > 20 || total.from > part.to + 3)
    return undefined;
  const figure: Quantity = {
    ...part,
    value: (100 * part.value) / total.value,
    form: "fraction",
    unit: PERCENT,
    nouns: [],
  };
  return factsForAmount({ ...claim, figure }, inquiry).next().done
    ? undefined
    : `${part.value} ÷ ${total.value} as a percentage`;
}
