import type { Column } from "../evidence/columns";
import { type Meaning, meaningOf } from "../evidence/meaning";
import { describePlace, type Fact, nameOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { tidy } from "../figures/numerals";
import { hasWord, lowerAt } from "../figures/tokens";
import { stem } from "../words";
import { fitsAmount } from "./amounts";
import { type Claim, type Inquiry, spend } from "./claim";
import { isCued, MEANS, SUMS } from "./cues";
import { around, segmentsOf, whole } from "./layout";
import { type Mention, mentionsIn, termsIn } from "./mentions";

import { isWithin } from "./rivals";
import { recordsNamed, subjectsOf } from "./subjects";

export const MAX_COLUMNS = 300;
/** Among more columns than this, a mean must be called one. */
const FEW_COLUMNS = 6;
const OF = new Set(["of"]);

export const sumOf = (facts: readonly Fact[]) => facts.reduce((sum, { value }) => sum + value, 0);

export function mentionsOf({ line, figure }: Claim, inquiry: Inquiry): Mention[] {
  const { layout } = inquiry;
  const stretches = [around(line, figure), ...layout.titles(line).map(whole)];
  return stretches.flatMap((stretch) => mentionsIn(stretch, inquiry));
}

export function cellsIn(column: Column, records: readonly Place[], inquiry: Inquiry): Fact[] {
  if (records[0]?.source !== column.table.source && records.length > 50) return [];
  return spend(inquiry, records.length / 10)
    ? [...new Set(records)].flatMap((record) => column.cells.get(record) ?? [])
    : [];
}

/** A column's sum, mean or median, over all its rows or over those that the text names. */
export function deriveAggregate(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure, line } = claim;
  const { evidence } = inquiry;
  const [averages, totals] = [isCued(claim, MEANS, inquiry), isCued(claim, SUMS, inquiry)];
  const columns = columnsMeant(claim, averages || totals, inquiry);
  const mentions = mentionsOf(claim, inquiry);
  const terms = termsIn([around(line, figure)]);
  for (const column of columns) {
    const { name, cells, sum, first, table } = column;
    if (!spend(inquiry, 10)) return undefined;
    const meaning = meaningOf(first, evidence);
    const fits = (value: number) => fitsAmount(claim, tidy(value), meaning);
    // Small numbers coincide too often to pass without a word that points to the column.
    const isMeant =
      figure.value > 20 || !!figure.unit || [...meaning.stems, stem(nameOf(table))].some((word) => terms.has(word));
    // Speeds, temperatures and percentages are seldom added up.
    const adds =
      totals || (isMeant && !meaning.units.some(({ per, dimension }) => per || /^(?:temp|perc|pres)/.test(dimension)));
    if (adds && fits(sum)) return `sum of ${name}`;
    const mayBeMean = averages || (isMeant && cells.size > 2 && inquiry.columns.all.length <= FEW_COLUMNS);
    if (mayBeMean && fits(sum / cells.size)) return `mean of ${name}`;
    if (terms.has("median") && spend(inquiry, cells.size) && fits(median([...cells.values()])))
      return `median of ${name}`;

    const groups = mentions.map((mention) => ({
      label: `"${mention.name}"`,
      facts: cellsIn(column, mention.records, inquiry),
    }));
    groups.push({ label: "the rows named", facts: [...new Set(groups.flatMap(({ facts }) => facts))] });
    for (const { label, facts } of groups.filter(({ facts }) => facts.length > 1)) {
      if (adds && fits(sumOf(facts))) return `sum of ${name} for ${label}`;
      if (averages && fits(sumOf(facts) / facts.length)) return `mean of ${name} for ${label}`;
    }
  }
  return totals || averages ? deriveFromBreakdown(claim, totals, averages, inquiry) : undefined;
}

/** The columns that a figure could sum up. `isCued` says that the text calls it a total or a mean. */
function columnsMeant(claim: Claim, isCued: boolean, inquiry: Inquiry): Column[] {
  const { figure, line, position, rival } = claim;
  // A value given to the wrong row is not excused by a total that the text never speaks of.
  if (!isCued && rival && !rival.children) return [];
  const { all } = inquiry.columns.update(inquiry.evidence);
  // "Leeds had 33" is about one row, whatever its column adds up to.
  const [named, other] = isCued ? [] : mentionsIn({ ...segmentsOf(line, position).wide, to: figure.from }, inquiry);
  const isWhole = hasWord(line.tokens, OF, figure.from - 2, figure.from);
  const row = named?.records.length === 1 && !other && !isWhole ? named.records[0] : undefined;
  const columns = all.slice(-MAX_COLUMNS).filter(({ cells }) => cells.size > 1 && !(row && cells.has(row)));
  if (all.length <= FEW_COLUMNS * 3) return columns;

  // Among many tables, only those of the records that the text names are meant, and "Price: $144" is one price.
  const isOneValue = !isCued && /^[:(]$/.test(lowerAt(line.tokens, figure.from - 1));
  const subjects = isOneValue ? subjectsOf(line, inquiry) : recordsNamed(inquiry);
  if (subjects.length === 0 && !isOneValue) return columns;
  spend(inquiry, (columns.length * subjects.length) / 10);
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
  const { evidence } = inquiry;
  const { records } = inquiry.columns;
  for (const [record, facts] of records.size <= MAX_COLUMNS && spend(inquiry, records.size * 4) ? records : []) {
    const meaning = meaningOf(facts[0] as Fact, evidence);
    if (facts.length < 2 || facts.length > 31 || !facts.every((fact) => sameUnit(meaning, meaningOf(fact, evidence))))
      continue;
    if (totals && fitsAmount(claim, tidy(sumOf(facts)), meaning)) return `sum of ${describePlace(record)}`;
    if (averages && fitsAmount(claim, sumOf(facts) / facts.length, meaning)) return `mean of ${describePlace(record)}`;
  }
  return undefined;
}

function median(facts: readonly Fact[]): number {
  const sorted = Float64Array.from(facts, ({ value }) => value).sort();
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}

export function sameUnit({ units: [one], sort }: Meaning, { units: [other], sort: otherSort }: Meaning): boolean {
  if (one && other) return one.dimension === other.dimension && one.factor === other.factor;
  return (
    !(sort === "count" && (other || otherSort === "money")) && !(otherSort === "count" && (one || sort === "money"))
  );
}
