import { wordSet } from "@claimgate/text";
import { lowerAt } from "@claimgate/text/internal";
import { isFiller } from "./courtesies";
import type { IntentTag } from "./intent";
import { ARTICLES, AUXILIARIES, isJoinedToMark, textOf, type Words, wordsOf } from "./words";

const QUOTES = wordSet("\" ' ` *");
const KEEPS_TO = wordSet("procedure correction narrative example");

/**
 * Reduces the phrase that a shape captured to the subject for its tag.
 *
 * @example normalizeSubject("a black hole?", "definition") // "black hole"
 * @example normalizeSubject("does cold air sink?", "cause") // "cold"
 */
export function normalizeSubject(phrase: string, tag: IntentTag): string {
  return tag === "unknown" ? phrase.trim() : subjectOf(wordsOf(phrase), tag);
}

export function subjectOf(words: Words, tag: IntentTag): string {
  const phrase = trimmed(words);
  const kept = tag === "cause" || tag === "verification" ? firstWord(phrase) : phraseOf(phrase, KEEPS_TO.has(tag));
  return textOf(kept.length > 0 ? kept : phrase);
}

/** A phrase without its leading articles and, unless it is to be kept, a leading "to". */
export function phraseOf(words: Words, keepsTo = true): Words {
  const rest = withoutLeading(ARTICLES, trimmed(words));
  return trimmed(!keepsTo && lowerAt(rest, 0) === "to" && rest[1]?.gap !== "" ? rest.slice(1) : rest);
}

export function withoutAuxiliaries(words: Words): Words {
  let from = 0;
  while (AUXILIARIES.has(lowerAt(words, from)) && !isJoinedToMark(words, from)) {
    from += lowerAt(words, from + 1) === "not" ? 2 : 1;
  }
  return words.slice(from);
}

function firstWord(phrase: Words): Words {
  const rest = phraseOf(withoutAuxiliaries(phrase));
  let from = 0;
  while (isQuote(rest, from) || lowerAt(rest, from) === "(") from++;
  let to = from + 1;
  while (rest[to]?.gap === "" && !(",;:—".includes(lowerAt(rest, to)) || isQuote(rest, to))) to++;
  return trimmed(rest.slice(from, to));
}

function withoutLeading(dropped: ReadonlySet<string>, words: Words): Words {
  let from = 0;
  while (dropped.has(lowerAt(words, from)) && !isJoinedToMark(words, from)) from++;
  return words.slice(from);
}

/** A phrase without the punctuation at its ends, or the quotation marks around it. */
export function trimmed(words: Words): Words {
  let from = 0;
  let to = words.length;
  for (let pairs = 0; ; pairs++) {
    while (from < to && isFiller(words[from]) && !opensWord(words, from)) from++;
    while (to > from && isFiller(words[to - 1])) to--;
    if (pairs === 2 || !isQuoted(words, from, to)) return words.slice(from, to);
    from++;
    to--;
  }
}

/** True of the first mark of ".NET" and of "--force". */
function opensWord(words: Words, index: number): boolean {
  return words[index]?.gap !== "" && words[index + 1]?.gap === "" && /^[.-]/.test(lowerAt(words, index));
}

function isQuote(words: Words, index: number): boolean {
  return QUOTES.has(lowerAt(words, index));
}

function isQuoted(words: Words, from: number, to: number): boolean {
  if (to - from < 3 || !isQuote(words, from)) return false;
  const mark = lowerAt(words, from);
  return words.findIndex((token, index) => index > from && token.lower === mark) === to - 1;
}
