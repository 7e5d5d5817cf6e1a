import { MONTH_NAMES, WEEKDAY_NAMES } from "../en/calendar";
import { CARDINALS } from "../en/numbers";
import { termClass, termsOf } from "../en/terms";
import type { Tokens } from "../tokens";
import { dateOfDayNumber, weekdayIn } from "./dates";

const ISO_DATE = /\b\d{4}-\d\d-\d\d/g;

const DAYS_IN = new Map(
  Object.entries({ min: 1 / 1440, h: 1 / 24, d: 1, nig: 1, w: 7, mo: 30, q: 91, y: 365, dec: 3650 }),
);
const UNIT = "(min(?:ute)?|h(?:our|r)?|d(?:ay)?|night|w(?:eek|k)?|mo(?:nth)?|quarter|y(?:ear|r)?|decade)s?";
const LENGTH = new RegExp(
  `(?:\\b(\\d{1,6}) ?|\\b(${[...CARDINALS.keys()].slice(1, 13).join("|")}|few|several|couple of|this|last|past|next|previous|current|all|(?<=(?:in|for|over) )a|the whole|the entire|rest of the|for|in) )${UNIT}\\b`,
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
    days * (digits ? Number(digits) : /^(?:few|several|couple|for|in$)/.test(word) ? 3 : (CARDINALS.get(word) ?? 1))
  );
}

/** The ISO dates in a text, as days since 1970. */
export function isoDaysIn(text: string): number[] {
  return (text.slice(0, 400).match(ISO_DATE) ?? [])
    .map((date) => Date.parse(date) / 86_400_000)
    .filter(Number.isFinite);
}

/** The names by which a reply may speak of the ISO dates in a value. */
export function calendarWords(value: string): string {
  return isoDaysIn(value)
    .map(dateOfDayNumber)
    .map((date) => `${MONTH_NAMES[(date.month ?? 1) - 1]} ${WEEKDAY_NAMES[weekdayIn(date) ?? 0]}`)
    .join(" ");
}

/** The terms of a value, and those of its dates' names. */
export function datedTermsOf(value: string): readonly string[] {
  return termsOf((/\d-\d\d-\d/.test(value) ? `${calendarWords(value)} ${value}` : value).trimStart());
}

export const CALENDAR_WORDS = [...MONTH_NAMES, ...WEEKDAY_NAMES].join(" ");

export const PERIOD_TERMS = termClass("last past next day week month year hour today");

export function periodIn(tokens: Tokens): number | undefined {
  return daysIn(tokens.map((token) => token.lower).join(" "));
}
