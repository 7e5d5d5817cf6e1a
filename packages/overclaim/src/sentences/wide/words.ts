import { read, type Token, wordSet } from "@claimgate/text";
import { wordsOf } from "@claimgate/text/internal";
import type { Span } from "@claimgate/verdict";
import { foldText, indexOfTerm, quotedSpans, type Terms } from "../lookup";

// Both are capitals, which no token's `lower` can be.

/** Stands for the value that was looked up, so that no word or number inside it is read as prose. */
export const VALUE = "VALUE";
/** Stands for any other name, quoted or with digits in it. */
export const NAME = "NAME";

export function holdsValue(tokens: readonly Token[]): boolean {
  return tokens.some(({ lower }) => lower === VALUE);
}

/** The words of each sentence of a text in NFC, with names replaced and codes spelt out. */
export function sentencesOf(source: string, terms: Terms): Token[][] {
  // A dotted capital I is the one letter that grows in lower case.
  const masks = masksOf(foldText(source.replaceAll("İ", "I")), terms);
  const starts = new Set(masks.map(({ start }) => start));
  return read(masked(source, masks)).sentences.map(({ tokens }) => {
    // `flatMap` would take most of the time on a long text.
    const words: Token[] = [];
    for (const [at, token] of tokens.entries()) {
      if (isLogLabel(token, tokens[at + 1])) words.push({ ...token, kind: "punct", lower: "," });
      else for (const word of spelt(token, starts, terms)) words.push(word);
    }
    return words;
  });
}

const LOG_LABELS = wordSet("status error err reason msg message detail outcome");

/** In `status=not_found`, the label only opens a clause. */
function isLogLabel({ lower }: Token, next: Token | undefined): boolean {
  return next?.text === "=" && LOG_LABELS.has(lower);
}

/** Quoted words that deny or judge are a message passed on, not a name. */
const PROSE = /(?<![a-z])(?:no|not|n't|nothing|unknown|invalid|wrong|missing|absent|typo)(?![a-z])|notfound|nosuch/;

function masksOf(folded: string, { values, names }: Terms): Span[] {
  const spans: Span[] = [];
  for (const value of values) {
    for (let at = indexOfTerm(folded, value, 0); at >= 0; at = indexOfTerm(folded, value, at + value.length)) {
      spans.push({ start: at, end: at + value.length });
    }
  }
  if (values.length > 0) return spans.sort((a, b) => a.start - b.start || b.end - a.end);
  const isName = (words: string) => !PROSE.test(words) && !names.includes(words);
  return quotedSpans(folded)
    .filter(({ start, end }) => isName(folded.slice(start, end)))
    .sort((a, b) => a.start - b.start);
}

/** Overwrites each span with one word of the same length, which keeps every offset. */
function masked(source: string, masks: readonly Span[]): string {
  let text = "";
  for (const { start, end } of masks) {
    if (start >= text.length) text += source.slice(text.length, start) + "Q".padEnd(end - start, "q");
  }
  return text + source.slice(text.length);
}

const FILLER = /(?:^|[^A-Za-z])Qq+(?![A-Za-z])/;
/** These have digits, but name a format and no record. */
const FORMAT_NAME = /^(?:ipv[46]|base(?:32|64)|utf-?(?:8|16)|sha-?(?:1|256|512)|md5|u?int(?:8|16|32|64))$/;
const UNSPOKEN = `"'[]{}<>=#*`;

/** Drops quotation marks, and spells out codes such as `USER_NOT_FOUND` and `NoSuchKeyException`. */
function spelt(token: Token, masks: ReadonlySet<number>, terms: Terms): Token[] {
  const { kind, text, lower, start, end, gap, code, quoted } = token;
  const as = (word: string, index = 0): Token => ({
    kind: "word",
    text,
    lower: word,
    start,
    end,
    gap: index === 0 ? gap : " ",
    code,
    quoted,
  });
  if (masks.has(start) || (kind !== "word" && FILLER.test(text))) return [as(VALUE)];
  if (UNSPOKEN.includes(text)) return [];
  if (FORMAT_NAME.test(lower)) return [as("format")];
  if (kind === "url" || kind === "email" || (kind === "id" && /\d/.test(text)))
    return [as(terms.values.length === 0 ? VALUE : NAME)];
  if (kind !== "id" && !(kind === "word" && /[a-z][A-Z]|-/.test(text))) return [token];
  const words = wordsOf(text);
  if (words.length > 1 && (words.at(-1) === "error" || words.at(-1) === "exception")) words.pop();
  if (words.at(-1) === "no") words.splice(-1, 1, "number");
  const isName = (quoted || code) && !PROSE.test(words.join(" ")) && !terms.names.includes(lower);
  return isName ? [as(NAME)] : words.map(as);
}
