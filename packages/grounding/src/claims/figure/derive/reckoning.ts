import type { Quantity } from "@claimgate/text/internal";
import type { Case, Claim } from "../claim";
import { isResult, MAX_CHANCE, type Result, sumOf, times } from "./chance";
import { productsOf } from "./factors";
import { isRate } from "./per-unit";
import { choicesOf, poolFor } from "./pool";
import { type Addends, addendsFor } from "./right-sum";
import { type Shape, search } from "./search";
import { hasReadyValue, type Sign, signOfResult } from "./signs";

/** The most that a wrong figure may meet a working by chance, for one with a sign of being a result to be only doubted. */
const MAX_DOUBT = 0.25;
const MAX_SCALED = 8;
const MAX_SIGNED = 16;
const MAX_ADDED = 12;

/** A `derivation` supports a figure, and a `doubt` only says why it may be right. */
export type Reckoning = Partial<Pick<Claim, "derivation" | "doubt">>;

/** The last resort for a figure that the text gives as a result: workings of several steps over the amounts at hand. */
export function reckon(claim: Claim<Quantity>, subject: Case): Reckoning | undefined {
  const addends = addendsFor(claim, subject);
  if (addends && isResult(claim.figure, addends.sum[0])) return { derivation: addends.sum[1] };
  const sign = signOfResult(claim, subject);
  if (!sign || hasReadyValue(claim, subject, sign)) return undefined;
  const found = search(
    claim.figure,
    shapesFor(claim, subject, sign, addends),
    sign === "none" ? MAX_CHANCE.plain : MAX_DOUBT,
  );
  if (!found) return undefined;
  return found.chance <= MAX_CHANCE.plain
    ? { derivation: found.working }
    : { doubt: `it may be ${found.working}, which could be chance` };
}

function shapesFor(claim: Claim<Quantity>, subject: Case, sign: Sign, addends: Addends | undefined): Shape[] {
  const { amounts, sums, subsets, factors } = poolFor(claim, subject);
  const multipliers = productsOf(factors);
  const divisors = claim.slots.announces("mean") ? factors.map((factor) => 1 / factor) : [];
  const scales = [...multipliers, ...divisors];
  const scaled = (terms: readonly Result[]) =>
    terms.flatMap((term) => multipliers.map((by) => (by === 1 ? term : times(term, by))));
  const near = signed([...sums, ...amounts].slice(0, MAX_SIGNED));
  const nearest = near.slice(0, MAX_SIGNED);
  const all = signed([...sums, ...amounts, ...subsets]);
  const priced = scaled(amounts.slice(0, MAX_SCALED));
  const once: Shape[] = [
    { terms: [[...sums, ...subsets]], scales: [1] },
    { terms: [all], scales: scales.slice(1) },
  ];
  // Where it is plain what was added up, a total may still leave a part out, count one twice or adjust an earlier total.
  if (addends) {
    const { parts, sum } = addends;
    if (parts.length === 1) return [{ terms: [[sum]], scales }];
    const own = [sum, ...choicesOf(parts).map(sumOf)];
    return [
      { terms: [own], scales },
      { terms: [scaled(parts.map((part) => sumOf([part]))), scaled([sum])], scales: [1] },
      { terms: [[sum], signed(amounts.slice(0, MAX_SCALED * 2))], scales: [1] },
      ...(claim.figure.step < 1 ? [{ terms: [[sum], nearest, all], scales: [1] }] : []),
    ];
  }
  if (isRate(claim)) return [...once, ...(sign === "named" ? [{ terms: [near, all], scales }] : [])];
  return [
    ...once,
    { terms: [near, all], scales: [1] },
    ...(Number.isInteger(claim.figure.value) ? [] : [anySumOf(amounts)]),
    { terms: [near, all], scales },
    { terms: [nearest, nearest, all], scales: [1] },
    { terms: [priced, priced], scales: [1, ...divisors] },
    { terms: [priced, priced, priced], scales: [1] },
    { terms: [nearest, nearest, all], scales },
  ];
}

/** Few sums land on one amount to the cent, so any choice of the nearest amounts can be tried. */
function anySumOf(amounts: readonly Result[]): Shape {
  const half = (from: number) => {
    const values = amounts.slice(from, from + MAX_ADDED / 2);
    return [...values, ...choicesOf(values.map(([value]) => value)).map(sumOf)];
  };
  return { terms: [[[0, ""], ...half(MAX_ADDED / 2)], half(0)], scales: [1] };
}

function signed(terms: readonly Result[]): Result[] {
  return terms.flatMap(([value, text]): Result[] => [
    [value, text],
    [-value, text],
  ]);
}
