import { nearby, type Quantity } from "@claimgate/text/internal";
import { type Case, type Claim, isPercentage, isQuantity, isSupported } from "../claim";
import { spansIn } from "../derive/durations";
import { isForSeveral } from "../derive/factors";
import { isLike } from "../derive/operands";
import { isRate } from "../derive/per-unit";
import { poolFor } from "../derive/pool";
import { addendsFor } from "../derive/right-sum";
import { hasReadyValue, isCalculatorAnswer, type Sign, signOfResult } from "../derive/signs";

/** The search covers every likely working of fewer amounts than this. */
const MIN_AMOUNTS = 4;
const MAX_RESULTS = 20;
const MAX_LINES_ABOVE = 2;
const MAX_APART = 4;

/**
 * Whether a result for which no working was found may have one all the same. Failing to retrace a long calculation is
 * no ground for a block, but the words must leave no doubt that there was one.
 */
export function mayTakeMoreSteps(claim: Claim<Quantity>, subject: Case): boolean {
  const { unit, value } = claim.figure;
  const sign = signOfResult(claim, subject);
  if (!sign) return false;
  const tallies = sign !== "none" && !isRate(claim) && talliesWithOthers(claim, subject);
  if (!(tallies || isCalculated(claim, sign)) || hasReadyValue(claim, subject, sign)) return false;
  // Few workings land on any one amount with cents, so the search has tried all the likely ones.
  const isPastSearch =
    unit?.dimension === "time" ? unit.factor <= 3600 && spansIn(claim, subject).length > 0 : Number.isInteger(value);
  if (!isPastSearch || addendsFor(claim, subject) || (!tallies && hasPartsInView(claim, subject))) return false;
  // A model that uses a calculator has its results from there.
  if (subject.inquiry.store.roots.slice(-MAX_RESULTS).some((node) => node.facts?.some(isCalculatorAnswer)))
    return false;
  const values = poolFor(claim, subject).amounts.map(([amount]) => amount);
  return values.length >= MIN_AMOUNTS && isWithinReach(claim, values, subject);
}

function isCalculated(claim: Claim<Quantity>, sign: Sign): boolean {
  const { slots, figure } = claim;
  if (sign === "none" || isRate(claim) || slots.inSentence("paid")) return false;
  // The sum of the rows that a text names is short work, unless it is for several people too.
  if (slots.link.isOfSeveral) return isForSeveral(claim);
  if (sign === "named" || figure.unit?.dimension === "time") return true;
  return isForSeveral(claim) || slots.announces("outlay") || slots.announces("total");
}

/** In "was $253, now $312, so $59 more", the new price is one step of a calculation whose other steps are right. */
function talliesWithOthers(claim: Claim<Quantity>, { claims }: Case): boolean {
  const near = nearby(claims, claim.index, MAX_APART)
    .filter(isQuantity)
    .filter((other) => other !== claim && isLike(claim, other));
  const { value } = claim.figure;
  const tallies = (a: number, b: number) => a !== b && (a + b === value || Math.abs(a - b) === value);
  return near.filter(isSupported).some(({ figure }) => near.some((other) => tallies(figure.value, other.figure.value)));
}

/** Where the text shows amounts beside a result or just above it, the search has tried what they can come to. */
function hasPartsInView(claim: Claim<Quantity>, { claims, inquiry: { outline } }: Case): boolean {
  // "The total, including XEHM4B and 59XX6W" takes in more than what stands above it.
  if (claim.slots.fellows.some((figure) => figure.kind === "identifier") && claim.slots.announces("total"))
    return false;
  const at = outline.lines.indexOf(claim.slots.line);
  const near = outline.lines.slice(Math.max(0, at - MAX_LINES_ABOVE), at + 1);
  return claims
    .filter(isQuantity)
    .some(
      (other) =>
        isSupported(other) && near.includes(other.slots.line) && isLike(claim, other) && !other.slots.announces("gap"),
    );
}

/** Sums, differences and multiples of round amounts are round. Only a share or a mean can be finer than its terms. */
function isWithinReach(claim: Claim<Quantity>, values: readonly number[], { claims }: Case): boolean {
  if (claim.figure.hedge || claim.slots.announces("mean") || claims.some((other) => isPercentage(other.figure)))
    return true;
  const inCents = (value: number) => Math.round(value * 100);
  return inCents(claim.figure.value) % values.map(inCents).reduce(commonDivisor) === 0;
}

function commonDivisor(a: number, b: number): number {
  return b > 0 ? commonDivisor(b, a % b) : a;
}
