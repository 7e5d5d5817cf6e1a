import { addUp, type Quantity, shares, stem, tidy, unique } from "@claimgate/text/internal";
import type { Column } from "../../../evidence/columns";
import { meaningOf } from "../../../evidence/meaning";
import { describeNode, type Fact, type Meaning, type Node, nameOf } from "../../../evidence/node";
import { isWithin } from "../../../evidence/records";
import type { Inquiry } from "../../inquiry";
import { fitsAmount } from "../amounts";
import type { Case, Claim } from "../claim";

export const MAX_COLUMNS = 300;
/** Among more columns than this, a mean must be called one. */
const FEW_COLUMNS = 6;

export const sumOf = (facts: readonly Fact[]) => addUp(facts.map((fact) => fact.value));

export function cellsIn(column: Column, records: readonly Node[], inquiry: Inquiry): Fact[] {
  if (records[0]?.source !== column.table.source && records.length > 50) return [];
  return inquiry.spend(records.length / 10) ? unique(records).flatMap((record) => column.cells.get(record) ?? []) : [];
}

/** A column's sum, mean or median, over all its rows or over those that the text names. */
export function deriveAggregate(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const { inquiry } = subject;
  const { store } = inquiry;
  const [averages, totals] = [slots.announces("mean"), slots.announces("sum")];
  const columns = columnsMeant(claim, averages || totals, subject);
  const mentions = slots.namedOrTitled;
  for (const column of columns) {
    const { name, cells, count, sum, first, table } = column;
    if (!inquiry.spend(10)) return undefined;
    const meaning = meaningOf(first, store.reader);
    const fits = (value: number) => fitsAmount(claim, tidy(value), meaning);
    // Small numbers coincide too often to pass without a word that points to the column.
    const isMeant = figure.value > 20 || !!figure.unit || shares([...meaning.stems, stem(nameOf(table))], slots.stems);
    // Speeds, temperatures and percentages are seldom added up.
    const adds =
      totals || (isMeant && !meaning.units.some((unit) => unit.per || /^(?:temp|perc|pres)/.test(unit.dimension)));
    if (adds && fits(sum)) return `sum of ${name}`;
    const mayBeMean = averages || (isMeant && cells.size > 2 && store.columns.all.length <= FEW_COLUMNS);
    if (mayBeMean && fits(sum / count)) return `mean of ${name}`;
    if (slots.inSentence("median") && inquiry.spend(cells.size) && fits(median([...cells.values()])))
      return `median of ${name}`;

    const groups = mentions.map((mention) => ({
      label: `"${mention.name}"`,
      facts: cellsIn(column, mention.records, inquiry),
    }));
    groups.push({ label: "the rows named", facts: unique(groups.flatMap(({ facts }) => facts)) });
    for (const { label, facts } of groups.filter(({ facts }) => facts.length > 1)) {
      if (adds && fits(sumOf(facts))) return `sum of ${name} for ${label}`;
      if (averages && fits(sumOf(facts) / facts.length)) return `mean of ${name} for ${label}`;
    }
  }
  return totals || averages ? deriveFromBreakdown(claim, totals, averages, inquiry) : undefined;
}

/** The columns that a figure could sum up. `isCued` says that the text calls it a total or a mean. */
function columnsMeant({ slots, objection }: Claim, isCued: boolean, { inquiry, claims }: Case): Column[] {
  // A value given to the wrong row is not excused by a total that the text never speaks of.
  if (!isCued && objection?.reason === "misattributed") return [];
  const { all } = inquiry.store.columns;
  // "Leeds had 33" is about one row, whatever its column adds up to.
  const [named, other] = isCued ? [] : slots.namedBefore;
  const row = named?.records.length === 1 && !other && !slots.follows("of", 2) ? named.records[0] : undefined;
  const columns = all.slice(-MAX_COLUMNS).filter((column) => column.cells.size > 1 && !(row && column.cells.has(row)));
  if (all.length <= FEW_COLUMNS * 3) return columns;

  // Among many tables, only those of the records that the text names are meant, and "Price: $144" is one price.
  const isId = (claim: Claim) => claim.figure.kind === "identifier";
  const idsBeside = slots.line.figures.filter((figure) => figure.kind === "identifier").length;
  const isOneValue = !isCued && (slots.label !== undefined || idsBeside === 1);
  const mentions = isOneValue
    ? slots.link.mentions
    : claims
        .filter(isId)
        .slice(0, 20)
        .flatMap((id) => id.slots.named);
  const subjects = unique(mentions.flatMap((mention) => (mention.records.length > FEW_COLUMNS ? [] : mention.records)));
  if (subjects.length === 0 && !isOneValue) return columns;
  inquiry.spend((columns.length * subjects.length) / 10);
  return columns.filter(
    ({ table }) =>
      isWithin(table, subjects) || subjects.filter((record) => isWithin(record, [table])).length > Number(isOneValue),
  );
}

/** A record such as {rent: 900, food: 300} is a column too. */
function deriveFromBreakdown(
  claim: Claim<Quantity>,
  totals: boolean,
  averages: boolean,
  inquiry: Inquiry,
): string | undefined {
  const { store } = inquiry;
  const { records } = store.columns;
  for (const [record, facts] of records.size <= MAX_COLUMNS && inquiry.spend(records.size * 4) ? records : []) {
    const meaning = meaningOf(facts[0] as Fact, store.reader);
    if (
      facts.length < 2 ||
      facts.length > 31 ||
      !facts.every((fact) => sameUnit(meaning, meaningOf(fact, store.reader)))
    )
      continue;
    if (totals && fitsAmount(claim, tidy(sumOf(facts)), meaning)) return `sum of ${describeNode(record)}`;
    if (averages && fitsAmount(claim, sumOf(facts) / facts.length, meaning)) return `mean of ${describeNode(record)}`;
  }
  return undefined;
}

function median(facts: readonly Fact[]): number {
  const sorted = facts.map((fact) => fact.value).sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}

export function sameUnit({ units: [one], sort }: Meaning, { units: [other], sort: otherSort }: Meaning): boolean {
  if (one && other) return one.dimension === other.dimension && one.factor === other.factor;
  return (
    !(sort === "count" && (other || otherSort === "money")) && !(otherSort === "count" && (one || sort === "money"))
  );
}
