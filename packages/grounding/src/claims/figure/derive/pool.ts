import { convert, preceding, type Quantity, tidy, unique } from "@claimgate/text/internal";
import { isResult } from "../../../evidence/node";
import { runsOf, subsetsOf } from "../../../lists";
import { type Case, type Claim, isQuantity } from "../claim";
import { meanOf, type Result, sumOf } from "./chance";
import { spansIn } from "./durations";
import { SECONDS } from "./moment";
import { amountReader, byColumn, isLike, linkedRecords, MAX_VALUES, operandsOf } from "./operands";
import { subtotals } from "./workings";

const MAX_AMOUNTS = 40;
const MAX_SUMS = 12;
const MAX_RESULTS = 8;
/** Every choice of rows is tried in a list this short, and only runs of neighbours in a longer one. */
const MAX_CHOSEN = 8;
const MAX_SUBSETS = 600;
const MAX_SET_CHARGES = 6;

/** All that a conversation has at hand to work a figure out from, likeliest first. */
export interface Pool {
  amounts: Result[];
  sums: Result[];
  /** The sums of some of the rows of a list, or their means if the text speaks of one. */
  subsets: Result[];
  factors: number[];
}

export function poolFor(claim: Claim<Quantity>, subject: Case): Pool {
  const { figure } = claim;
  const { store } = subject.inquiry;
  const operands = operandsOf(claim, subject);
  const { isAmount, amountOf, amountsIn, amountsByRecord } = amountReader(claim, store);
  const results = store.roots.slice(-MAX_RESULTS * 4).filter(isResult);
  const records = unique([...linkedRecords(claim, store), ...results.slice(-MAX_RESULTS).reverse()]);
  const held = amountsByRecord(records);
  const given = store.given
    .slice(0, 2)
    .flatMap(amountsIn)
    .filter((fact) => fact.figure);
  const doubted = preceding(subject.claims, claim.index, MAX_AMOUNTS)
    .filter(isQuantity)
    .filter((other) => other.doubt && isLike(claim, other));
  const spans = figure.unit?.dimension === "time" ? spansIn(claim, subject) : [];
  const lengths = spans.map((span) => tidy(convert(span, SECONDS, figure.unit ?? SECONDS)));
  const facts = [...store.cited.toReversed().filter(isAmount), ...(given.length > MAX_SET_CHARGES ? [] : given)];
  const values = [
    ...doubted.map((other) => other.figure.value).reverse(),
    ...lengths,
    ...operands.amounts.slice(0, MAX_VALUES).map(([value]) => value),
    ...[...facts, ...held.flat()].map(amountOf),
  ];
  const columns = held.flatMap(byColumn).map((column) => column.map(amountOf));
  const distinct = (terms: readonly Result[], most: number) =>
    [...new Map(terms.map((term) => [term[0], term])).values()].filter(([value]) => value > 0).slice(0, most);
  const single = values.filter((value) => value !== figure.value);
  return {
    amounts: distinct(
      single.map((value) => [value, `${value}`]),
      MAX_AMOUNTS,
    ),
    sums: distinct([...subtotals(claim, subject).reverse(), ...operands.named, ...operands.sums], MAX_SUMS),
    subsets: distinct(columns.flatMap(choicesOf).map(claim.slots.announces("average") ? meanOf : sumOf), MAX_SUBSETS),
    factors: operands.factors,
  };
}

export function choicesOf(values: readonly number[]): number[][] {
  return values.length > MAX_CHOSEN ? runsOf(values, 2) : subsetsOf(values).filter(({ length }) => length > 1);
}
