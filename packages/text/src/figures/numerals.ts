import { CARDINALS, ORDINALS, SCALES } from "../en/numbers";
import { lowerAt, pastHyphen, type Tokens, touches } from "../tokens";
import { type Quantity, quantity } from "./figure";

/** The denominator that a word such as "thirds" names. */
export function denominatorOf(word: string): number | undefined {
  const singular = word.replace(/s$/, "");
  if (singular === "half") return 2;
  const value = singular === "quarter" ? 4 : ORDINALS.get(singular);
  return value !== undefined && value > 2 && value <= 10 ? value : undefined;
}

const GROUPED_BY_COMMA = /^[1-9]\d{0,2}(?:,\d\d){0,6}(?:,\d{3}){1,8}(?:\.\d+)?$/;
const GROUPED_BY_POINT = /^[1-9]\d{0,2}(?:\.\d{3}){1,8}(?:,\d+)?$/;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads digits in any convention. Only "1.234" and "1,234" need the locale. */
function parseDigits(text: string, decimalComma: boolean): { value: number; step: number } | undefined {
  if (text.length > 40) return undefined;
  if (/^\d+$/.test(text)) return { value: Number(text), step: 1 };
  let plain = text;
  if (AMBIGUOUS.test(text)) plain = text.replace(decimalComma ? "." : ",", "").replace(",", ".");
  else if (GROUPED_BY_COMMA.test(text)) plain = text.replaceAll(",", "");
  else if (GROUPED_BY_POINT.test(text)) plain = text.replaceAll(".", "").replace(",", ".");
  else plain = text.replace(",", ".");
  const value = Number(plain);
  const point = plain.indexOf(".");
  return Number.isNaN(value) ? undefined : { value, step: point < 0 ? 1 : 10 ** (point + 1 - plain.length) };
}

/** Removes the noise of binary arithmetic, so that 2.4 × 1e6 is 2400000. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(13));
}

/** The value of a character such as "¾". */
export function vulgarFraction(character: string): number | undefined {
  if (character.length !== 1 || character < "¼") return undefined;
  const [above, below] = character.normalize("NFKC").split("⁄");
  return below ? Number(above) / Number(below) : undefined;
}

export function digitsAt(tokens: Tokens, from: number, decimalComma: boolean): Quantity | undefined {
  let text = lowerAt(tokens, from);
  let to = from + 1;
  // "48 200" and "1'250" group their thousands.
  while (to - from < 9 && /^[1-9]\d{0,2}(?:\d{3})*$/.test(text) && (to > from + 1 || text.length < 4)) {
    const next = lowerAt(tokens, to) === "'" && touches(tokens, to + 1) ? to + 1 : to;
    if (tokens[next]?.gap === "\n" || !/^\d{3}(?:[.,]\d\d?)?$/.test(lowerAt(tokens, next))) break;
    text += lowerAt(tokens, next);
    to = next + 1;
  }
  const bareDecimal = lowerAt(tokens, from - 1) === "." && touches(tokens, from) && !touches(tokens, from - 1);
  const parsed = parseDigits(bareDecimal ? `0.${text}` : text, decimalComma);
  if (!parsed) return undefined;
  const found = quantity(bareDecimal ? from - 1 : from, to, parsed.value, parsed.step);
  const suffix = touches(tokens, to) ? lowerAt(tokens, to) : "";
  const fraction = vulgarFraction(lowerAt(tokens, to));
  if (fraction) return quantity(from, to + 1, parsed.value + fraction, 0.01);
  if (/^(?:st|nd|rd|th)$/.test(suffix)) return quantity(from, to + 1, parsed.value, 1, "ordinal");
  if (!/^e-?\d\d?$/.test(suffix) || !/^\d(?:\.\d+)?$/.test(text)) return found;
  return quantity(from, to + 1, Number(text + suffix), Number(`1${suffix}`) * parsed.step);
}

/** Reads "two hundred and fifty", "twenty-first", "a dozen" or "three point five". */
export function numberWordsAt(tokens: Tokens, from: number): Quantity | undefined {
  let total = 0;
  let group = 0;
  let step = 1;
  let to = from;
  // What may still be added: after "twenty", only something under ten.
  let room = Number.POSITIVE_INFINITY;
  let ordinal = false;
  for (let at = from; !ordinal && at < from + 24; ) {
    const word = lowerAt(tokens, at);
    const small = CARDINALS.get(word) ?? ORDINALS.get(word);
    const scale = SCALES.get(word);
    if (small !== undefined && small < room) {
      ordinal = ORDINALS.has(word);
      // "A thirty second wait" is a duration.
      if (word === "second" && at > from && !touches(tokens, at)) {
        ordinal = false;
        break;
      }
      group += small;
      room = small >= 20 ? 10 : 0;
      step = 1;
    } else if (scale !== undefined && (at === from || group > 0)) {
      group = (group || 1) * scale;
      if (scale > 100) [total, group] = [total + group, 0];
      room = scale === 12 ? 0 : scale;
      step = scale <= 100 ? 1 : scale;
    } else break;
    to = at + 1;
    at = scale && lowerAt(tokens, to) === "and" ? to + 1 : pastHyphen(tokens, to);
  }
  if (to === from) return undefined;
  const decimal = lowerAt(tokens, to) === "point" ? CARDINALS.get(lowerAt(tokens, to + 1)) : undefined;
  const found =
    decimal === undefined
      ? quantity(from, to, total + group, step, ordinal ? "ordinal" : "words")
      : quantity(from, to + 2, total + group + decimal / 10, 0.1, "words");
  found.spelt = true;
  return found;
}
