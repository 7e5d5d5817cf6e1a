import type { Quantity } from "@claimgate/text/internal";
import type { Case, Claim } from "../claim";
import { bracketed, MAX_CHANCE, type Result, sumOf, times } from "./chance";
import { factorsFor, isCount, productsOf } from "./factors";
import { linkedRecords } from "./operands";
import { choicesOf, type Pool, poolFor } from "./pool";
import { type Addends, addendsFor } from "./right-sum";
import { type Shape, search } from "./search";
import { hasReadyValue, isRate, type Sign, signOfResult } from "./signs";
import { mayTakeMoreSteps } from "./untraced";

/** The most that a wrong figure may meet a working by chance, for one with a sign of being a result to be only doubted. */
const MAX_DOUBT = 0.25;
const MAX_SCALED = 8;
const MAX_SIGNED = 16;
const MAX_ADDED = 12;
const MAX_NETTED = 8;

/** A `derivation` supports a figure, and a `doubt` only says why it may be right. */
export type Reckoning = Partial<Pick<Claim, "derivation" | "doubt">>;

/** The last resort for a figure that the text gives as a result: workings of several steps over the amounts at hand. */
export function reckon(claim: Claim<Quantity>, subject: Case): Reckoning | undefined {
  const sign = signOfResult(claim, subject);
  if (!sign) return countInAll(claim, subject);
  if (hasReadyValue(claim, subject, sign)) return undefined;
  const pool = poolFor(claim, subject);
  const addends = addendsFor(claim, subject);
  const shapes = shapesFor(claim, sign, pool, addends);
  const found = search(claim.figure, shapes, sign === "none" ? MAX_CHANCE.plain : MAX_DOUBT);
  if (found && found.chance <= MAX_CHANCE.plain) return { derivation: found.working };
  if (found) return { doubt: `it may be ${found.working}, though a wrong figure could meet such a working too` };
  return !addends && mayTakeMoreSteps(claim, sign, pool, subject)
    ? { doubt: "it is given as worked out, in more steps than can be retraced" }
    : undefined;
}

/** "3 bags each, so 9". Small numbers multiply into one another too readily for that to be support. */
function countInAll(claim: Claim<Quantity>, subject: Case): Reckoning | undefined {
  const { figure, slots, objection } = claim;
  if (figure.unit || objection || !/^(?:digits|words)$/.test(figure.form)) return undefined;
  const factors = factorsFor(claim, subject, linkedRecords(claim, subject.inquiry.store));
  const isPerHead = slots.inSentence("mean") || slots.inSentence("total") || slots.fellows.some(isCount);
  const each = isPerHead ? factors.find((factor) => factors.includes(figure.value / factor)) : undefined;
  return each ? { doubt: `it may be ${each} × ${figure.value / each}` } : undefined;
}

function shapesFor(claim: Claim<Quantity>, sign: Sign, pool: Pool, addends: Addends | undefined): Shape[] {
  const { amounts, sums, subsets, factors } = pool;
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
    ...(Number.isInteger(claim.figure.value) ? [] : longSums(amounts)),
    { terms: [near, all], scales },
    { terms: [nearest, nearest, all], scales: [1] },
    { terms: [priced, priced], scales: [1, ...divisors] },
    { terms: [priced, priced, priced], scales: [1] },
    { terms: [nearest, nearest, all], scales },
  ];
}

/** Few sums land on one amount to the cent, so any choice of the nearest amounts can be tried, each added or taken off. */
function longSums(amounts: readonly Result[]): Shape[] {
  const halves = (size: number) => [0, size].map((from) => amounts.slice(from, from + size).map(([value]) => value));
  const added = (values: readonly number[]) => [...values.map((value) => [value]), ...choicesOf(values)].map(sumOf);
  const netted = (values: readonly number[]): Result[] => {
    const nets = [[], ...values.map((value) => [value]), ...choicesOf(values)].flatMap((taken) =>
      added(values.filter((value) => !taken.includes(value))).map((sum): Result => {
        const less = sumOf(taken);
        return taken.length > 0 ? [sum[0] - less[0], `${sum[1]} − ${bracketed(less)}`] : sum;
      }),
    );
    return signed(nets.filter(([value]) => value > 0));
  };
  return [
    { terms: halves(MAX_ADDED / 2).map(added), scales: [1] },
    { terms: halves(MAX_NETTED / 2).map(netted), scales: [1] },
  ];
}

function signed(terms: readonly Result[]): Result[] {
  return terms.flatMap(([value, text]): Result[] => [
    [value, text],
    [-value, text],
  ]);
}
