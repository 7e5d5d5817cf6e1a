import { en } from "chrono-node";
import { DateTime, Info } from "luxon";

/** A stretch of the site's time, both ends included. */
export interface Window {
  start: DateTime;
  end: DateTime;
}

type Unit = "hour" | "day" | "week" | "month" | "quarter" | "year";
type Reader = (match: RegExpMatchArray, now: DateTime) => Window;

const DEFAULT_DAYS = 30;
const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = `(\\d{1,3}|an?|few|couple of|${NUMBER_WORDS.join("|")})`;
const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
const MONTH = `(${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
const pattern = (source: string) => new RegExp(`\\b${source}\\b`, "g");

function countOf(word = "one"): number {
  if (/^\d/.test(word)) return Math.max(1, Number(word));
  return { few: 3, "couple of": 2 }[word] ?? Math.max(1, NUMBER_WORDS.indexOf(word) + 1);
}

const whole = (time: DateTime, unit: Unit): Window => ({ start: time.startOf(unit), end: time.endOf(unit) });
const upTo = (now: DateTime, count: number, unit: Unit): Window => ({ start: now.minus({ [unit]: count }), end: now });

function night(now: DateTime): Window {
  const end = now.set({ hour: 5 }).endOf("hour");
  return { start: end.minus({ day: 1 }).set({ hour: 18 }).startOf("hour"), end };
}

function weekend(now: DateTime): Window {
  const saturday = now.minus({ day: (now.weekday + 1) % 7 }).startOf("day");
  return { start: saturday, end: saturday.plus({ day: 1 }).endOf("day") };
}

/** The month or quarter that starts in `month`: of the given year, or else the latest that has begun. */
function latest(month: number, year: string | undefined, unit: Unit, now: DateTime): Window {
  const first = now.startOf("month").set({ month });
  return whole(year ? first.set({ year: Number(year) }) : first.minus({ year: first > now ? 1 : 0 }), unit);
}

/** chrono reads "last week" as one day, so periods are read here, and only dates are left to it. */
const PERIODS: [RegExp, Reader][] = [
  [
    pattern(`(?:last|past|previous) ${COUNT} ?(hour|day|week|month|year|h|hr)s?`),
    ([, count, unit], now) => upTo(now, countOf(count), unit?.startsWith("h") ? "hour" : (unit as Unit)),
  ],
  [pattern("(?:the last|past) (hour|day|week|month|quarter|year)"), ([, unit], now) => upTo(now, 1, unit as Unit)],
  [pattern("(?:last|past) fortnight"), (_, now) => upTo(now, 14, "day")],
  [
    pattern("(this|last|previous) (hour|week|month|quarter|year)"),
    ([, which, unit], now) => whole(now.minus({ [unit as Unit]: which === "this" ? 0 : 1 }), unit as Unit),
  ],
  [
    pattern(`${COUNT} (hour|day|week|month)s? ago`),
    ([, count, unit], now) => whole(now.minus({ [unit as Unit]: countOf(count) }), unit as Unit),
  ],
  [pattern("(?:(?:last|this|the) )?weekend"), (_, now) => weekend(now)],
  [
    pattern("q([1-4])(?: (\\d{4}))?"),
    ([, quarter, year], now) => latest(3 * Number(quarter) - 2, year, "quarter", now),
  ],
  [pattern("(?:last night|overnight)"), (_, now) => night(now)],
  [pattern("(?:today|this morning|this afternoon)"), (_, now) => whole(now, "day")],
  [pattern("(?:right now|currently|at the moment)"), (_, now) => upTo(now, 1, "hour")],
  [pattern("(?:ever|all time|on record)"), (_, now) => upTo(now, 10, "year")],
  [
    // "may" is a month only where a date can stand.
    pattern(`(?:(?<=\\b(?:in|during|for|since|from|to|and|of|last) )|(?!may\\b(?! \\d)))${MONTH}(?: (\\d{4}))?`),
    ([, name = "", year], now) => latest(MONTHS.findIndex((full) => full.startsWith(name)) + 1, year, "month", now),
  ],
  [pattern("(?:in|during|since) ((?:19|20)\\d\\d)"), ([, year], now) => whole(now.set({ year: Number(year) }), "year")],
];

/** The period that a question asks about, or else the last 30 days. Several periods give the span of them all. */
export function readWindow(question: string, now: DateTime): Window {
  let text = question
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/\bbetween (\d.{0,30}?) and (?=\d)/, "from $1 to ");
  const windows: Window[] = [];
  for (const date of datesIn(text, now)) {
    windows.push(date.window);
    text = text.replace(date.text, " ");
  }
  for (const [period, read] of PERIODS) {
    for (const match of text.matchAll(period)) windows.push(read(match, now));
    text = text.replace(period, " ");
  }
  const start = DateTime.min(...windows.map((window) => window.start));
  const end = DateTime.max(...windows.map((window) => window.end));
  if (!start || !end) return upTo(now, DEFAULT_DAYS, "day");
  const runsOn = /\bsince\b/i.test(question) || end > now;
  return { start, end: runsOn && start <= now ? now : end };
}

/** Named days: "3 November", "2026-11-03", "03/11/2026" (day first), "yesterday", "on Monday". */
function datesIn(text: string, now: DateTime): { text: string; window: Window }[] {
  const reference = { instant: now.toJSDate(), timezone: now.offset };
  return en.GB.parse(text, reference).flatMap((result) => {
    const days = [result.start, result.end ?? result.start].map((parts) => {
      const [year, month, day] = (["year", "month", "day"] as const).map((unit) => parts.get(unit) ?? undefined);
      const date = now.set({ year, month, day });
      if (parts.isCertain("year") || date.startOf("day") <= now) return date;
      // The question is about the past, so a day with no year is the latest such day.
      return date.minus(parts.isCertain("day") ? { year: 1 } : { week: 1 });
    });
    const named = result.start.isCertain("day") || result.start.isCertain("weekday");
    const relative = /\b(ago|now|night|hours?|hrs?|days?|weeks?|weekend|months?|years?|\d+ ?[hdm])\b/.test(result.text);
    const [first = now, last = now] = days.sort((a, b) => +a - +b);
    if (!named || relative) return [];
    return [{ text: result.text, window: { start: first.startOf("day"), end: last.endOf("day") } }];
  });
}

/** The window in plain words, such as "1 November 2026 to 30 November 2026". */
export function describeWindow({ start, end }: Window): string {
  const wholeDays = +start === +start.startOf("day") && +end === +end.endOf("day");
  const format = wholeDays ? "d MMMM yyyy" : "HH:mm 'on' d MMMM yyyy";
  return [...new Set([start, end].map((time) => time.toFormat(format, { locale: "en-GB" })))].join(" to ");
}
