import type { Token } from "@claimgate/text";
import { remembered } from "../remembered";
import { termClass, termsOf } from "../terms";
import type { Bound } from "./bounds";

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
export const DAY = 86_400_000;
const ISO_DATE = /\b\d{4}-\d\d-\d\d/g;

const DAYS_IN = new Map(
  Object.entries({ min: 1 / 1440, h: 1 / 24, d: 1, nig: 1, w: 7, mo: 30, q: 91, y: 365, dec: 3650 }),
);
const UNIT = "(min(?:ute)?|h(?:our|r)?|d(?:ay)?|night|w(?:eek|k)?|mo(?:nth)?|quarter|y(?:ear|r)?|decade)s?";
const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const LENGTH = new RegExp(
  `(?:\\b(\\d{1,6}) ?|\\b(${COUNTS.join("|")}|few|several|couple of|this|last|past|next|previous|current|all|(?<=(?:in|for|over) )a|the whole|the entire|rest of the|for|in) )${UNIT}\\b`,
);

/** The length in days of the period that some words name, such as "7d", "the past six months" or "this year". */
export function daysIn(words: string): number | undefined {
  const text = words
    .slice(0, 400)
    .toLowerCase()
    .replace(/[_-]/g, " ")
    .replace(/\b(?:spring|summer|autumn|winter|season|semester|term)\b/, "quarter");
  const [, digits, word = "", unit] = LENGTH.exec(text) ?? [];
  if (unit === undefined)
    return /\b(?:today|tonight|tomorrow|yesterday)\b/.test(text)
      ? 1
      : /\b(?:ytd|year to date)\b/.test(text)
        ? 365
        : undefined;
  const days = [...DAYS_IN].findLast(([start]) => unit.startsWith(start))?.[1] ?? 1;
  return (
    days *
    (digits ? Number(digits) : /^(?:few|several|couple|for|in$)/.test(word) ? 3 : Math.max(1, COUNTS.indexOf(word) + 1))
  );
}

/** The ISO dates in a text, as days since 1970. */
function datesIn(text: string): number[] {
  return (text.slice(0, 400).match(ISO_DATE) ?? []).map((date) => Date.parse(date) / DAY).filter(Number.isFinite);
}

/** The names by which a reply may speak of the ISO dates in a value. */
export function calendarWords(value: string): string {
  return datesIn(value)
    .map((day) => new Date(day * DAY))
    .map((date) => `${MONTHS[date.getUTCMonth()]} ${WEEKDAYS[date.getUTCDay()]}`)
    .join(" ");
}

/** The terms of a value, and those of its dates' names. */
export const datedTermsOf = (value: string): readonly string[] =>
  /\d-\d\d-\d/.test(value) ? termsOfDates(value) : termsOf(value.trimStart());

const termsOfDates = remembered((value) => termsOf(`${calendarWords(value)} ${value}`.trimStart()));

export const CALENDAR_WORDS = [...MONTHS, ...WEEKDAYS].join(" ");

export function monthNumber(word: string): number {
  return MONTHS.indexOf(word);
}

export const PERIOD_TERMS = termClass("last past next day week month year hour today");

export function periodIn(tokens: readonly Token[]): number | undefined {
  return daysIn(tokens.map(({ lower }) => lower).join(" "));
}

/** The days that a search covered, and its first and last day, as far as its bounds say. */
export function windowOf(bounds: readonly Bound[]): { days: number; first?: number; last?: number } | undefined {
  const labels = bounds.filter(({ dimension, gap }) => dimension === "time" && !gap).map(({ label }) => label);
  const dates = labels.flatMap(datesIn);
  const [first, last] = [Math.min(...dates), Math.max(...dates)];
  if (dates.length > 1) return { days: last - first + 1, first, last };
  for (const label of labels) {
    const days = daysIn(label.replace(/^\w{0,30}?(hour|day|week|month|year)\w{0,30}: (\d{1,3})$/, "$2 $1s"));
    if (days !== undefined) return { days };
  }
  const key = labels[0]?.split(":")[0] ?? "";
  if (labels.length === 1 && /^(?:date|day|on)$|^(?!start|end|from|to|min|max|since)\w+_date$/.test(key))
    return { days: 1 };
  if (labels.some((label) => label.startsWith("month:"))) return { days: 30 };
  return dates.length === 1 && /since|from|start|after/.test(key)
    ? { days: Number.POSITIVE_INFINITY, first }
    : undefined;
}
