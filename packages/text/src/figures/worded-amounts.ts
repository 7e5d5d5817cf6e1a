import { NUMBER_WORDS, SCALES } from "../en/numbers";
import { lowerAt, pastHyphen, type Tokens } from "../tokens";
import { wordSet } from "../word-set";
import { type Quantity, quantity } from "./figure";
import { nounsAfter } from "./modifiers";
import { denominatorOf, numberWordsAt, vulgarFraction } from "./numerals";
import type { UnitTable } from "./units";

const MULTIPLES = new Map(
  Object.entries({ twice: 2, double: 2, doubled: 2, thrice: 3, triple: 3, tripled: 3, trebled: 3, quadrupled: 4 }),
);
export const AMOUNT_OPENERS: ReadonlySet<string> = new Set([
  ...NUMBER_WORDS,
  ...MULTIPLES.keys(),
  ...wordSet("half quarter dozens hundreds thousands millions billions"),
]);
const NAMES_A_PERIOD = wordSet("first second last latter other the each either back front his her their");

/** Reads an amount written in words: a number, a fraction, a multiple or a vague size. */
export function wordedAmountAt(tokens: Tokens, from: number, units: UnitTable): Quantity | undefined {
  const word = lowerAt(tokens, from);
  const before = lowerAt(tokens, from - 1);
  const after = lowerAt(tokens, from + 1);
  const spelt = (start: number, to: number, value: number, form: Quantity["form"], step = 1) => ({
    ...quantity(start, to, value, step, form),
    spelt: true,
  });

  if (word === "a" || word === "an") {
    const isPeriod = after.length > 2 && after !== "second" && units.get(after)?.[0]?.dimension === "time";
    // "A day pass" is no length of time.
    const [noun] = nounsAfter(tokens, from + 2);
    return isPeriod && (!noun || /^(?:later|earlier|long|old|away)$|ing$/.test(noun))
      ? spelt(from, from + 1, 1, "words")
      : undefined;
  }
  const multiple = MULTIPLES.get(word);
  if (multiple) {
    const isAdjective = word.endsWith("le") && !/^(?:the|that|what|its|their|last)$/.test(after);
    return isAdjective ? undefined : spelt(from, from + 1, multiple, "multiple");
  }
  const size = word.endsWith("s") ? SCALES.get(word.slice(0, -1)) : undefined;
  if (size) return spelt(from, from + 1, size, "vague");
  const character = vulgarFraction(word);
  if (character) return quantity(from, from + 1, character, 0.01);

  const article = before === "a" || before === "an";
  if (word === "half" && !NAMES_A_PERIOD.has(before)) {
    const next = after === "a" || after === "an" ? from + 2 : pastHyphen(tokens, from + 1);
    const measured = lowerAt(tokens, next);
    if (SCALES.has(measured) || units.get(measured)?.length) return spelt(from, next, 0.5, "words", 0.1);
    const isShare = /^(?:of|the|than|over|under|nearly|almost|about|roughly|around|by|in)$/;
    return isShare.test(before) || /^(?:of|the|as)$/.test(after) ? spelt(from, from + 1, 0.5, "fraction") : undefined;
  }
  const part = article ? denominatorOf(word) : undefined;
  if (part && (after === "of" || /^(?:by|than|about|nearly|almost|roughly|around)$/.test(lowerAt(tokens, from - 2)))) {
    return spelt(from - 1, from + 1, 1 / part, "fraction");
  }

  const found = numberWordsAt(tokens, from);
  if (!found || found.form === "ordinal") return found;
  if (SCALES.has(word)) return scaleAlone(tokens, found);
  const next = pastHyphen(tokens, found.to);
  const denominator = denominatorOf(lowerAt(tokens, next));
  const isFraction =
    next > found.to ||
    lowerAt(tokens, next + 1) === "of" ||
    (lowerAt(tokens, next).endsWith("s") && (denominator !== 4 || from === 0));
  if (denominator && found.value < denominator && isFraction) {
    return spelt(from, next + 1, found.value / denominator, "fraction");
  }
  return found;
}

/** "A dozen", "a couple hundred" and "several thousand". */
function scaleAlone(tokens: Tokens, found: Quantity): Quantity {
  const at = lowerAt(tokens, found.from - 1) === "of" ? found.from - 2 : found.from - 1;
  const before = lowerAt(tokens, at);
  if (before === "couple")
    return { ...found, from: lowerAt(tokens, at - 1) === "a" ? at - 1 : at, value: found.value * 2, hedge: "about" };
  if (/^(?:few|several|many)$/.test(before)) return { ...found, from: at, form: "vague" };
  return before === "a" ? { ...found, from: at } : found;
}
