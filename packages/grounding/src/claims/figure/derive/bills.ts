import { type Quantity, sameCurrency, tidy } from "@claimgate/text/internal";
import { type Fact, nameOf } from "../../../evidence/node";
import type { Store } from "../../../evidence/store";
import type { Claim } from "../claim";
import { type Result, sumOf, times, totalOf } from "./chance";
import { isMultiplier } from "./factors";

const MAX_LINES = 24;
const MAX_RATES = 3;
const MAX_CURRENCIES = 400;
const RATE_KEY = /(?:rate|percent|pct)$/i;
const DEDUCTION_KEY = /discount|coupon|credit|promo/i;

/** The percentages that an amount may have been put through. A small `rate` is a multiplier, as 0.08 is for tax. */
export function ratesFor({ slots }: Claim<Quantity>, store: Store): number[] {
  const said = [...slots.fellows, ...store.spokenFacts.map((fact) => fact.figure)]
    .flatMap((other) => (other?.kind === "quantity" && other.unit?.dimension === "percent" ? other.value : []))
    .slice(0, 2);
  const read = store.freshFacts.flatMap(({ node, value }) => {
    const key = nameOf(node);
    return RATE_KEY.test(key) ? (value < 2 && /rate$/i.test(key) ? tidy(value * 100) : value) : [];
  });
  return [...said, ...read].slice(0, MAX_RATES);
}

/**
 * Amounts in another currency, at each rate that a result gives. A lone rate may run either way. In a table of rates,
 * one multiplies into its own currency and divides out of it.
 */
export function exchanged({ unit }: Quantity, foreign: readonly Result[], store: Store): Result[] {
  return store.freshFacts.slice(-MAX_CURRENCIES).flatMap(({ node, value }) => {
    const key = nameOf(node).toLowerCase();
    const isLone = key.endsWith("rate");
    const isInto = sameCurrency(unit?.currency, key);
    return (isLone || /rates$/i.test(nameOf(node.parent)) ? foreign.slice(0, MAX_LINES) : []).flatMap((amount) => {
      const ways: Result[] = [times(amount, value), [amount[0] / value, `${amount[1]} ÷ ${value}`]];
      return ways.filter((_, divides) => isLone || isInto === !divides);
    });
  });
}

/** What a record comes to: price times quantity over the rows that have both, and all of its charges less its deductions. */
export function billsOf(amounts: readonly Fact[], store: Store): Result[] {
  const prices = amounts.slice(0, MAX_LINES).filter((price) => !isMultiplier(price, store));
  const terms = prices.map(({ node, value }): Result => {
    const count = node.parent?.children
      ?.slice(0, MAX_LINES)
      .flatMap(({ facts = [] }) => facts)
      .find((fact) => isMultiplier(fact, store));
    const price = sumOf([DEDUCTION_KEY.test(nameOf(node)) ? -Math.abs(value) : value]);
    return count ? times(price, count.value) : price;
  });
  const lines = terms.filter(([, text]) => text.includes("×"));
  const isDiscounted = terms.length > 1 && prices.some((price) => DEDUCTION_KEY.test(nameOf(price.node)));
  return [lines, isDiscounted ? terms : []].filter(({ length }) => length > 0).map(totalOf);
}
