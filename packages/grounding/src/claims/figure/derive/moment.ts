import {
  append,
  type CalendarDate,
  type ClockTime,
  DAY,
  dayNumber,
  type Figure,
  wordsOf,
} from "@claimgate/text/internal";
import { EARLIEST_EPOCH } from "../../../evidence/encodings";
import { type Fact, fieldsOf, type Node } from "../../../evidence/node";
import type { Store } from "../../../evidence/store";
import { wordsBy } from "../../../link/prose";
import type { Case, Claim } from "../claim";
import { shownNear } from "./arithmetic";

export const SECONDS = { dimension: "time", factor: 1 };
export const YEAR = 365.25 * DAY;
/** The year of a date that has none, where the text and its sources give none either. */
export const NO_YEAR = 2001;

/** A point in time, in seconds. Only points of one `scale` can be compared. */
export interface Moment {
  scale: "clock" | "calendar" | "year";
  at: number;
}

export function momentsOf(figure: Figure, year: number): Moment[] {
  if (figure.kind === "time") return [{ scale: "clock", at: figure.minutes * 60 + (figure.seconds ?? 0) }];
  if (figure.kind === "quantity") return figure.form === "year" ? [{ scale: "year", at: figure.value * YEAR }] : [];
  if (figure.kind !== "date" || !figure.month) return [];
  const moments: Moment[] = figure.year ? [{ scale: "year", at: figure.year * YEAR }] : [];
  return moments.concat({ scale: "calendar", at: dayNumber(figure.year ?? year, figure.month, figure.day ?? 1) * DAY });
}

/** The supported figures near a claim, and the year that they or their sources give. */
export function shownFigures(claim: Claim, subject: Case): [figures: Figure[], year: number] {
  const shown = shownNear(claim, subject);
  const dated = shown
    .flatMap(({ figure, fact }) => [figure, fact?.figure])
    .find((figure) => figure?.kind === "date" && figure.year);
  return [shown.map(({ figure }) => figure), (dated as CalendarDate | undefined)?.year ?? NO_YEAR];
}

/** The dates and times of one record, a timestamp being one point. */
export function momentsIn(record: Node): Moment[] {
  const fields = fieldsOf(record);
  const nameIn = (node: Node) =>
    wordsOf(`${node.key}`)
      .filter((word) => !/^(?:date|time|unix|epoch|ts$|txt|utc|local)/.test(word))
      .join();
  return fields.flatMap((field) => {
    const { facts = [], value } = field;
    // `start_timestamp` and `start_datetime` are one moment, perhaps in two zones.
    const isTwin = (other: Node) =>
      typeof other.value === "string" && other.facts?.length && nameIn(other) === nameIn(field);
    if (typeof value === "number" && value > EARLIEST_EPOCH && fields.some(isTwin)) return [];
    // "Wed, 15 May 2024 10:00" is read as words, and is still a stamp.
    const isStamp = `${value}`.length < 32 && facts[0]?.figure?.kind === "date";
    const [first, time] = facts.flatMap((fact) => (fact.figure && (isStamp || !fact.prose) ? fact.figure : []));
    const moment = first && momentsOf(first, NO_YEAR).at(-1);
    if (moment && time?.kind === "time") moment.at += (time.minutes - (time.zone ?? 0)) * 60 + (time.seconds ?? 0);
    return moment ?? [];
  });
}

const MAX_GIVEN = 50;

/** When each event that this turn has read starts and ends, in minutes since midnight. */
export function busyPeriods(store: Store): [start: number, end: number][] {
  const times = store.freshFacts.filter((fact) => fact.figure?.kind === "time" && !fact.prose);
  const byEvent = new Map<Node | undefined, number[]>();
  for (const { node, figure } of times) append(byEvent, node.parent, (figure as ClockTime).minutes);
  return [...byEvent.values()].flatMap((ends) => (ends.length === 2 ? [[Math.min(...ends), Math.max(...ends)]] : []));
}

/** Today's date and the time now, as the system prompt gives them or a tool that returns nothing else. */
export function presentIn(store: Store): Fact[] {
  const isPresent = (fact: Fact) => wordsBy(fact, "sentence").some((word) => /^(?:today|curren|now)$/.test(word));
  const told = store.roots
    .slice(-MAX_GIVEN)
    .flatMap(({ source, facts = [] }) => (source.origin === "result" ? facts.slice(0, 2) : []));
  return [
    ...(store.passages[0] ?? []).slice(0, MAX_GIVEN).filter(isPresent),
    ...told.filter((fact) => !fact.prose),
  ].filter((fact) => fact.figure?.kind === "date" || fact.figure?.kind === "time");
}
