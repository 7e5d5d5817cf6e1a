import { MONTHS, WEEKDAYS } from "../en/calendar";
import { isPlural } from "../en/stem";
import { verbFormOf } from "../en/verbs";
import type { Token } from "../reading";
import { isCapitalised } from "../sentences";
import { isDash, lowerAt, pastFillers, pastHyphen, type Tokens, touches } from "../tokens";
import { wordSet } from "../word-set";
import { type CalendarDate, quantity } from "./figure";
import type { Notation } from "./notation";
import { numberWordsAt } from "./numerals";
import { timeAt } from "./times";

const BEFORE_A_MONTH = wordSet("in since until till during of from to through by for last next this early late mid -");
const JOINS_DAYS = wordSet("- – -- to through until and or &");

/** Reads the dates that are written in words at `from`. A range such as "November 2-8" gives two. */
export function datesAt(tokens: Tokens, from: number, notation: Notation): CalendarDate[] | undefined {
  const weekday = WEEKDAYS.get(lowerAt(tokens, from));
  if (weekday === undefined) return monthFirst(tokens, from, notation) ?? dayFirst(tokens, from);

  const at = pastFillers(tokens, from + 1, /^(?:[.,(]|the)$/);
  const dates = monthFirst(tokens, at, notation) ?? dayFirst(tokens, at);
  if (dates?.[0]?.day) return [{ ...dates[0], from, weekday }, ...dates.slice(1)];
  const token = tokens[from] as Token;
  // "Sun", "Sat" and "Wed" are words too.
  const listed = tokens[from + 1]?.kind !== "word" || JOINS_DAYS.has(lowerAt(tokens, from + 1));
  const isWord = /^(?:sun|sat|wed)$/.test(token.lower) && (lowerAt(tokens, from - 1) === "the" || !listed);
  const isDay = token.lower.includes("day") || (isCapitalised(token) && !isWord);
  if (!isDay) return undefined;
  // "Mon 9" heads a day of a calendar, but "Mon 9-5" and "Monday 9 orders" do not.
  const [day, to = from + 1] = (tokens[from + 1]?.kind === "number" && dayAt(tokens, from + 1)) || [];
  const standsAlone = day !== undefined && /^[:,.)]?$/.test(lowerAt(tokens, to));
  return [standsAlone ? { kind: "date", from, to, weekday, day } : { kind: "date", from, to: from + 1, weekday }];
}

/** A day of the month and where it ends. */
function dayAt(tokens: Tokens, at: number): [day: number, to: number] | undefined {
  const word = lowerAt(tokens, at);
  if (tokens[at]?.kind === "word") {
    const spelt = numberWordsAt(tokens, at);
    return spelt?.form === "ordinal" && spelt.value <= 31 ? [spelt.value, spelt.to] : undefined;
  }
  if (word.length > 2 || !(Number(word) >= 1 && Number(word) <= 31)) return undefined;
  return [Number(word), /^(?:st|nd|rd|th)$/.test(lowerAt(tokens, at + 1)) ? at + 2 : at + 1];
}

/** Gives the dates the year that follows them, if one does. */
function withYear(tokens: Tokens, dates: CalendarDate[]): CalendarDate[] {
  const last = dates.at(-1) as CalendarDate;
  const at = pastFillers(tokens, last.to, /^(?:[,'-]|of)$/);
  const word = lowerAt(tokens, at);
  const short = lowerAt(tokens, at - 1) === "'" && /^\d\d$/.test(word);
  const counts = lowerAt(tokens, at - 1) === "," && !last.day && isPlural(lowerAt(tokens, at + 1));
  if (counts || !(short || /^(?:1\d|2[01])\d\d$/.test(word))) return dates;
  for (const date of dates) date.year = short ? fullYear(Number(word)) : Number(word);
  last.to = at + 1;
  return dates;
}

export function fullYear(year: number): number {
  return year > 99 ? year : year + (year < 60 ? 2000 : 1900);
}

/** Where a month's name ends, with the full stop of an abbreviation. */
function pastMonth(tokens: Tokens, at: number): number {
  const abbreviated = lowerAt(tokens, at).length <= 4 && lowerAt(tokens, at + 1) === ".";
  return abbreviated && tokens[at + 2]?.kind === "number" ? at + 2 : at + 1;
}

function monthFirst(tokens: Tokens, from: number, { units }: Notation): CalendarDate[] | undefined {
  const month = MONTHS.get(lowerAt(tokens, from));
  if (!month) return undefined;
  const token = tokens[from] as Token;
  const standsAlone = (to: number) =>
    !units.get(lowerAt(tokens, pastHyphen(tokens, to)))?.length || lowerAt(tokens, to) === "in";
  const at = pastFillers(tokens, pastMonth(tokens, from), /^the$/);
  const first = dayAt(tokens, at);
  // "You may first check" holds no date.
  if (first && standsAlone(first[1]) && (tokens[at]?.kind === "number" || isCapitalised(token))) {
    const dates: CalendarDate[] = [{ kind: "date", from, to: first[1], month, day: first[0] }];
    // A comma joins days only in a list that goes on to an "and" or an "or": "May 22, 23 or 25".
    for (let [last, end] = first, listed: CalendarDate[] = []; ; ) {
      const isSerial = lowerAt(tokens, end) === "," && JOINS_DAYS.has(lowerAt(tokens, end + 1)) && listed.length > 0;
      const next = end + (isSerial ? 2 : 1);
      const link = lowerAt(tokens, next - 1);
      const [day = 0, to = 0] = ((JOINS_DAYS.has(link) || link === ",") && dayAt(tokens, next)) || [];
      const following = lowerAt(tokens, to);
      const isOther =
        MONTHS.has(following) ||
        isPlural(following) ||
        (!touches(tokens, next) && isDash(link) && tokens[to]?.kind === "word");
      if (day <= last || !standsAlone(to) || isOther || timeAt(tokens, next)) return withYear(tokens, dates);
      listed.push({ kind: "date", from: next, to, month, day });
      if (link !== ",") return withYear(tokens, [...dates, ...listed]);
      [last, end] = [day, to];
    }
  }
  const dates = withYear(tokens, [{ kind: "date", from, to: pastMonth(tokens, from), month }]);
  if (dates[0]?.year) return dates;
  return namesAMonth(tokens, from) ? dates : undefined;
}

/** A month with no day or year may be a verb ("march"), a person ("April Lee") or an acronym ("APR"). */
function namesAMonth(tokens: Tokens, at: number): boolean {
  const { text, lower } = tokens[at] as Token;
  const next = tokens[at + 1];
  if (next?.kind === "word" && isCapitalised(next) && next.gap === " " && next.text !== "I") return false;
  if (text === text.toUpperCase()) return false;
  if (BEFORE_A_MONTH.has(lowerAt(tokens, at - 1)))
    return text !== "may" || /^(?:in|since|until|last)$/.test(lowerAt(tokens, at - 1));
  if (text === lower) return lower.length > 3 && lower !== "march";
  const isModal = /^(?:i|we|you|the|be|not|also)$/.test(next?.lower ?? "") || verbFormOf(next?.lower ?? "")?.base;
  return text !== "May" || at > 0 || !isModal;
}

function dayFirst(tokens: Tokens, from: number): CalendarDate[] | undefined {
  const first = dayAt(tokens, from);
  if (!first) return undefined;
  const next = pastFillers(tokens, first[1] + 1, /^the$/);
  const second = JOINS_DAYS.has(lowerAt(tokens, first[1])) ? dayAt(tokens, next) : undefined;
  const at = pastFillers(tokens, (second ?? first)[1], /^(?:of|-)$/);
  const month = MONTHS.get(lowerAt(tokens, at));
  if (!month || (second && second[0] <= first[0])) return undefined;
  const to = pastMonth(tokens, at);
  const dates: CalendarDate[] = [{ kind: "date", from, to: second ? first[1] : to, month, day: first[0] }];
  // "3 may return" is a date in a hurried note, or a count.
  if (tokens[at]?.text === "may" && tokens[to]?.kind === "word")
    (dates[0] as CalendarDate).alt = quantity(from, first[1], first[0]);
  if (second) dates.push({ kind: "date", from: next, to, month, day: second[0] });
  return withYear(tokens, dates);
}

/** Days since 1970. */
export function dayNumber(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) / 86_400_000;
}

export function dateOfDayNumber(days: number): CalendarDate {
  const date = new Date(days * 86_400_000);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return { kind: "date", from: 0, to: 0, year, month, day };
}

export function weekdayIn({ weekday, year, month, day }: CalendarDate): number | undefined {
  return weekday ?? (year && month && day ? weekdayOf(year, month, day) : undefined);
}

/** One term for a date, however it is written. */
export function dateTerm({ year, month, day, weekday, quarter }: CalendarDate): string {
  return month ? `@${month}-${day ?? ""}` : `@${year ?? ""}:${weekday ?? ""}:${quarter ?? ""}`;
}

export function weekdayOf(year: number, month: number, day: number): number {
  return (((dayNumber(year, month, day) + 4) % 7) + 7) % 7;
}
