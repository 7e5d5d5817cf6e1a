const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const DAY = 86_400_000;
const ISO_DATE = /\b\d{4}-\d\d-\d\d/g;

const DAYS_IN = new Map(
  Object.entries({ min: 1 / 1440, h: 1 / 24, d: 1, nig: 1, w: 7, mo: 30, q: 91, y: 365, dec: 3650 }),
);
const UNIT = "(min(?:ute)?|h(?:our|r)?|d(?:ay)?|night|w(?:eek|k)?|mo(?:nth)?|quarter|y(?:ear|r)?|decade)s?";
const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const LENGTH = new RegExp(
  `(?:\\b(\\d{1,6}) ?|\\b(${COUNTS.join("|")}|few|several|couple of|this|last|past|next|previous|current|all|a|the whole|the entire) )${UNIT}\\b`,
);

/** The length in days of the period that some words name, such as "7d", "the past six months" or "this year". */
export function daysIn(words: string): number | undefined {
  const text = words.slice(0, 400).toLowerCase().replace(/[_-]/g, " ");
  const [, digits, word = "", unit] = LENGTH.exec(text) ?? [];
  if (unit === undefined)
    return /\b(?:today|tonight|tomorrow|yesterday)\b/.test(text)
      ? 1
      : /\b(?:ytd|year to date)\b/.test(text)
        ? 365
        : undefined;
  const days = [...DAYS_IN].findLast(([start]) => unit.startsWith(start))?.[1] ?? 1;
  return (
    days * (digits ? Number(digits) : /^(?:few|several|couple)/.test(word) ? 3 : Math.max(1, COUNTS.indexOf(word) + 1))
  );
}

/** The ISO dates in a text, as days since 1970. */
export function datesIn(text: string): number[] {
  return (text.slice(0, 400).match(ISO_DATE) ?? []).map((date) => Date.parse(date) / DAY).filter(Number.isFinite);
}

export function dateOf(day: number): Date {
  return new Date(day * DAY);
}

/** The names by which a reply may speak of the ISO dates in a value. */
export function calendarWords(value: string): string {
  return datesIn(value)
    .map(dateOf)
    .map((date) => `${MONTHS[date.getUTCMonth()]} ${WEEKDAYS[date.getUTCDay()]}`)
    .join(" ");
}

export const CALENDAR_WORDS = [...MONTHS, ...WEEKDAYS].join(" ");

export function monthNumber(word: string): number {
  return MONTHS.indexOf(word);
}
