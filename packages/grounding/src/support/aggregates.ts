import type { Column } from "../evidence/columns";
import { declaredUnit, type Meaning, meaningOf, quantityOf } from "../evidence/meaning";
import { describePlace, type Fact, fieldsOf, type Place } from "../evidence/place";
import type { Quantity } from "../figures/figure";
import { COMPARATIVES } from "../figures/modifiers";
import { tidy } from "../figures/numerals";
import { lowerAt } from "../figures/tokens";
import { fitsAmount, inWindow } from "./amounts";
import { type Claim, type Inquiry, spend } from "./claim";
import { isCued, isDifference, MEANS, SUMS } from "./cues";
import { around, whole } from "./layout";
import { type Mention, mentionsIn, termsIn } from "./mentions";

import { isWithin } from "./rivals";
import { recordsNamed, subjectsOf } from "./subjects";

const MAX_COLUMNS = 300;
/** Among more columns than this, a mean must be called one. */
const MAX_UNCUED = 6;
/** Pairs are tried only among this many related numbers. Among more, some pair would give any figure. */
const MAX_RELATED = 8;

const sumOf = (facts: readonly Fact[]) => facts.reduce((sum, { value }) => sum + value, 0);

function mentionsOf({ line, figure }: Claim, inquiry: Inquiry): Mention[] {
  const { layout } = inquiry;
  const stretches = [around(line, figure), ...layout.titles(line).map(whole)];
  return stretches.flatMap((stretch) => mentionsIn(stretch, inquiry));
}

function cellsIn(column: Column, records: readonly Place[], inquiry: Inquiry): Fact[] {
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
      mentions.some(({ records }) => records.length === 1 && cells.has(records[0] as Place)) &&
      mentions.length === 1;
    if (isOneRow) continue;
    const isMeant =
      totals ||
      claim.figure.value > 20 ||
      claim.figure.unit !== undefined ||
      meaning.stems.some((word) => terms.has(word));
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

function sameUnit({ units: [one], sort }: Meaning, { units: [other], sort: otherSort }: Meaning): boolean {
  if (one && other) return one.dimension === other.dimension && one.factor === other.factor;
  return (
    !(sort === "count" && (other || otherSort === "money")) && !(otherSort === "count" && (one || sort === "money"))
  );
}

/** Numbers that belong together. In a column, `total` is what a share is a share of. */
interface Group {
  facts: readonly Fact[];
  total?: number;
}

function* relatedGroups(claim: Claim, inquiry: Inquiry): Generator<Group> {
  const { evidence } = inquiry;
  const { all, records } = inquiry.columns.update(evidence);
  const mentions = mentionsOf(claim, inquiry).filter((mention) => mention.records.length <= MAX_RELATED);
  const named = [...new Set(mentions.flatMap((mention) => mention.records))];
  const columns = all.slice(-MAX_COLUMNS);
  const isNamed = (table: Place | undefined) => named.some(({ parent }) => parent === table);

  for (const record of named) yield { facts: records.get(record) ?? [] };
  const isSmall = records.size <= MAX_RELATED * 2;
  for (const [record, facts] of isSmall ? records : []) {
    if (!isNamed(record.parent)) yield { facts };
  }
  const sums = new Map<Place, Fact[]>();
  for (const column of columns) {
    const picked = cellsIn(column, named, inquiry);
    if (column.cells.size < 2 || (picked.length === 0 && !isSmall && columns.length > MAX_RELATED)) continue;
    const { first, last, least, greatest, sum, table } = column;
    sums.set(table, [...(sums.get(table) ?? []), { ...first, value: sum }]);
    const ends = column.cells.size <= 4 ? [...column.cells.values()] : [first, last, least, greatest];
    yield { facts: picked.length > 0 ? picked : ends, total: sum };
    if (picked.length === 1)
      for (const other of column.cells.size <= MAX_RELATED ? column.cells.values() : ends)
        yield { facts: [...picked, other] };
    if (picked.length > 1) yield { facts: [{ ...first, value: sumOf(picked) }], total: sum };
  }
  for (const facts of sums.values()) yield { facts };
  // Two results of one tool, or two records such as `current` and `previous`, hold the same field.
  const byKey = new Map<unknown, Fact[]>();
  for (const fact of isSmall ? [...records.values()].flatMap((facts) => facts.slice(0, 20)) : []) {
    if (typeof fact.place.parent?.key === "string")
      byKey.set(fact.place.key, [...(byKey.get(fact.place.key) ?? []), fact]);
  }
  for (const facts of byKey.values()) yield { facts };
  // So do an observation and its limit, when both have one unit.
  const { unit } = claim.figure as Quantity;
  const inUnit = (fact: Fact) => {
    const [own] = meaningOf(fact, evidence).units;
    return own && (unit?.dimension === "percent" || own.dimension === unit?.dimension);
  };
  if (isSmall && evidence.cells.length < 100)
    yield {
      facts: evidence.cells.filter(
        (fact) => !fact.place.source.argument && typeof fact.place.parent?.key !== "number" && inUnit(fact),
      ),
    };
  for (const passage of evidence.passages.slice(-4)) {
    const facts =
      passage.length > 200 ? [] : passage.filter((fact) => /^(?:digits|words)$/.test(quantityOf(fact)?.form ?? ""));
    if (facts.length <= 4) yield { facts };
    else
      for (const line of new Set(facts.map(({ prose }) => prose?.line)))
        yield { facts: facts.filter(({ prose }) => prose?.line === line) };
  }
}

/** A share of, or a difference between, related numbers, when the text presents the figure as one. */
export function deriveComparison(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure } = claim;
  const { evidence } = inquiry;
  const isShare = figure.unit?.dimension === "percent";
  const subtracts = isDifference(claim, inquiry);
  const isRate = isCued(claim, MEANS, inquiry);
  if (!isShare && !subtracts && !isRate && figure.form !== "multiple") return undefined;
  const percent = (part: number, total: number) => isShare && inWindow(figure, Math.abs((100 * part) / total));

  const compares = COMPARATIVES.has(lowerAt(claim.line.tokens, figure.to));
  const subjects = compares
    ? mentionsIn(around(claim.line, figure), inquiry).flatMap(({ records }) => (records.length === 1 ? records : []))
    : undefined;
  for (const { facts, total } of relatedGroups(claim, inquiry)) {
    if (facts.length > MAX_RELATED || facts[0]?.place.source.argument || !spend(inquiry, facts.length ** 2)) continue;
    const meanings = facts.map((fact) => meaningOf(fact, evidence));
    for (const [index, { value: a, place }] of facts.entries()) {
      const meaning = meanings[index] as Meaning;
      const inPercent = meaning.units[0]?.dimension === "percent";
      if (total && !inPercent && figure.trend === 0 && percent(a, total)) return `${a} ÷ ${tidy(total)}`;
      for (const [otherIndex, { value: b, place: otherPlace }] of facts.entries()) {
        const other = meanings[otherIndex] as Meaning;
        if (a === b || meaning.sort === "label" || other.sort === "label") continue;
        if (isRate && total === undefined && other.sort === "count" && !isShare && fitsAmount(claim, a / b, meaning))
          return `${a} ÷ ${b}`;
        if (!sameUnit(meaning, other) || declaredUnit(place, evidence) !== declaredUnit(otherPlace, evidence)) continue;
        if (figure.form === "multiple") {
          if (inWindow(figure, a / b)) return `${a} ÷ ${b}`;
          continue;
        }
        const order = subjects ? subjectOrder(subjects, place, otherPlace) : orderOf(place, otherPlace, meaning, other);
        const trend = Math.sign(a - b) * order;
        if (subtracts && trend * figure.trend >= 0) {
          if (
            a > b &&
            fitsAmount({ ...claim, figure: { ...figure, negative: false, trend: 0 } }, tidy(a - b), {
              ...meaning,
              trend: 0,
            })
          )
            return `${a} − ${b}`;
          if ((a - b) * figure.trend >= 0 && order * Math.abs(figure.trend) >= 0 && percent(a - b, b))
            return `(${a} − ${b}) ÷ ${b}`;
        }
        if (figure.trend !== 0 || inPercent) continue;
        // One row is seldom a share of another, unless the rows are observations and their limits.
        const isOneRow =
          place.parent === otherPlace.parent ||
          place.key !== otherPlace.key ||
          place.key === "value" ||
          typeof place.parent?.key === "string";
        if (isOneRow && percent(a, b) && (a < b || figure.value > 100)) return `${a} ÷ ${b}`;
        const areParts =
          facts.length === 2 &&
          place.parent === otherPlace.parent &&
          ![...meaning.stems, ...other.stems].some((word) => WHOLES.test(word));
        if (total === undefined && areParts && percent(a, a + b)) return `${a} ÷ (${a} + ${b})`;
      }
    }
  }
  return isShare ? deriveShareOfRows(claim, inquiry) : undefined;
}

/** In "North sold 40 more than South", 1 if the first value is North's and the other South's. */
function subjectOrder(named: readonly Place[], one: Place, other: Place): number {
  const [first = -1, second = -1] = [one, other].map(({ parent }) => named.indexOf(parent as Place));
  return first < 0 || second < 0 ? 0 : Math.sign(second - first);
}

const WHOLES = /^(?:tot|total|target|goal|limit|budget|capacity|max|quota|allowanc)$/;
const EARLIER = /^(?:prev|previou|previous|prior|last|old|befor|baselin|origin|start)$/;

/** 1 if the first value is the later, by a key such as `previous` or by its row's date; -1 if the earlier; else 0. */
function orderOf(one: Place, other: Place, { stems }: Meaning, { stems: otherStems }: Meaning): number {
  const isEarlier = (place: Place, words: readonly string[]) =>
    Number([...words, String(place.parent?.key)].some((word) => EARLIER.test(word)));
  const dateOf = ({ parent }: Place) =>
    String(
      fieldsOf(parent).find(
        ({ value }) => typeof value !== "object" && /^(?:19|20)\d\d(?:-[\dQ]|$)/.test(String(value)),
      )?.value ?? "",
    );
  const [first, second] = [dateOf(one), dateOf(other)];
  return (
    isEarlier(other, otherStems) - isEarlier(one, stems) ||
    (first && second ? Number(first > second) - Number(first < second) : 0)
  );
}

function deriveShareOfRows(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  for (const { records } of mentionsOf(claim, inquiry)) {
    const list = records[0]?.parent;
    if (!list?.children || !spend(inquiry, records.length / 10)) continue;
    const count = new Set(records.filter(({ parent }) => parent === list)).size;
    if (inWindow(claim.figure, (100 * count) / list.children.length)) return `${count} ÷ ${list.children.length}`;
  }
  return undefined;
}
