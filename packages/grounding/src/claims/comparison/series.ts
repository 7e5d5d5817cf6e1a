import {
  type CalendarDate,
  contentIn,
  DAY,
  dateOfDayNumber,
  dayNumber,
  type Figure,
  remembered,
  type Stretch,
  weekdayIn,
} from "@claimgate/text/internal";
import type { Column } from "../../evidence/columns";
import { type Fact, fieldsOf, type Node, nameOf } from "../../evidence/node";
import { factsUnder } from "../../evidence/records";
import type { Inquiry } from "../inquiry";
import { momentOf } from "./measures";

export interface Point {
  /** Days since 1970, with the time of day as a fraction. */
  day: number;
  fact: Fact;
}

/** The values of one column over time, earliest first. */
export interface Series {
  points: Point[];
  stems: readonly string[];
  /** Its rows are readings of one thing, and not events with names of their own, as payments are. */
  isReadings: boolean;
}

/** After these, a sentence is of a change or a share of the values, and not of the values. */
export const DERIVED = ["growth/pace/share/margin/inflation/compared/than/versus/vs/year-on-year/year-over-year/yoy"];

/** Every column whose rows each have a date of their own. */
export const seriesIn = remembered((inquiry: Inquiry): Series[] =>
  inquiry.store.columns.all.flatMap((column) => seriesOf(column, inquiry) ?? []),
);

function seriesOf({ cells, first, count }: Column, inquiry: Inquiry): Series | undefined {
  const [row] = cells.keys();
  const isDated = row && count > 1 && momentOf(first) === undefined && first.node.key !== "year" && dayOf(row);
  // Of a very long list, only some rows are at hand.
  if (!isDated || cells.size < count || !inquiry.spend(count * 5)) return undefined;
  const points = [...cells].map(([row, fact]) => ({ day: dayOf(row) ?? Number.NaN, fact }));
  points.sort((a, b) => a.day - b.day);
  const gaps = points.slice(1).map(({ day }, at) => day - (points[at] as Point).day);
  if (!gaps.every((gap) => gap > 0)) return undefined;
  const isEven = gaps.length > 2 && gaps.every((gap) => Math.abs(gap / (gaps[0] as number) - 1) < 0.12);
  const hasWords = fieldsOf(row).some((node) => typeof node.value === "string" && !node.facts);
  const keys = `${nameOf(first.node)} ${first.node.parent === row ? "" : nameOf(first.node.parent)}`;
  return { points, stems: inquiry.store.reader.key(keys).stems, isReadings: isEven || !hasWords };
}

function dayOf(row: Node): number | undefined {
  const facts = factsUnder(row);
  const [time] = facts.flatMap((fact) => (fact.figure?.kind === "time" ? fact.figure.minutes / 1440 : []));
  for (const fact of facts) {
    const isYear = /^(?:year|date)$/i.test(`${fact.node.key}`) && fact.value > 999 && fact.value < 2200;
    const day = isYear ? dayNumber(fact.value, 1, 1) : fact.figure?.kind === "time" ? undefined : momentOf(fact);
    if (day !== undefined) return day + (time ?? 0);
  }
  return undefined;
}

/** The series that some words name best. A lone column of bare values needs no name. */
export function seriesNamed(words: Stretch, all: readonly Series[]): Series[] {
  const said = [...contentIn(words)];
  // A key may be a word cut short, as `temp` is.
  const isSaid = (stem: string) => said.some((word) => word === stem || (stem.length > 3 && word.startsWith(stem)));
  const scores = all.map((series) => series.stems.filter(isSaid).length);
  const best = Math.max(1, ...scores);
  return all.length === 1 && all[0]?.stems.join() === "valu" ? [...all] : all.filter((_, at) => scores[at] === best);
}

export function datesIn({ line, from, to }: Stretch): CalendarDate[] {
  return line.figures.flatMap((figure: Figure): CalendarDate[] => {
    if (figure.from < from || figure.from >= to) return [];
    if (figure.kind === "quantity" && figure.form === "year") return [{ ...figure, kind: "date", year: figure.value }];
    return figure.kind === "date" ? [figure] : [];
  });
}

/** The points of one date, or from one date to another. There are none if a date could mean two stretches of them. */
export function during(points: readonly Point[], dates: readonly CalendarDate[]): Point[] {
  const [opening = [], closing = opening] = dates.map((date) => {
    const { year = dates[1]?.year, month, day, weekday, quarter, decade } = date;
    const found = points.flatMap((point, at) => {
      const own = dateOfDayNumber(Math.floor(point.day));
      const fits =
        (year ?? own.year) === own.year &&
        (month ?? own.month) === own.month &&
        (day ? day === own.day : weekday === undefined || weekday === weekdayIn(own));
      return fits && !quarter && !decade ? at : [];
    });
    return (found.at(-1) ?? 0) - (found[0] ?? 0) < found.length ? found : [];
  });
  return opening.length > 0 && closing.length > 0 ? points.slice(opening[0], (closing.at(-1) as number) + 1) : [];
}

export function describePoint(point: Point): string {
  const date = new Date(point.day * DAY * 1000).toJSON().slice(0, 10);
  return `${nameOf(point.fact.node)} is ${point.fact.value} on ${date}`;
}
