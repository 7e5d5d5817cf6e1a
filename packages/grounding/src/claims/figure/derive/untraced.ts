import type { Quantity } from "@claimgate/text/internal";
import { type Case, type Claim, isQuantity } from "../claim";
import { spansIn } from "./durations";
import { isCount } from "./factors";
import { amountReader, isLike, linkedRecords } from "./operands";
import type { Pool } from "./pool";
import { isRate, type Sign } from "./signs";

/** The search covers every likely working of fewer amounts than this. */
const MIN_AMOUNTS = 4;

/**
 * Whether a result for which no working was found may have one all the same. Failing to retrace a long calculation is
 * no ground for a block, but the words must leave no doubt that there was one.
 */
export function mayTakeMoreSteps(claim: Claim<Quantity>, sign: Sign, { amounts }: Pool, subject: Case): boolean {
  const { unit, value } = claim.figure;
  // Few workings land on any one amount with cents, so the search has tried all the likely ones.
  if (unit?.dimension !== "time" && !Number.isInteger(value)) return false;
  if (unit?.dimension === "time" && (unit.factor > 3600 || spansIn(claim, subject).length === 0)) return false;
  const values = amounts.map(([amount]) => amount);
  // The nearest amounts are the likeliest parts, and a total is no less than its parts.
  if (claim.slots.announces("total") && !claim.slots.announces("gap") && value < Math.min(...values.slice(0, 2)))
    return false;
  return (
    values.length >= MIN_AMOUNTS &&
    isCalculated(claim, sign) &&
    !isOnePriced(claim, subject) &&
    isWithinReach(claim, values, subject)
  );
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
