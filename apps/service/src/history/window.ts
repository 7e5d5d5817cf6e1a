import type { DateTime, DateTimeUnit } from "luxon";

/** A stretch of the site's time, both ends included. */
export interface Window {
  start: DateTime;
  end: DateTime;
}

const FIRST_YEAR = 1970;

export const whole = (time: DateTime, unit: DateTimeUnit): Window => ({
  start: time.startOf(unit),
  end: time.endOf(unit),
});

/** Everything up to `end`. */
export const allRecords = (end: DateTime): Window => ({ start: end.set({ year: FIRST_YEAR }).startOf("year"), end });

export const hasNoStart = ({ start }: Window) => start.year <= FIRST_YEAR;

/** Where a period starts, or the records do if that is later. */
export const recordedStart = ({ start }: Window, recordsStart: DateTime | undefined) =>
  recordsStart && recordsStart > start ? recordsStart : start;

/** As a query gives it: on the site's clock, with no offset. */
export function dateRangeOf({ start, end }: Window): [string, string] {
  const format = "yyyy-MM-dd'T'HH:mm:ss";
  return [start.toFormat(format), end.toFormat(format)];
}

/** The window in plain words, such as "1 November 2026 to 30 November 2026". */
export function describeWindow(window: Window): string {
  const { start, end } = window;
  const wholeDays = +start === +start.startOf("day") && end.endOf("day").diff(end).as("seconds") < 1;
  const format = wholeDays ? "d MMMM yyyy" : "HH:mm 'on' d MMMM yyyy";
  const [from, to] = [start, end].map((time) => time.toFormat(format, { locale: "en-GB" }));
  return hasNoStart(window) ? `the first record to ${to}` : [...new Set([from, to])].join(" to ");
}

/** The same as part of a sentence: "on 3 November 2026", "in November 2026" or "from … to …". */
export function during(window: Window): string {
  const month = whole(window.start, "month");
  if (+month.start === +window.start && +month.end === +window.end) {
    return `in ${window.start.toFormat("MMMM yyyy", { locale: "en-GB" })}`;
  }
  const described = describeWindow(window);
  return `${described.includes(" to ") ? "from" : "on"} ${described}`;
}
