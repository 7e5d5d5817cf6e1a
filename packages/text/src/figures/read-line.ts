import { MONTHS, WEEKDAYS } from "../en/calendar";
import { foreignFiguresAt } from "../foreign/figures";
import { foreignSentences } from "../language";
import type { Sentence, Token } from "../reading";
import { lowerAt, type Tokens, touches } from "../tokens";
import { codeAt, customCodeAt, digitCodeAt, runAt } from "./codes";
import { splitCompounds } from "./compounds";
import { datesAt } from "./dates";
import type { Figure, Line } from "./figure";
import type { Notation } from "./notation";
import { vulgarFraction } from "./numerals";
import { decadeAt, numericDatesAt, putsDayFirst } from "./numeric-dates";
import { joinRange, quantityAt } from "./quantities";
import { clockTime, NAMED_HOURS, shareZone, timeAt } from "./times";
import { AMOUNT_OPENERS } from "./worded-amounts";

/** The most figures that one text, or one string of evidence, may hold. */
export const MAX_FIGURES = 50_000;

/**
 * Finds the figures of some sentences, or gives up if there are too many.
 * Text and evidence are read alike, so the same words always compare equal.
 */
export function readLines(sentences: readonly Sentence[], given: Notation): Line[] | undefined {
  const notation = sentences.some((sentence) => putsDayFirst(sentence.tokens)) ? { ...given, dayFirst: true } : given;
  const lines: Line[] = [];
  let left = MAX_FIGURES;
  const foreign = foreignSentences(sentences);
  for (const sentence of sentences) {
    const line = readLine(sentence, foreign.has(sentence), notation, left);
    left -= line.figures.length;
    if (left < 0) return undefined;
    lines.push(line);
  }
  return lines;
}

function readLine(sentence: Sentence, isForeign: boolean, notation: Notation, limit: number): Line {
  const tokens = splitCompounds(sentence.tokens);
  const figures: Figure[] = [];
  for (let index = 0; index < tokens.length && figures.length <= limit; index++) {
    const custom = notation.identifiers.length > 0 ? customCodeAt(tokens, index, notation) : undefined;
    const found = custom ?? (isForeign ? foreignFiguresAt : figuresAt)(tokens, index, notation);
    if (!found) continue;
    for (const figure of Array.isArray(found) ? found : [found]) {
      const previous = figures.at(-1);
      joinRange(tokens, previous, figure);
      shareZone(previous, figure);
      figures.push(figure);
      // The "a month" of "$9 a month" has been read as part of the rate.
      index = Math.max(
        index,
        figure.kind === "quantity" && figure.unit?.per && /^an?$/.test(lowerAt(tokens, figure.to))
          ? figure.to
          : figure.to - 1,
      );
    }
  }
  return { sentence, tokens, figures, isForeign, stems: undefined };
}

const OPENING_WORDS = new Set([
  ...AMOUNT_OPENERS,
  "a",
  "an",
  ...MONTHS.keys(),
  ...WEEKDAYS.keys(),
  ...NAMED_HOURS.keys(),
]);

function figuresAt(tokens: Tokens, index: number, notation: Notation): Figure | Figure[] | undefined {
  const { kind, lower, text } = tokens[index] as Token;
  if (kind === "punct" || kind === "marker") return undefined;
  if (kind === "number") return digitFiguresAt(tokens, index, notation);
  if (kind === "symbol") return vulgarFraction(lower) ? quantityAt(tokens, index, notation) : undefined;
  if (kind !== "word") return codeAt(tokens, index);
  if (!OPENING_WORDS.has(lower)) return text.charCodeAt(1) < 91 ? codeAt(tokens, index) : undefined;
  if (AMOUNT_OPENERS.has(lower)) {
    return timeAt(tokens, index) ?? datesAt(tokens, index, notation) ?? quantityAt(tokens, index, notation);
  }
  if (lower === "a" || lower === "an") return quantityAt(tokens, index, notation);
  return NAMED_HOURS.has(lower) ? timeAt(tokens, index) : datesAt(tokens, index, notation);
}

const BEFORE_AN_HOUR = / (?:at|until)$|:\d\d (?:to|and|[-–])$/;

function digitFiguresAt(tokens: Tokens, index: number, notation: Notation): Figure | Figure[] {
  const other =
    numericDatesAt(tokens, index, notation.dayFirst) ??
    timeAt(tokens, index) ??
    datesAt(tokens, index, notation) ??
    decadeAt(tokens, index) ??
    digitCodeAt(tokens, index);
  if (other) return other;
  const found = quantityAt(tokens, index, notation);
  // A number cannot hold so many digits.
  if (!found || /^\d{16,}$/.test(lowerAt(tokens, index))) return runAt(tokens, index);
  const next = tokens[found.to];
  if (
    touches(tokens, found.to) &&
    !found.unit &&
    (next?.kind === "word" || next?.kind === "id") &&
    // "3x4" is a product, and "0x1F" a code.
    (next.lower !== "x" || found.value === 0)
  ) {
    return runAt(tokens, index);
  }
  // "503s" may be a plural, and "her 30s" an age.
  if (found.from === index && touches(tokens, index + 1) && tokens[index + 1]?.text === "s" && found.value >= 20) {
    found.alt ??= { ...found, unit: undefined, step: found.value % 10 === 0 && found.value < 100 ? 10 : 1 };
  }
  // "At 9" and the end of "9:15 to 11" may be times of day.
  const isHour = /^(?:1[0-2]|[1-9])$/.test(lowerAt(tokens, index)) && !found.unit;
  if (isHour && BEFORE_AN_HOUR.test(`${lowerAt(tokens, index - 2)} ${lowerAt(tokens, index - 1)}`))
    found.alt ??= { ...clockTime(index, index + 1, found.value * 60), eitherHalf: true };
  // "12B" may be a seat, and "4K" a screen.
  if (found.from === index && touches(tokens, index + 1) && /^[A-Z]$/.test(tokens[index + 1]?.text ?? "")) {
    found.alt ??= runAt(tokens, index);
  }
  return found;
}
