import { plainWords } from "../evidence/corpus";
import type { Fact, Place } from "../evidence/place";
import { addressKey, codeKey } from "../figures/codes";
import type { Code, Quantity } from "../figures/figure";
import { isNumberWord } from "../figures/numerals";
import { lowerAt, pastHyphen, textOf } from "../figures/tokens";
import { type Claim, type Inquiry, spend } from "./claim";

/** A search of the corpus reads this many characters in the time of one other step. */
export const CHARACTERS_PER_STEP = 500;

export function* factsForCode({ kind, text }: Code, inquiry: Inquiry): Generator<Fact> {
  const { evidence } = inquiry;
  if (kind !== "identifier") {
    return yield* evidence.addresses.get(addressKey(kind === "email" ? text.toLowerCase() : text)) ?? [];
  }
  const key = codeKey(text.replace(/^tel:/, ""));
  yield* evidence.codes.get(key) ?? [];
  if (/^[\d.]+$/.test(key)) yield* evidence.numbers.exactly(Number(key));
  // The evidence may hold it inside a longer code or an address, or with other spacing.
  yield* factsForWords(plainWords(text), inquiry);
  if (/^u\d\ds?$/.test(key)) yield* factsForWords(` under ${key.slice(1, 3)} `, inquiry);

  const isHash = /^[\da-f]{7,}$/.test(key) && /[a-f]/.test(key);
  const isPhone = /^\d{7,}$/.test(key);
  if ((!isHash && !isPhone) || !spend(inquiry, evidence.codes.size / 10)) return;
  for (const [known, facts] of evidence.codes) {
    // A phone number may gain or lose its country code.
    const samePhone =
      /^\d{9,}$/.test(known) && (known.endsWith(key.replace(/^0/, "")) || key.endsWith(known.replace(/^0/, "")));
    if (isHash ? known.startsWith(key) : samePhone) yield* facts;
  }
}

/** The last digits of a longer number, as in "the card ending in 4242". */
export function* factsForEnding(digits: string, inquiry: Inquiry): Generator<Fact> {
  if (!spend(inquiry, inquiry.evidence.codes.size / 10)) return;
  for (const [known, facts] of inquiry.evidence.codes) if (known.endsWith(digits)) yield* facts;
}

export function* factsForWords(words: string, inquiry: Inquiry): Generator<Fact> {
  const { corpus } = inquiry.evidence;
  if (!spend(inquiry, corpus.size / CHARACTERS_PER_STEP)) return;
  for (const { place } of corpus.occurrences(words)) yield wordsAt(place);
}

const ROMAN = "i ii iii iv v vi vii viii ix x".split(" ");
/** A string this long is running prose, which a text retells in its own words and order. */
export const MIN_ARTICLE_LENGTH = 400;

/** The same words in running prose, where the words around them may have led the reader to another figure. */
export function* factsForWording({ figure, line: { tokens } }: Claim<Quantity>, inquiry: Inquiry): Generator<Fact> {
  const { from, to, value, unit, form } = figure;
  if (form === "label" && value <= 10 && lowerAt(tokens, to) !== ":")
    yield* factsForWords(` ${lowerAt(tokens, from - 1)} ${ROMAN[value - 1]} `, inquiry);
  if (figure.negative || figure.trend || figure.hedge || figure.partner !== undefined || unit?.per || unit?.currency)
    return;
  const words = plainWords(textOf(tokens, from, figure.nouns.length > 0 ? pastHyphen(tokens, to) + 1 : to));
  const { corpus } = inquiry.evidence;
  if (!/\S [a-z]{3}/.test(words) || !spend(inquiry, corpus.size / CHARACTERS_PER_STEP)) return;
  for (const { place, words: source, at } of corpus.occurrences(words)) {
    const before =
      source
        .slice(Math.max(0, at - 12), at)
        .split(" ")
        .at(-1) ?? "";
    const isWhole = !isNumberWord(before) && !/^\d{1,3}$/.test(before);
    if (isWhole && String(place.value).length > MIN_ARTICLE_LENGTH) yield wordsAt(place);
  }
}

/** A fact that is only some words of a string. */
export function wordsAt(place: Place): Fact {
  return { place, value: Number.NaN, figure: undefined, prose: undefined };
}
