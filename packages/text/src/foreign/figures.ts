import { codeAt, digitCodeAt, runAt } from "../figures/codes";
import { type CalendarDate, type Figure, type Quantity, quantity } from "../figures/figure";
import type { Notation } from "../figures/notation";
import { digitsAt, tidy } from "../figures/numerals";
import { numericDatesAt } from "../figures/numeric-dates";
import { readPrefix } from "../figures/quantities";
import { clockTime, timeAt } from "../figures/times";
import { unitsAt } from "../figures/units";
import type { Token } from "../reading";
import { indexAfter, lowerAt, pastFillers, type Tokens, textOf, touches } from "../tokens";
import { monthsNamed, scalesNamed } from "./names";

/** Chinese, Japanese, Korean and Vietnamese number their months. */
const YEAR_FIRST = /^(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월](?: ?(\d\d?)(?= ?[日号號일]))?/;
const MONTH_NUMBERED = /^(\d\d?) tháng (\d\d?)(?:,? (?:năm )?(\d{4}))?/i;
const HOUR_AND_MINUTES = /^(\d\d?) ?(?:h|u|giờ|[時时点點시]) ?([0-5]?\d)(?![\d.,]\d|\d)/;
/** What may stand between the parts of a date: "12 de marzo de 2026", "1er mars", "2026 m. kovo 12". */
const BETWEEN = /^(?:[.,°-]|de|del|di|d|er|e|m|'|of)$/;
/** A unit that is written alike in every language. Any other word may mean something else. */
const SYMBOL = /^(?:[%$€£¥₹₩°]|k?[gml]|[cm]m|ml|mg|[kmgt]b|k?wh?|min)$/;
const BUDDHIST_ERA = 543;

/** Reads a figure of a sentence that is not English. Where languages differ, every reading is kept. */
export function foreignFiguresAt(tokens: Tokens, index: number, notation: Notation): Figure | Figure[] | undefined {
  const { kind, lower } = tokens[index] as Token;
  if (kind === "punct" || kind === "marker" || kind === "symbol") return undefined;
  if (kind !== "number") return codeAt(tokens, index);
  if (/^\d{16,}$/.test(lower)) return runAt(tokens, index);
  return (
    eitherOrder(numericDatesAt(tokens, index, true), numericDatesAt(tokens, index, false)) ??
    numberedDateAt(tokens, index) ??
    namedDateAt(tokens, index) ??
    clockAt(tokens, index) ??
    digitCodeAt(tokens, index) ??
    amountAt(tokens, index, notation) ??
    runAt(tokens, index)
  );
}

function eitherOrder(dayFirst: Figure[] | undefined, monthFirst: Figure[] | undefined): Figure[] | undefined {
  return dayFirst?.map((figure, at) => (figure.kind === "date" ? { ...figure, alt: monthFirst?.[at] } : figure));
}

/** The first reading, with the others behind it. */
function chained<Reading extends Figure>(readings: readonly Reading[]): Reading | undefined {
  return readings.reduceRight<Reading | undefined>((alt, reading) => ({ ...reading, alt }), undefined);
}

const numberOf = (digits: string | undefined) => (digits ? Number(digits) : undefined);

function numberedDateAt(tokens: Tokens, from: number): CalendarDate | undefined {
  const text = textOf(tokens, from, from + 7);
  const [first, ...parts] = YEAR_FIRST.exec(text) ?? [];
  const [last, ...reversed] = MONTH_NUMBERED.exec(text) ?? [];
  const [year, month, day] = (first ? parts : reversed.reverse()).map(numberOf);
  if (!month || month > 12) return undefined;
  // The mark of the month may run on into the next word.
  const length = (first ?? last ?? "").replace(/ ?[月월]$/, "").length;
  return { kind: "date", from, to: Math.max(from + 1, indexAfter(tokens, from, length)), year, month, day };
}

/** A day before a month's name and perhaps a year, or a year before a month's name and perhaps a day. */
function namedDateAt(tokens: Tokens, from: number): CalendarDate | undefined {
  const dayAt = (at: number) =>
    /^(?:0?[1-9]|[12]\d|3[01])$/.test(lowerAt(tokens, at)) ? Number(lowerAt(tokens, at)) : undefined;
  const yearAt = (at: number) => {
    const year = /^(?:1[89]|2[015])\d\d$/.test(lowerAt(tokens, at)) ? Number(lowerAt(tokens, at)) : undefined;
    return year && year > 2400 ? year - BUDDHIST_ERA : year;
  };
  const at = pastFillers(tokens, from + 1, BETWEEN);
  if (tokens[at]?.kind !== "word" || !(dayAt(from) ?? yearAt(from))) return undefined;
  const word = lowerAt(tokens, at).replace(/^d'|'.*/g, "");
  const next = pastFillers(tokens, at + 1, BETWEEN);
  const [day, year] = dayAt(from) ? [dayAt(from), yearAt(next)] : [dayAt(next), yearAt(from)];
  const to = day && year ? next + 1 : at + 1;
  const dates = monthsNamed(word).map((month): CalendarDate => ({ kind: "date", from, to, year, month, day }));
  // One language's name for a month may be another's word for something else.
  const plain = day && year ? [] : [quantity(from, from + 1, Number(lowerAt(tokens, from)))];
  const isSure = word.length > 3 || word > "\u0370";
  return dates.length > 0 ? (chained<Figure>(isSure ? dates : [...dates, ...plain]) as CalendarDate) : undefined;
}

function clockAt(tokens: Tokens, from: number): Figure | undefined {
  const [whole, hour, minute] = HOUR_AND_MINUTES.exec(textOf(tokens, from, from + 4)) ?? [];
  if (!whole || Number(hour) > 24) return lowerAt(tokens, from).includes(":") ? timeAt(tokens, from) : undefined;
  const to = Math.max(from + 1, indexAfter(tokens, from, whole.length));
  const minutes = Number(hour) * 60 + Number(minute);
  const length = { ...quantity(from, to, minutes), unit: { dimension: "time", factor: 60 } };
  return { ...clockTime(from, to, minutes), eitherHalf: Number(hour) <= 12, alt: length };
}

function amountAt(tokens: Tokens, from: number, notation: Notation): Figure | undefined {
  const next = tokens[from + 1];
  // Latin letters joined to digits make a code, unless they are a unit or an ending.
  if (touches(tokens, from + 1) && next && (next.kind === "id" || /^[A-Z]$/.test(next.text))) return undefined;
  const readings = [notation.decimalComma, !notation.decimalComma]
    .flatMap((decimalComma) => digitsAt(tokens, from, decimalComma) ?? [])
    .filter((found, at, all) => at === 0 || found.value !== all[0]?.value)
    .flatMap((found) => scaled(tokens, found));
  for (const found of readings) {
    readPrefix(tokens, found, notation.units);
    const word = lowerAt(tokens, found.to);
    const [[unit] = [], to = found.to] = unitsAt(tokens, found.to, notation.units) ?? [];
    if (!found.unit && unit && (SYMBOL.test(word) || unit.currency)) Object.assign(found, { unit, to });
    if (!found.unit && /^(?:1\d|20)\d\d$/.test(textOf(tokens, found.from, found.to))) found.form = "year";
  }
  // "17 Uhr", "a las 9" and "klo 14.30" are times of day.
  const [, hour, minute = 0] = /^([01]?\d|2[0-4])(?:\.([0-5]\d))?$/.exec(lowerAt(tokens, from)) ?? [];
  const time = hour && !readings[0]?.unit ? clockTime(from, from + 1, Number(hour) * 60 + Number(minute)) : undefined;
  return chained<Figure>(time ? [...readings, { ...time, eitherHalf: Number(hour) <= 12 }] : readings);
}

/** An amount times each scale that the next word can name, and then the amount alone, as the word may name none. */
function scaled(tokens: Tokens, found: Quantity): Quantity[] {
  const word = tokens[found.to]?.kind === "word" ? lowerAt(tokens, found.to) : "";
  const isUnspaced = word > "\u2e80";
  const multiples = (word === "" ? [] : scalesNamed(isUnspaced ? word.charAt(0) : word)).map((scale): Quantity => {
    // "3万5000" is one number.
    const rest =
      isUnspaced && touches(tokens, found.to + 1) && word.length === 1 ? Number(lowerAt(tokens, found.to + 1)) : 0;
    const step = rest > 0 ? 1 : found.step * scale;
    return { ...found, value: tidy(found.value * scale) + (rest || 0), step, to: found.to + (rest > 0 ? 2 : 1) };
  });
  return isUnspaced && multiples.length > 0 ? multiples : [...multiples, found];
}
