import type { Quantity } from "@claimgate/text/internal";
import { type Case, type Claim, isQuantity } from "../claim";
import { spansIn } from "../derive/durations";
import { isCount } from "../derive/factors";
import { amountReader, isLike, linkedRecords } from "../derive/operands";
import { poolFor } from "../derive/pool";
import { addendsFor } from "../derive/right-sum";
import { hasReadyValue, isRate, type Sign, signOfResult } from "../derive/signs";

/** The search covers every likely working of fewer amounts than this. */
const MIN_AMOUNTS = 4;

/**
 * Whether a result for which no working was found may have one all the same. Failing to retrace a long calculation is
 * no ground for a block, but the words must leave no doubt that there was one.
 */
export function mayTakeMoreSteps(claim: Claim<Quantity>, subject: Case): boolean {
  const {
    figure: { unit, value },
    slots,
  } = claim;
  const sign = signOfResult(claim, subject);
  if (!sign || !isCalculated(claim, sign) || hasReadyValue(claim, subject, sign)) return false;
  // Few workings land on any one amount with cents, so the search has tried all the likely ones.
  const isPastSearch =
    unit?.dimension === "time" ? unit.factor <= 3600 && spansIn(claim, subject).length > 0 : Number.isInteger(value);
  if (!isPastSearch || addendsFor(claim, subject) || isOnePriced(claim, subject)) return false;
  const values = poolFor(claim, subject).amounts.map(([amount]) => amount);
  // The nearest amounts are the likeliest parts, and a total is no less than its parts.
  const isTooSmall = slots.announces("total") && !slots.announces("gap") && value < Math.min(...values.slice(0, 2));
  return values.length >= MIN_AMOUNTS && !isTooSmall && isWithinReach(claim, values, subject);
}

function isCalculated(claim: Claim<Quantity>, sign: Sign): boolean {
  const { slots, figure, isTerm } = claim;
  if (sign !== "hinted") return sign === "named";
  if (isRate(claim)) return false;
  if (figure.unit?.dimension === "time") return true;
  const isForSeveral = slots.fellows.some(isCount);
  return (
    isTerm || isForSeveral || slots.announces("outlay") || slots.announces("total") || slots.follows("foreseen", 3)
  );
}

/** One price for several nights or people is a short calculation, and the search has covered it. */
function isOnePriced(claim: Claim<Quantity>, { claims, inquiry: { store } }: Case): boolean {
  const { slots } = claim;
  if (!slots.fellows.some(isCount) && !slots.inSentence("twice")) return false;
  const beside = claims
    .filter(isQuantity)
    .filter((other) => other !== claim && other.slots.line === slots.line && isLike(claim, other));
  const held =
    slots.link.mentions.length === 1 ? linkedRecords(claim, store).flatMap(amountReader(claim, store).amountsIn) : [];
  return (beside.length || new Set(held.map(({ value }) => value)).size) === 1;
}

/** Sums, differences and multiples of round amounts are round. Only a share or a mean can be finer than its terms. */
function isWithinReach({ figure, slots }: Claim<Quantity>, values: readonly number[], { claims }: Case): boolean {
  const isShare = (other: Claim["figure"] | undefined) =>
    other?.kind === "quantity" && other.unit?.dimension === "percent";
  if (figure.hedge || slots.announces("mean") || claims.some((other) => isShare(other.figure))) return true;
  const inCents = (value: number) => Math.round(value * 100);
  return inCents(figure.value) % values.map(inCents).reduce(commonDivisor) === 0;
}

function commonDivisor(a: number, b: number): number {
  return b > 0 ? commonDivisor(b, a % b) : a;
}
