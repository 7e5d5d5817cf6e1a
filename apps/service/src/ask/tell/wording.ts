import { DateTime } from "luxon";
import { all, any, labelOfHour, WEEKDAYS } from "../../english";
import { labelOfRange, type Query, type Row } from "../../history/query";
import { dateRangeOf, during, type Window } from "../../history/window";
import type { Inquiry } from "../../question/inquiry";

/** More than this are left to the table. */
export const MAX_NAMED = 8;

export const plural = (count: unknown, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** "Low level" as "low level". "pH" and "UV dose" stay as they are. */
export const inSentence = (name: unknown) =>
  String(name).replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The rows that share the greatest or the least value of a member. */
export function extremes(rows: Row[], member: string, end: "high" | "low"): Row[] {
  const best = (end === "high" ? Math.max : Math.min)(...rows.map((row) => Number(row[member])));
  return rows.filter((row) => row[member] === best);
}

export function withUnit(value: unknown, unit: unknown): string {
  return unit === "pH" ? String(value) : unit === "%" ? `${value}%` : `${value} ${unit}`;
}

const FORMATS = {
  minute: "'at' HH:mm 'on' d MMMM yyyy",
  hour: "'at' HH:mm 'on' d MMMM",
  day: "'on' d MMMM",
  week: "'in the week of' d MMMM",
  month: "'in' MMMM yyyy",
};

export function at(time: unknown, granularity: keyof typeof FORMATS = "minute"): string {
  return DateTime.fromISO(String(time), { zone: "utc", locale: "en-GB" }).toFormat(FORMATS[granularity]);
}

export const isIn = (row: Row, period: Window) => row.compareDateRange === labelOfRange(dateRangeOf(period));

/** Which period, day, hour or shift a row is for. Nothing, if the query has only one. */
export function whenOf(row: Row, { timeDimensions: [{ dimension, granularity }] }: Query, { periods }: Inquiry) {
  const period = periods.find((candidate) => isIn(row, candidate));
  if (period) return during(period);
  if (granularity) return at(row[dimension], granularity);
  const [hour, weekday, shift] = ["hourOfDay", "weekday", "shift"].map((name) => row[dimension.replace("time", name)]);
  if (hour !== undefined) return `in the hour from ${hour}`;
  return weekday ? `on ${weekday}s` : shift ? `on the ${String(shift).toLowerCase()}` : undefined;
}

/** The whole of the time that was asked about, as part of a sentence. */
export function periodOf({ periods, hours, weekdays }: Inquiry): string {
  const [from, to] = [hours?.[0] ?? 0, hours?.at(-1) ?? 0].map(labelOfHour);
  const part = [
    hours ? `, in the ${from === to ? `hour from ${from}` : `hours from ${from} to ${to} inclusive`}` : "",
    weekdays ? `, on ${all(weekdays.map((day) => `${WEEKDAYS[day - 1]}s`))}` : "",
  ].join("");
  return `${any(periods.map(during))}${part}`;
}
