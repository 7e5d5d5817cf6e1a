import { en } from "chrono-node";
import { type DateTime, Info } from "luxon";
import { WEEKDAYS as WEEKDAY_NAMES } from "../english";
import { allRecords, whole } from "../history/window";
import { DAY_SHIFT } from "../plant";
import { type CalendarUnit, type Meaning, type Relation, type Rule, rule } from "./terms";

const MONTHS = Info.months("long", { locale: "en" }).map((month) => month.toLowerCase());
const WEEKDAYS = WEEKDAY_NAMES.map((day) => day.toLowerCase());
const MONTH = `(?:${MONTHS.join("|")}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`;
const WEEKDAY = `(${WEEKDAYS.join("|")})`;
const YEAR = "(?:19[7-9]|20\\d)\\d";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const COUNT = "([1-9]\\d{0,2}|(?:an?|(?:a )?few|(?:a )?couple(?: of)?)(?= ))";
const UNIT = "(hour|hr|h|day|d|week|wk|fortnight|month|quarter|year)s?";
const SHORT_UNITS: Record<string, CalendarUnit> = { hr: "hour", h: "hour", d: "day", wk: "week", fortnight: "week" };

const calendar = (time: DateTime, unit: CalendarUnit): Meaning => ({ kind: "span", window: whole(time, unit), unit });
const between = (start: DateTime, end: DateTime): Meaning => ({ kind: "span", window: { start, end } });
const unitOf = (word = "") => SHORT_UNITS[word] ?? (word as CalendarUnit);

function lengthOf(count = "a", unit = "") {
  const number = Number(count) || (count.includes("few") ? 3 : count.includes("couple") ? 2 : 1);
  return { [unitOf(unit)]: unit === "fortnight" ? 2 * number : number };
}

/** The month of the given year, or else the latest one of that name that has begun. */
function monthOf(month: number, year: string | undefined, now: DateTime): DateTime {
  const first = now.startOf("month").set({ month });
  if (year?.endsWith("year")) return first.minus({ year: year.startsWith("last") ? 1 : 0 });
  return year ? first.set({ year: Number(year) }) : first.minus({ year: first > now ? 1 : 0 });
}

const monthNumber = (name = "") => MONTHS.findIndex((full) => full.startsWith(name)) + 1;

/** A written date, day first. The question is about the past, so one with no year is the latest such day. */
function dateOf(text: string, now: DateTime): DateTime | undefined {
  const [parts] = en.GB.parse(text, { instant: now.toJSDate(), timezone: now.offset }).map(({ start }) => start);
  if (!parts?.isCertain("day")) return undefined;
  const [year, month, day] = (["year", "month", "day"] as const).map((unit) => parts.get(unit) ?? undefined);
  const date = now.startOf("day").set({ year: parts.isCertain("year") ? year : now.year, month, day });
  return parts.isCertain("year") || date <= now ? date : date.minus({ year: 1 });
}

function dayRange(from: string, to: string, now: DateTime): Meaning | undefined {
  const [first, last] = [dateOf(from, now), dateOf(to, now)];
  return first && last && first <= last ? between(first, last.endOf("day")) : undefined;
}

const dayOf = (date: DateTime | undefined) => date && calendar(date, "day");

const DAYS: Rule[] = [
  rule("today", (_, now) => calendar(now, "day")),
  rule("(day before )?yesterday", ([, before], now) => calendar(now.minus({ day: before ? 2 : 1 }), "day")),
  rule(`(last |this )?${WEEKDAY}( (?:of )?last week)?`, ([, which, name = "", lastWeek], now) => {
    const day = now.startOf("week").plus({ day: WEEKDAYS.indexOf(name) });
    const isEarlier = lastWeek || (which !== "this " && day > now) || (which === "last " && day.hasSame(now, "day"));
    return calendar(day.minus({ week: isEarlier ? 1 : 0 }), "day");
  }),
  rule(
    `(?:${DAY} (?:of )?${MONTH}|${MONTH} (?:the )?${DAY})(?:,? ${YEAR})?|${YEAR}-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?(?:/(?:${YEAR}|\\d\\d))?`,
    ([text = ""], now) => dayOf(dateOf(text.replace("the ", ""), now)),
  ),
  rule(`(?<=the )(\\d{1,2})(?:st|nd|rd|th)(?!.*\\b${MONTH}\\b)`, ([, day], now) => {
    const date = now.minus({ month: Number(day) > now.day ? 1 : 0 }).set({ day: Number(day) });
    return dayOf(date.day === Number(day) ? date : undefined);
  }),
  rule(
    `(?:between (?:the )?(${DAY}) and|(?:from (?:the )?)?(${DAY}) ?(?:to|-|until)) ?(?:the )?(${DAY}) (?:of )?(${MONTH}(?: ${YEAR})?)`,
    ([, first, from = first, to, month], now) => dayRange(`${from} ${month}`, `${to} ${month}`, now),
  ),
  rule(`(?:between |from )?(${MONTH}) (${DAY}) ?(?:to|-|(?<=between .*)and) ?(${DAY})`, ([, month, from, to], now) =>
    dayRange(`${from} ${month}`, `${to} ${month}`, now),
  ),
  rule("christmas eve", (_, now) => dayOf(dateOf("24 December", now))),
  rule("(?<!over )(?:christmas|xmas)(?: day)?", (_, now) => dayOf(dateOf("25 December", now))),
  rule("boxing day", (_, now) => dayOf(dateOf("26 December", now))),
];

const PERIODS: Rule[] = [
  // A bare "for 3 hours" or "in a day" is as often a length or a rate, and so is not read.
  rule(`(?:within the )?(?:last|past) ${COUNT} ?${UNIT}`, ([, count, unit], now) =>
    between(now.minus(lengthOf(count, unit)), now),
  ),
  rule(`(?:within the last|(?<=(?:in|over|for|during) the )last|past) ${UNIT}|last (fortnight|hour)`, (match, now) =>
    between(now.minus(lengthOf("a", match[1] ?? match[2])), now),
  ),
  rule("(this|current|last) (week|month|quarter|year)", ([, which, unit], now) =>
    calendar(now.minus({ [unitOf(unit)]: which === "last" ? 1 : 0 }), unitOf(unit)),
  ),
  rule("(week|month|year) to date|(?<=(?:start|beginning) of the )(day|week|month|year)|ytd", (match, now) =>
    calendar(now, unitOf(match[1] ?? match[2] ?? "year")),
  ),
  rule("(week|month) before last", ([, unit], now) => calendar(now.minus(lengthOf("2", unit)), unitOf(unit))),
  rule(
    "(?:previous|prior) (day|week|month|quarter|year)|(day|week|month|year) before(?=\\W*$| that)(?: that)?",
    (match) => ({
      kind: "prior",
      unit: unitOf(match[1] ?? match[2]),
    }),
  ),
  rule("(?<=this (?:week|month|quarter|year) .*(?:than|vs|versus|with|to) )last(?=\\W*$)", { kind: "prior" }),
  rule(`(?:previous|prior) ${COUNT} ${UNIT}|${COUNT} ${UNIT} before(?=\\W*$| that)(?: that)?`, (match) => ({
    kind: "prior",
    length: lengthOf(match[1] ?? match[3], match[2] ?? match[4]),
  })),
  rule(`${COUNT} ${UNIT} ago`, ([, count, unit], now) => {
    const then = now.minus(lengthOf(count, unit));
    if (unitOf(unit) === "hour") return between(then, then);
    if (unitOf(unit) !== "week") return calendar(then, unitOf(unit));
    // "Two weeks ago" may be a day or a week.
    return then.plus({ week: 1 }) < now ? undefined : calendar(then, "day");
  }),
  rule("this time (yesterday|last week)", ([, when], now) => {
    const then = now.minus({ day: when === "yesterday" ? 1 : 7 });
    return between(then, then);
  }),
  rule(
    `week (?:of|commencing|beginning|starting) (?:the )?(${DAY} (?:of )?${MONTH}|${MONTH} ${DAY})`,
    ([, text = ""], now) => {
      const start = dateOf(text, now);
      return start && between(start, start.plus({ day: 6 }).endOf("day"));
    },
  ),
  rule("(last |this )?weekend", ([, which], now) => {
    const isEarlier = which === "last " && now.weekday > 5;
    const saturday = now.minus({ day: ((now.weekday + 1) % 7) + (isEarlier ? 7 : 0) }).startOf("day");
    return between(saturday, saturday.plus({ day: 1 }).endOf("day"));
  }),
  rule(`q([1-4])(?: (${YEAR}))?`, ([, quarter, year], now) =>
    calendar(monthOf(3 * Number(quarter) - 2, year, now), "quarter"),
  ),
  rule(
    `(?:month of )?(last )?(?!may (?:i|we)\\b)(${MONTH})(?: (${YEAR}|(?:last|this) year))?`,
    ([, last, name, year], now) => {
      const month = monthOf(monthNumber(name), year, now);
      return calendar(month.minus({ year: last && month.hasSame(now, "month") ? 1 : 0 }), "month");
    },
  ),
  rule(`(first|last) week (?:of|in) (${MONTH})(?: (${YEAR}))?`, ([, end, name, year], now) => {
    const month = whole(monthOf(monthNumber(name), year, now), "month");
    return end === "first"
      ? between(month.start, month.start.plus({ day: 6 }).endOf("day"))
      : between(month.end.minus({ day: 6 }).startOf("day"), month.end);
  }),
  rule(`(?<=(?:in|during|since|for|of|before) )${YEAR}`, ([year], now) =>
    calendar(now.set({ year: Number(year) }), "year"),
  ),
  rule("(?:of )?all time|on record|since records began", (_, now) => ({ kind: "span", window: allRecords(now) })),
  rule("recently|lately|recent", (_, now) => between(now.minus({ day: 7 }), now)),
];

const hours = (from: number, to: number, recurs = false): Meaning => ({
  kind: "time",
  from: from * 60,
  to: to * 60,
  recurs,
});
const PARTS_OF_DAY: Record<string, [number, number]> = {
  morning: [0, 12],
  afternoon: [12, 18],
  evening: [18, 24],
  night: [DAY_SHIFT.to, 24 + DAY_SHIFT.from],
  day: [DAY_SHIFT.from, DAY_SHIFT.to],
};
const partOfDay = (name: string, recurs = false) => hours(...(PARTS_OF_DAY[name] ?? [0, 24]), recurs);

function clock(hour: number, minute: number, half: string | undefined): Meaning | undefined {
  if (minute > 59 || hour > (half ? 12 : 24)) return undefined;
  const minutes = (half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 60 + minute;
  return { kind: "time", from: minutes, to: minutes };
}

function shift(now: DateTime, back: number): Meaning {
  const changes = [-2, -1, 0, 1].flatMap((day) =>
    [DAY_SHIFT.from, DAY_SHIFT.to].map((hour) => now.startOf("day").plus({ day }).set({ hour })),
  );
  const index = changes.findLastIndex((change) => change <= now) - back;
  const [start = now, next = now] = changes.slice(index);
  return between(start, next.minus(1));
}

const TIMES: Rule[] = [
  rule("right now|now|currently|current|at the (?:moment|minute)|at present|present|presently|live", { kind: "now" }),
  rule("(\\d{1,2})(?:[:.](\\d\\d))? ?(am|pm)|(\\d{1,2}):(\\d\\d)", (match) =>
    clock(Number(match[1] ?? match[4]), Number(match[2] ?? match[5] ?? 0), match[3]),
  ),
  rule("(?<=(?:at|since|from|to|between|and|before|after|until) )(0\\d)(\\d\\d)(?: ?h(?:ou)?rs)?", ([, hour, minute]) =>
    clock(Number(hour), Number(minute), undefined),
  ),
  rule("noon|midday", hours(12, 12)),
  rule("midnight", hours(0, 0)),
  rule("this (morning|afternoon|evening)|tonight", ([, name = "evening"], now) => [
    calendar(now, "day"),
    partOfDay(name),
  ]),
  rule("last night(?: shift)?", (_, now) => [calendar(now.minus({ day: 1 }), "day"), partOfDay("night")]),
  rule("(morning|afternoon|evening|night)(s)?", ([, name = "", plural]) => partOfDay(name, Boolean(plural))),
  rule("at night|night ?time", partOfDay("night", true)),
  rule("day ?time|during the day", partOfDay("day", true)),
  rule("overnight", partOfDay("night")),
  rule("(?:the last )?(day|night) ?shift(s)?", ([, name = "", plural]) => partOfDay(name, Boolean(plural))),
  rule("(this|my|current|last|previous) shift", ([, which], now) =>
    shift(now, which === "last" || which === "previous" ? 1 : 0),
  ),
  rule("weekends", { kind: "weekdays", days: [6, 7] }),
  rule("weekdays", { kind: "weekdays", days: [1, 2, 3, 4, 5] }),
  rule(`${WEEKDAY}s`, ([, name = ""]) => ({ kind: "weekdays", days: [WEEKDAYS.indexOf(name) + 1] })),
];

const RELATIONS: Record<Relation, string> = {
  since: "since(?: the (?:start|beginning) of)?|from the (?:start|beginning) of",
  after: "after|since the end of",
  before: "before|prior to",
  until: "(?:until|till|up to)(?: the end of)?|through the end of",
  from: "from",
  between: "between",
  to: "to|through",
};

/** Words of time. chrono reads "last week" as one day, so it is given written dates alone. */
export const CALENDAR: Rule[] = [
  ...DAYS,
  ...PERIODS,
  ...TIMES,
  ...(Object.entries(RELATIONS) as [Relation, string][]).map(([relation, words]) =>
    rule(words, { kind: "relation", relation }),
  ),
];
