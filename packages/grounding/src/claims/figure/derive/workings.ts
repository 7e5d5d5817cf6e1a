import { type Quantity, shares, signed } from "@claimgate/text/internal";
import { pairsOf } from "../../../lists";
import { type Case, type Claim, cellColumn, isDifference, isPercentage, isQuantity } from "../claim";
import { shownNear } from "./arithmetic";
import { atRate, bracketed, firstTrusted, gaps, meanOf, type Result, sumOf, times, totalOf, when } from "./chance";
import { exchanged } from "./exchange";
import { isForSeveral, productsOf } from "./factors";
import { isLike, operandsOf } from "./operands";
import { isRate } from "./per-unit";

const MAX_NEAREST = 8;
const MAX_POOL = 30;
const MAX_RATING = 5;

/**
 * A sum, product, difference or share of the values that a figure is linked to, though the text shows no working.
 * The words around it say which operations are meant, and simpler workings are tried first.
 */
export function deriveWorking(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const isAmount = figure.unit !== undefined || figure.value > 20 || figure.step < 1 || slots.precedes("compares");
  if (!isAmount || isPercentage(figure) || figure.form === "multiple") return undefined;
  const isMoney = figure.unit ? figure.unit.dimension === "money" : figure.nouns.length === 0;
  const adds = slots.announces("total");
  const subtracts = isDifference(claim) && (figure.trend === 0 || (isMoney && !claim.isHeld));
  const multiplies = isForSeveral(claim);
  const isCued = adds || subtracts || multiplies;
  // Only prices are commonly worked out without saying so, and then not ones that some other record holds.
  const isPrice = isMoney && !claim.objection && (figure.unit !== undefined || figure.value > MAX_RATING);
  if (!(isCued || isPrice) || !subject.inquiry.spend(2000)) return undefined;

  const { amounts, named, sums, factors, percentages, foreign } = operandsOf(claim, subject);
  const nearest = amounts.slice(0, MAX_NEAREST);
  const totals = [...named, ...sums, ...amounts].slice(0, MAX_POOL);
  const multiples = (pool: readonly Result[]) => factors.flatMap((factor) => pool.map((each) => times(each, factor)));
  const families = [
    ...when(adds, () => subtotals(claim, subject)),
    ...when(slots.announces("average"), () => pairsOf(nearest).map(([[a], [b]]) => meanOf([a, b]))),
    ...when(adds || isMoney, () => named),
    ...when(adds || isMoney, () => sums),
    ...when(subtracts || (isPrice && slots.label === undefined && !isRate(claim)), () => gaps(nearest)),
    ...when(isPrice, () =>
      subject.inquiry.store.spokenFacts
        .slice(0, MAX_PRICES)
        .map((fact): Result => [fact.value / 2, `${fact.value} ÷ 2`]),
    ),
    ...when(isPrice && slots.label !== undefined, () => restOfBill(claim, subject)),
    ...when(foreign.length > 0, () => exchanged(figure, foreign, subject.inquiry.store)),
    ...when(isMoney, () =>
      percentages.flatMap((rate) => amounts.slice(0, MAX_POOL).flatMap((each) => atRate(each, rate))),
    ),
    // A charge such as shipping may be added after the tax.
    ...when(adds && isMoney, () =>
      percentages
        .flatMap((rate) => [...named, ...sums].flatMap((sum) => atRate(sum, rate).slice(1, 3)))
        .flatMap((sum) => [sum, ...nearest.map((charge) => totalOf([sum, charge]))]),
    ),
    ...factors.flatMap((factor) =>
      when(isMoney || (adds && multiplies), () => totals.map((each) => times(each, factor))),
    ),
    ...when(adds || isMoney, () => pairsOf(nearest).map(([[a], [b]]) => sumOf([a, b]))),
    ...when(subtracts && isMoney, () =>
      named.flatMap((sum) => [...sums, ...nearest].flatMap((other) => gaps([sum, other]))),
    ),
    ...when(subtracts && isMoney, () =>
      nearest.slice(0, 2).flatMap((near) => amounts.flatMap((other) => gaps([near, other]))),
    ),
    ...when(subtracts, () => gaps(totals)),
    ...when(subtracts && isMoney, () => multiples(gaps([...named, ...sums, ...nearest].slice(0, MAX_POOL)))),
  ];
  // "At least $480" gives the result for the lowest price, and is no rounding of it.
  const isBound = figure.hedge === "over" || figure.hedge === "under";
  return firstTrusted(
    isBound ? { ...figure, hedge: undefined } : figure,
    families,
    isCued || slots.announces("product") || foreign.length > 0,
  );
}

const MAX_PRICES = 6;

/** A price of a record that the text names or shows, times the nights, people or things that are paid for. */
export function deriveMultiple(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots, objection } = claim;
  const isMoney = figure.unit ? figure.unit.dimension === "money" : figure.nouns.length === 0 && figure.value > 20;
  const isScaled = !isRate(claim) && (isForSeveral(claim) || slots.announces("total"));
  if (!isMoney || (!isScaled && (objection || slots.follows("labels"))) || !subject.inquiry.spend(2000))
    return undefined;
  const { amounts, factors } = operandsOf(claim, subject);
  const multiples = productsOf(factors)
    .slice(1)
    .flatMap((by) => amounts.slice(0, MAX_PRICES).map((price) => times(price, by)));
  return multiples.find(([value]) => Math.abs(value - figure.value) < 0.005)?.[1];
}

const MAX_BILLS = 8;

/** What is left for the last way of paying, of an amount that a reply has lately given. */
function restOfBill(claim: Claim<Quantity>, subject: Case): Result[] {
  const paid = shownNear(claim, subject)
    .filter(isQuantity)
    .filter((other) => other.index < claim.index && other.slots.label && isLike(claim, other));
  if (paid.length === 0 || paid.length > 3) return [];
  const sum = sumOf(paid.map(({ figure }) => figure.value));
  return subject.inquiry.store.cited
    .slice(-MAX_BILLS)
    .map((fact) => [fact.value - sum[0], `${fact.value} − ${bracketed(sum)}`]);
}

/** The sums of what stands above a total: of the results worked out there, of its namesakes, and of the first and the last amount of each line. */
export function subtotals(claim: Claim<Quantity>, subject: Case): Result[] {
  const earlier = shownNear(claim, subject).filter(({ index }) => index < claim.index);
  const like = earlier
    .filter(isQuantity)
    .filter((other) => isLike(claim, other))
    .reverse();
  const column = cellColumn(like.at(-1) ?? claim);
  const lines = like.filter(
    (other) => other.slots.line !== claim.slots.line && (!column || cellColumn(other) === column),
  );
  const picks = [
    like.filter(({ derivation }) => derivation !== undefined),
    like.filter(({ slots }) => slots.announces("total")),
    like.filter(({ slots }) => shares(slots.label ?? [], claim.slots.stems)),
    lines.filter((other, at) => other.slots.line !== lines[at - 1]?.slots.line),
    lines.filter((other, at) => other.slots.line !== lines[at + 1]?.slots.line),
  ];
  return picks.flatMap((pick) =>
    pick.slice(-MAX_NEAREST, -1).map((_, at) => sumOf(pick.slice(-at - 2).map(({ figure }) => signed(figure)))),
  );
}
