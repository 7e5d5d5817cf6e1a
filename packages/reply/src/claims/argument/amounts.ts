import { type Fact, fieldsOf, rootOf, type Store } from "@claimgate/grounding/internal";
import { read } from "@claimgate/text";
import { addUp, append, readLines, remembered, unique } from "@claimgate/text/internal";
import type { Proposal } from "./proposal";

/** Each further operand multiplies the amounts that pass by chance, so only the latest few are combined. */
const MAX_OPERANDS = 16;
const MAX_SOURCES = 8;
const MAX_NODES = 5000;
const AMOUNT_KEY = /amount|total|value|tax|shipping|due|paid|rate/i;

interface Operands {
  amounts: number[];
  /** Counts and percentages, which an amount may be multiplied or divided by. */
  counts: number[];
  shares: number[];
  /** The amounts that stand under one key of one result. */
  columns: number[][];
}

/**
 * Whether an amount of money was given, was put to the user, or is a step or two of arithmetic from amounts that were.
 * `total` is the sum of all the call's amounts.
 */
export function isAmountGrounded(amount: number, total: number, proposal: Proposal): boolean {
  const { store } = proposal.inquiry;
  // Payment APIs count in cents.
  const readings = [amount, amount / 100, Math.round(amount * 100)];
  const isGiven = (value: number) =>
    store.numbers
      .exactly(value)
      .some((fact) => fact.node.source.origin !== "argument" || fact.node.source.call?.isDone);
  if (readings.some(isGiven)) return true;
  // A total may be split between ways to pay.
  const { proposed, results } = workingsOf(proposal);
  if (proposed.some((value) => readings.includes(value) || Math.abs(value - total) < 0.0101)) return true;
  for (const result of results) {
    if (Math.abs(result - amount) < 0.0101 || (Number.isInteger(amount) && Math.abs(result * 100 - amount) < 1))
      return true;
  }
  return false;
}

const workingsOf = remembered((proposal: Proposal) => ({
  proposed: proposedIn(proposal),
  results: [...workedOut(operandsIn(proposal.inquiry.store))],
}));

/** An amount in a reply was checked there, and the user has seen it. The latest are first. */
function proposedIn({ replies, inquiry }: Proposal): number[] {
  const lines = replies
    .slice(-3)
    .flatMap((reply) => readLines(read(reply).sentences, inquiry.store.reader.notation) ?? []);
  const figures = lines.flatMap((line) => line.figures).reverse();
  return figures.flatMap((figure) => (figure.kind === "quantity" && figure.form === "digits" ? figure.value : []));
}

function operandsIn(store: Store): Operands {
  const operands: Operands = { amounts: [], counts: [2], shares: [], columns: [] };
  const results = new Set(store.cells.slice(-MAX_NODES).map((fact) => rootOf(fact.node)));
  const sources = new Set([
    ...store.spoken.slice(-3).reverse(),
    ...store.fresh.toReversed(),
    ...[...results].reverse(),
  ]);
  const prose = store.passages.flatMap((passage) => (passage[0]?.node.source.origin === "given" ? passage : []));
  for (const root of [...sources].filter((node) => node.source.origin !== "argument").slice(0, MAX_SOURCES)) {
    const columns = new Map<unknown, number[]>();
    const queue = [root];
    for (const node of queue) {
      for (const child of node.children?.slice(0, MAX_NODES - queue.length) ?? []) queue.push(child);
      for (const fact of node.facts ?? []) {
        const [sort, value] = [sortOf(fact, store), Math.abs(fact.value)];
        if (sort) operands[sort].push(value);
        if (sort === "amounts") append(columns, node.key, value);
      }
    }
    operands.columns.push(...columns.values());
  }
  for (const fact of prose.slice(0, MAX_NODES)) {
    const sort = sortOf(fact, store);
    if (sort === "amounts" || sort === "shares") operands[sort].push(fact.value);
  }
  return operands;
}

function sortOf({ value, figure, node }: Fact, store: Store): "amounts" | "counts" | "shares" | undefined {
  if (!value) return undefined;
  const isSmall = Number.isInteger(value) && value > 1 && value <= 31;
  if (figure?.kind === "quantity") {
    if (figure.unit?.dimension === "percent") return "shares";
    if (figure.unit?.dimension === "money") return "amounts";
    if (figure.form === "label" || figure.form === "ordinal") return undefined;
    if (figure.unit || figure.nouns.length > 0) return isSmall ? "counts" : figure.unit ? undefined : "amounts";
    return "amounts";
  }
  const name = String(fieldsOf(node.parent).length > 0 ? node.key : node.parent?.key);
  const { sort, units } = store.reader.key(name);
  const isAmount = AMOUNT_KEY.test(name);
  // A `rate` of 0.07 is a share, and one of 120 a price.
  if (units[0]?.dimension === "percent" || (sort === "share" && (value < 1 || !isAmount))) return "shares";
  if (sort === "money" || units[0]?.dimension === "money" || isAmount) return "amounts";
  if (sort === "label") return undefined;
  return Number.isInteger(value) ? (isSmall ? "counts" : undefined) : "amounts";
}

function* workedOut(operands: Operands): Generator<number> {
  const few = (values: number[], count: number) => unique(values).slice(0, count);
  const amounts = few(operands.amounts, MAX_OPERANDS);
  for (const column of operands.columns) {
    yield addUp(column);
    if (column.length <= 6) yield* subsetSums(column);
  }
  for (const a of amounts) {
    for (const b of amounts) yield* [a + b, a - b];
    for (const count of few(operands.counts, 5)) yield* [a * count, a / count];
    for (const share of few(operands.shares, 3)) {
      const part = share < 1 ? a * share : (a * share) / 100;
      yield* [part, a + part, a - part];
      for (const fee of amounts.slice(0, 4)) yield part + fee;
    }
  }
}

function subsetSums(values: readonly number[]): number[] {
  return values.reduce((sums, value) => sums.flatMap((sum) => [sum, sum + value]), [0]);
}
