import type { Column } from "../evidence/columns";
import { type Meaning, meaningOf } from "../evidence/meaning";
import { describePlace, type Fact, nameOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { tidy } from "../figures/numerals";
import { lowerAt } from "../figures/tokens";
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
const MAX_UNCUED = 6;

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
  const { evidence } = inquiry;
  const { all, records } = inquiry.columns.update(evidence);
  const mentions = mentionsOf(claim, inquiry);
  const near = mentionsIn({ ...segmentsOf(claim.line, claim.position).wide, to: claim.figure.from }, inquiry);
  const terms = termsIn([around(claim.line, claim.figure)]);
  const [averages, totals] = [isCued(claim, MEANS, inquiry), isCued(claim, SUMS, inquiry)];
  // Among many tables, only those of the records that the text names are meant, and "Price: $144" is one price.
  const isOneValue = !totals && !averages && /^[:(]$/.test(lowerAt(claim.line.tokens, claim.figure.from - 1));
  const subjects =
    all.length <= MAX_UNCUED * 3 ? undefined : isOneValue ? subjectsOf(claim.line, inquiry) : recordsNamed(inquiry);
  const isAbout = ({ table }: Column) =>
    !subjects ||
    (subjects.length === 0 && !isOneValue) ||
    isWithin(table, subjects) ||
    subjects.filter((record) => isWithin(record, [table])).length > Number(isOneValue);
  for (const column of all.slice(-MAX_COLUMNS)) {
    const { name, cells, sum, first } = column;
    if (cells.size < 2 || !spend(inquiry, 2)) continue;
    if (!isAbout(column)) continue;
    const meaning = meaningOf(first, evidence);
    const fits = (value: number) => fitsAmount(claim, tidy(value), meaning);
    // Small numbers coincide too often to pass without a word that points to the column.
    // "Leeds had 33" is about one row, whatever the column adds up to.
    const isOneRow =
      !totals &&
      !averages &&
      near.length === 1 &&
      near[0]?.records.length === 1 &&
      cells.has(near[0].records[0] as Place);
    if (isOneRow) continue;
    const isMeant =
      totals ||
      claim.figure.value > 20 ||
      claim.figure.unit !== undefined ||
      [...meaning.stems, stem(nameOf(column.table))].some((word) => terms.has(word));
    // Speeds, temperatures and percentages are seldom added up.
    const adds =
      totals || (isMeant && !meaning.units.some(({ per, dimension }) => per || /^(?:temp|perc|pres)/.test(dimension)));
    if (adds && fits(sum)) return `sum of ${name}`;
    if ((averages || (isMeant && cells.size > 2 && all.length <= MAX_UNCUED)) && fits(sum / cells.size))
      return `mean of ${name}`;
    if (terms.has("median") && spend(inquiry, cells.size) && fits(median([...cells.values()])))
      return `median of ${name}`;
    const groups = mentions.map((mention) => ({
      label: `"${mention.name}"`,
      facts: cellsIn(column, mention.records, inquiry),
    }));
    groups.push({ label: "the rows named", facts: [...new Set(groups.flatMap(({ facts }) => facts))] });
    for (const { label, facts } of groups) {
      if (facts.length < 2) continue;
      if (adds && fits(sumOf(facts))) return `sum of ${name} for ${label}`;
      if (averages && fits(sumOf(facts) / facts.length)) return `mean of ${name} for ${label}`;
    }
  }
  // A breakdown such as {rent: 900, food: 300} is a column too.
  for (const [record, facts] of (totals || averages) && records.size <= MAX_COLUMNS ? records : []) {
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
