import {
  append,
  convert,
  isPlural,
  preceding,
  type Quantity,
  sameCurrency,
  tidy,
  type Unit,
  unique,
} from "@claimgate/text/internal";
import { isScore, labelOf, meaningOf, quantityOf } from "../../../evidence/meaning";
import { type Fact, isArgument, isResult, type Node } from "../../../evidence/node";
import { columnOf, factsUnder, nodesUnder, recordOf } from "../../../evidence/records";
import type { Store } from "../../../evidence/store";
import type { Mention } from "../../../link/mentions";
import { isInArticle } from "../../../link/prose";
import { idOf } from "../../records";
import { couldState } from "../amounts";
import { type Case, type Claim, isDifference, isQuantity } from "../claim";
import { shownNear } from "./arithmetic";
import { billsOf, ratesFor } from "./bills";
import { type Result, sumOf } from "./chance";
import { factorsFor, isCount } from "./factors";

const MAX_RECORDS = 12;
export const MAX_VALUES = 24;
const MAX_SHOWN = 8;
const MAX_CLAIMS_ABOVE = 60;
const SHORT_LIST = 6;

/** The few values that a figure could have been worked out from. */
export interface Operands {
  /** Single values, nearest first: those that the text shows, the user gave or the linked records hold. */
  amounts: Result[];
  /** The sums of one field over the linked records or a run of their rows: of a field that the text names, and of others. */
  named: Result[];
  sums: Result[];
  /** Numbers of people, nights or items. */
  factors: number[];
  /** The rates of tax, discount or growth that the sentence, the user or a result gives. */
  percentages: number[];
  /** The amounts in another currency that the text, the user or a linked record gives, which count only at a rate. */
  foreign: Result[];
}

export function operandsOf(claim: Claim<Quantity>, subject: Case): Operands {
  const { store } = subject.inquiry;
  const { figure, slots } = claim;
  const shown = shownNear(claim, subject).filter(isQuantity);
  const own = linkedRecords(claim, store);
  // A total often stands below its parts, whose names are the records that it is worked out from.
  const above = preceding(subject.claims, claim.index, MAX_CLAIMS_ABOVE).filter(isId).reverse();
  const sources = shown
    .slice(0, MAX_RECORDS)
    .flatMap(({ fact }) => (fact && !fact.prose && !isArgument(fact.node) ? recordOf(fact.node) : []));
  // The other side of a difference is named after it. One with a direction is checked as a comparison.
  const rivals = isDifference(claim) && figure.trend === 0 ? slots.named : [];
  // "Its average" and "the maximum" are no record's own value, and are still worked out from the one that is named.
  const { mentions, rings } = slots.link;
  const near = mentions.length > 0 ? [] : rings.flatMap((ring) => ring.others);
  const records = unique([
    ...near.flatMap(fewRecords),
    ...own,
    ...[...rivals, ...above.flatMap((other) => other.slots.selfNamed)].flatMap(fewRecords),
    ...sources,
  ]).slice(0, MAX_RECORDS);

  const { isAmount, amountOf, amountsIn, amountsByRecord } = amountReader(claim, store);
  const held = amountsByRecord(records);
  const spoken = store.spokenFacts;
  const given = spoken.filter(isAmount);
  const like = shown.filter((other) => isLike(claim, other)).map((other) => other.figure.value);
  const values = [
    ...like.slice(0, MAX_SHOWN),
    ...[...given.filter(isSum).slice(0, 3), ...held.flat()].map(amountOf),
    ...like,
  ];
  const joined = own.slice(0, 3).map((record) => joinedTo(record, store).map(amountsIn));
  const groups = [
    ...[...held, given.filter((fact) => fact.node === given[0]?.node)].flatMap(runsIn),
    ...[...joined, held].flatMap(acrossRecords),
  ];
  const isNamed = ([fact]: readonly Fact[]) => {
    const { stems } = store.reader.key(`${fact?.node.key}`);
    return (
      fact?.node.parent !== recordOf(fact?.node as Node) &&
      rings.slice(0, 3).some(({ said }) => stems.every((stem) => said.has(stem)))
    );
  };
  const isForeign = (unit: Unit | undefined) => !sameCurrency(unit?.currency, figure.unit?.currency);
  return {
    amounts: unique(values)
      .filter((value) => value > 0 && value !== figure.value)
      .map((value): Result => [value, `${value}`]),
    named: groups.filter(isNamed).map((facts) => sumOf(facts.map(amountOf))),
    sums: [
      ...records.flatMap((record) => billsOf(amountsIn(record), store)),
      ...groups.filter((facts) => !isNamed(facts)).map((facts) => sumOf(facts.map(amountOf))),
    ],
    factors: factorsFor(claim, subject, records),
    percentages: ratesFor(claim, store),
    foreign: [
      ...shown.map((other) => other.figure).filter(({ unit }) => isForeign(unit)),
      ...[...spoken, ...held.flat()].filter((fact) => isForeign(meaningOf(fact, store.reader).units[0])),
    ].map(({ value }) => sumOf([value])),
  };
}

/** Which facts can be terms of a claim, and their sizes in its unit. */
export function amountReader(claim: Claim<Quantity>, store: Store) {
  const { figure } = claim;
  const amountOf = (fact: Fact) => {
    const [unit] = meaningOf(fact, store.reader).units;
    // A bare "2.98" is no number of cents.
    const to = figure.unit ?? (unit?.dimension === "money" && figure.step < 1 && { ...unit, factor: 1 });
    return Math.abs(unit && to ? tidy(convert(fact.value, unit, to, true)) : fact.value);
  };
  const isAmount = (fact: Fact) =>
    fact.value !== 0 &&
    amountOf(fact) !== figure.value &&
    couldState(claim, fact, store) &&
    !isInArticle(fact) &&
    // Among words, a number with no unit, cents or label may be part of anything.
    !(
      fact.prose &&
      isResult(fact.node) &&
      !quantityOf(fact)?.unit &&
      (quantityOf(fact)?.step ?? 1) >= 0.1 &&
      labelOf(fact) === ""
    ) &&
    !((figure.unit || figure.value > 10) && isScore(fact, store.reader)) &&
    !(figure.unit && meaningOf(fact, store.reader).sort === "count") &&
    isOfSize(figure, quantityOf(fact));
  const amountsIn = (record: Node) => factsUnder(record).filter(isAmount);
  // A record with a great many amounts would give almost any figure.
  const amountsByRecord = (records: readonly Node[]) =>
    records.map(amountsIn).filter(({ length }) => length <= MAX_VALUES);
  return { isAmount, amountOf, amountsIn, amountsByRecord };
}

/** People leave the currency off what they type, but a small number before a noun is a count, and 4.5 a rating. */
function isSum(fact: Fact): boolean {
  const { unit, form, value = 0, step = 1, nouns = [] } = quantityOf(fact) ?? {};
  return (
    unit !== undefined ||
    (form === "digits" && (value > 20 || step < 0.1 ? !nouns.some(isPlural) : nouns.length === 0 && step === 1))
  );
}

/** Whether a shown figure can be a term of a claim. Writers leave the currency sign off in their working. */
export function isLike({ figure }: Claim<Quantity>, { figure: other }: Claim<Quantity>): boolean {
  const isBareAmount = ({ form, step, value, nouns }: Quantity) =>
    nouns.length === 0 && (step < 1 || value > 20) && form === "digits";
  if (figure.unit && other.unit)
    return figure.unit.dimension === other.unit.dimension && figure.unit.factor === other.unit.factor;
  if (figure.unit) return figure.unit.dimension === "money" && isBareAmount(other);
  return other.unit
    ? other.unit.dimension === "money" && figure.nouns.length === 0
    : isBareAmount(other) || other.nouns[0] === figure.nouns[0];
}

/** Lengths of time are added only in one unit, or any two would give a third. Neither they nor counts are amounts. */
function isOfSize({ unit }: Quantity, written: Quantity | undefined): boolean {
  if (unit?.dimension === "time") return (written?.unit?.factor ?? unit.factor) === unit.factor;
  return written?.unit?.dimension !== "time" && !isCount(written);
}

function isId({ figure }: Claim): boolean {
  return figure.kind === "identifier" || (figure.kind === "quantity" && !figure.unit && figure.value > 1e5);
}

export function fewRecords(mention: Mention): readonly Node[] {
  return mention.records.length > (mention.isMoment ? 1 : SHORT_LIST) ? [] : mention.records.toReversed();
}

/** The records that a claim's link names or, if it names none, the last few results of this turn. */
export function linkedRecords({ slots: { link } }: Claim, store: Store): Node[] {
  const named = link.mentions.flatMap(fewRecords);
  return unique(
    named.length > 0 ? [...link.records.slice(-4).reverse(), ...named] : store.fresh.slice(-4).reverse(),
  ).slice(0, MAX_RECORDS);
}

/** For each row of a record's short lists, what another tool returned under the row's id. */
export function joinedTo(record: Node, { names }: Store): Node[] {
  const lists = nodesUnder(record)
    .slice(0, MAX_VALUES)
    .filter((node) => Array.isArray(node.value) && node.value.length <= SHORT_LIST);
  return lists
    .flatMap(({ children = [] }) => children)
    .flatMap((row) => {
      const namesakes =
        names
          .get(idOf(row) ?? "")
          ?.slice(-MAX_VALUES)
          .filter((node) => node.source.call?.name !== row.source.call?.name) ?? [];
      // What a call asked for, such as a day, is part of what its rows are.
      const values = (row.children ?? []).slice(0, MAX_VALUES).map((node) => `${node.value}`);
      const shared = ({ names = [], source }: Node) =>
        names.filter((name) => row.names?.includes(name)).length +
        (source.call?.asked.filter((asked) => values.includes(asked)).length ?? 0);
      return namesakes.toSorted((a, b) => shared(a) - shared(b)).slice(-1);
    });
}

export function byColumn(facts: readonly Fact[]): Fact[][] {
  const columns = new Map<string, Fact[]>();
  for (const fact of facts) append(columns, columnOf(fact.node), fact);
  return [...columns.values()];
}

/** All the values of one field, and each half of a short list, such as the legs out and back; or all of a flat record. */
function runsIn(facts: readonly Fact[]): Fact[][] {
  const columns = byColumn(facts).filter((column) => column.length > 1);
  const halves = (column: Fact[]) =>
    column.slice(1).flatMap((_, at) => [column.slice(0, at + 1), column.slice(at + 1)]);
  const parts = columns.filter((column) => column.length <= SHORT_LIST).flatMap(halves);
  return [...(columns.length > 0 ? columns : [[...facts]]), ...parts].filter((run) => run.length > 1);
}

/** One field over the records that have just one value of it: over the nearest two, three or four, and over all. */
function acrossRecords(held: readonly Fact[][]): Fact[][] {
  const single = held.flatMap((facts) =>
    byColumn(facts)
      .filter((column) => column.length === 1)
      .flat(),
  );
  return byColumn(single)
    .flatMap(oneForEachName)
    .flatMap((column) =>
      unique([2, 3, 4, column.length])
        .filter((size) => size > 1 && size <= column.length)
        .map((size) => column.slice(0, size)),
    );
}

/** Two results often hold the same record. Where they differ on it, the latest values are taken, and then the earliest. */
function oneForEachName(column: readonly Fact[]): Fact[][] {
  const byName = new Map<string | Fact, Fact[]>();
  for (const fact of column) append(byName, idOf(recordOf(fact.node)) ?? fact, fact);
  const [first = [], last = []] = [0, -1].map((at) => [...byName.values()].map((facts) => facts.at(at) as Fact));
  if (first.every((fact, at) => fact.value === last[at]?.value)) return [first];
  const all = [...new Map(column.map((fact) => [`${idOf(recordOf(fact.node))} ${fact.value}`, fact])).values()];
  return [first, last, all];
}
