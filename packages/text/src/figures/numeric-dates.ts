import { WEEKDAYS } from "../en/calendar";
import { indexAfter, lowerAt, type Tokens, textOf, touches } from "../tokens";
import { wordSet } from "../word-set";
import { fullYear } from "./dates";
import { type CalendarDate, type Figure, quantity } from "./figure";
import { clockTime } from "./times";

/** Only a stamp with a `T` may leave its separators out, as iCalendar's `20260515T100000Z` does. */
const ISO =
  /^(\d{4})(?:[-/.]|(?=\d{4}T))(\d\d?)(?:[-/.]|(?=\d\dT))(\d\d?)(?:[T ]([0-2]\d)(?::|(?<=T..))([0-5]\d)(?:(?::|(?<=T....))(\d\d)(?:\.\d{1,9})?)?(?! ?[ap]\.?m)(Z| UTC|[+-]\d\d:?\d\d(?![:\d]))?)?(?!\d)/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?![\d-])/;
const DAY_AND_MONTH = /^(\d\d?)\/(\d\d?|\d{4})(?![\d/])/;
const YEAR_AND_MONTH = /^((?:19|20)\d\d)[-/](\d\d)(?![\d-])/;
const BEFORE_A_DATE = wordSet("on by from until through since due before after dated expires");

function date(from: number, to: number, year?: number, month = 0, day?: number): CalendarDate | undefined {
  const valid = to >= 0 && month >= 1 && month <= 12 && (day === undefined || (day >= 1 && day <= 31));
  return valid ? { kind: "date", from, to, year, month, day } : undefined;
}

/** The date, and perhaps the time, of an ISO timestamp that opens `text`, with its length. */
export function readTimestamp(text: string, from = 0, to = 0): [Figure[], number] | undefined {
  const [whole, year, month, day, hour, minute, second, zone] = ISO.exec(text) ?? [];
  const found = whole && date(from, to, Number(year), Number(month), Number(day));
  if (!whole || !found) return undefined;
  if (!hour) return [[found], whole.length];
  const minutes = Number(hour) * 60 + Number(minute);
  return [[found, clockTime(from, to, minutes, second ? Number(second) : undefined, offsetOf(zone))], whole.length];
}

function offsetOf(zone: string | undefined): number | undefined {
  if (zone === undefined || !/\d/.test(zone)) return zone ? 0 : undefined;
  return (zone[0] === "-" ? -1 : 1) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(-2)));
}

/** Reads a date in digits. Only when both "03" and "04" could be the month does the locale decide. */
export function numericDatesAt(tokens: Tokens, from: number, dayFirst: boolean): Figure[] | undefined {
  const joined = touches(tokens, from + 1) && /^[-/]$/.test(lowerAt(tokens, from + 1));
  if (!joined && lowerAt(tokens, from).length < 8) return undefined;
  const text = textOf(tokens, from, from + 14);
  const end = (match: string) => indexAfter(tokens, from, match.length);
  const ordered = (match: string, one: number, two: number, year?: number) => {
    const swap = one > 12 || (dayFirst && two <= 12);
    const found = end(match) < 0 ? undefined : date(from, end(match), year, swap ? two : one, swap ? one : two);
    return found && [found];
  };

  const [stamp, length = 0] = readTimestamp(text, from) ?? [];
  const stampEnd = indexAfter(tokens, from, length);
  if (stamp && stampEnd > 0) return stamp.map((figure) => ({ ...figure, to: stampEnd }));
  const full = YEAR_LAST.exec(text);
  // Nobody puts the month first between full stops.
  const dotted =
    full?.[2] === "." &&
    full[4]?.length === 4 &&
    date(from, end(full[0]), Number(full[4]), Number(full[3]), Number(full[1]));
  if (dotted) return [dotted];
  if (full && (full[2] === "/" || full[4]?.length === 4)) {
    return ordered(full[0], Number(full[1]), Number(full[3]), fullYear(Number(full[4])));
  }
  const [month, year = "", number = ""] = YEAR_AND_MONTH.exec(text) ?? [];
  if (month && end(month) > 0) return monthOrSeason(from, end(month), Number(year), Number(number));
  const [short, one = "", two = ""] = DAY_AND_MONTH.exec(text) ?? [];
  if (!short) return undefined;
  const monthOfYear = two.length === 4 && two > "19" && date(from, end(short), Number(two), Number(one));
  if (monthOfYear) return [monthOfYear];
  const before = lowerAt(tokens, lowerAt(tokens, from - 1) === "," ? from - 2 : from - 1);
  const isDate = one.startsWith("0") || two.startsWith("0") || BEFORE_A_DATE.has(before) || WEEKDAYS.has(before);
  return isDate ? ordered(short, Number(one), Number(two)) : undefined;
}

/** "2007-08" is a season, and also a month. */
function monthOrSeason(from: number, to: number, year: number, number: number): Figure[] | undefined {
  const month = date(from, to, year, number);
  if ((year + 1) % 100 !== number) return month && [month];
  return [year, year + 1].map((value) => ({ ...quantity(from, to, value, 1, "year"), alt: month }));
}

/** Reads "1990s" and "'90s". */
export function decadeAt(tokens: Tokens, from: number): CalendarDate | undefined {
  const word = lowerAt(tokens, from);
  const plural = lowerAt(tokens, from + 1) === "'" ? from + 2 : from + 1;
  if (lowerAt(tokens, plural) !== "s" || !/^(?:1\d|20)?\d0$/.test(word)) return undefined;
  if (word.length === 2 && !/^(?:'|the|early|late|-|and)$/.test(lowerAt(tokens, from - 1))) return undefined;
  return {
    kind: "date",
    from,
    to: plural + 1,
    decade: word.length === 2 && word > "20" ? 1900 + +word : fullYear(+word),
  };
}

/** A date such as 14/06/2024 shows how its writer means 12/07/2024. */
export function putsDayFirst(tokens: Tokens): boolean {
  return tokens.some(
    (token, at) =>
      token.text === "/" &&
      lowerAt(tokens, at + 2) === "/" &&
      /^(?:1[3-9]|2\d|3[01])\/(?:0?\d|1[0-2])\/\d{4}$/.test(textOf(tokens, at - 1, at + 4)),
  );
}
