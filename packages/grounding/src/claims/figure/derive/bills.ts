import { type Quantity, tidy } from "@claimgate/text/internal";
import { type Fact, nameOf } from "../../../evidence/node";
import type { Store } from "../../../evidence/store";
import { type Claim, isPercentage } from "../claim";
import { type Result, sumOf, times, totalOf } from "./chance";
import { isMultiplier } from "./factors";

const MAX_LINES = 24;
const MAX_RATES = 3;
const RATE_KEY = /(?:rate|percent|pct)$/i;
const DEDUCTION_KEY = /discount|coupon|credit|promo/i;

/** The percentages that an amount may have been put through. A small `rate` is a multiplier, as 0.08 is for tax. */
export function ratesFor({ slots }: Claim<Quantity>, store: Store): number[] {
  const said = [...slots.fellows, ...store.spokenFacts.map((fact) => fact.figure)]
    .flatMap((other) => (isPercentage(other) ? (other as Quantity).value : []))
    .slice(0, 2);
  const read = store.freshFacts.flatMap(({ node, value }) => {
    const key = nameOf(node);
    return RATE_KEY.test(key) ? (value < 2 && /rate$/i.test(key) ? tidy(value * 100) : value) : [];
  });
  return [...said, ...read].slice(0, MAX_RATES);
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
