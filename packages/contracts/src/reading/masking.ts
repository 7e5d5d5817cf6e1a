import { type Reading, type Token, wordSet } from "@claimgate/text";
import { DOCUMENT, QUOTATION } from "./words";

/** The words of the documents at hand, which an answer may repeat without telling anyone to do anything. */
export interface DocumentWords {
  numbers: readonly string[];
  /** Titles and places, such as "Restart the Sorter" or "Library > Approved". */
  names: readonly string[];
  /** Passages that the answer is entitled to quote. */
  passages: readonly string[];
}

interface Mask {
  words: Token[];
  lower: string;
  /** A name in lower case is being used as words: "restart the sorter". */
  matchCase: boolean;
}

const DOCUMENT_PREFIXES = wordSet("sop wi pol std proc doc iso iec astm ansi osha nfpa rfc swp jsa sds");
const isWordLike = ({ kind }: Token) => kind !== "punct" && kind !== "symbol";
const prefixOf = (id: string) => /^[a-z]+/.exec(id)?.[0] ?? "";

/** Tells the ids of documents from those of equipment, by the series of the documents at hand. */
export function documentIdTest(numbers: readonly string[]): (token: Token) => boolean {
  const known = new Set(numbers.map((number) => number.toLowerCase()));
  const series = new Set([...known].map(prefixOf));
  return ({ kind, lower }) => {
    if (known.has(lower) && kind !== "number") return true;
    if (kind !== "id" || !/\d/.test(lower)) return false;
    const prefix = prefixOf(lower);
    return (
      (prefix.length > 1 && series.has(prefix)) || lower.split(/[^a-z]+/).some((part) => DOCUMENT_PREFIXES.has(part))
    );
  };
}

/** Returns a function that replaces each document number, title and permitted quotation with one token. */
export function createMasker(
  { numbers, names, passages }: DocumentWords,
  read: (text: string) => Reading,
): (tokens: Token[]) => Token[] {
  const masks = new Map<string, Mask[]>();
  const add = (tokens: readonly Token[], lower: string, matchCase = false) => {
    const words = tokens.filter(isWordLike);
    const [first] = words;
    if (!first || words.length < 2) return;
    const siblings = masks.get(first.lower) ?? [];
    if (siblings.length < MAX_MASKS_PER_WORD) masks.set(first.lower, [...siblings, { words, lower, matchCase }]);
  };
  const tokensOf = (text: string) => read(text).blocks.flatMap(({ tokens }) => tokens);
  for (const number of new Set(numbers)) if (number.includes(" ")) add(tokensOf(number), DOCUMENT);
  for (const name of new Set(names)) add(tokensOf(name.replace(/^[\d.]+\s/, "")), DOCUMENT, true);
  for (const passage of passages) for (const { tokens } of read(passage).sentences) add(tokens, QUOTATION);
  const isDocumentId = documentIdTest(numbers);

  return (tokens) => {
    const masked: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index] as Token;
      let end = isDocumentId(token) ? index + 1 : -1;
      let lower = DOCUMENT;
      for (const mask of masks.get(token.lower) ?? NO_MASKS) {
        const maskEnd = endOf(mask, tokens, index);
        if (maskEnd > end) [end, lower] = [maskEnd, mask.lower];
      }
      if (end < 0) masked.push(token);
      else {
        const { text, start, gap, code, quoted } = token;
        masked.push({ kind: "id", text, lower, start, end: (tokens[end - 1] as Token).end, gap, code, quoted });
        index = end - 1;
      }
    }
    return masked;
  };
}

const MAX_MASKS_PER_WORD = 50;
const NO_MASKS: readonly Mask[] = [];

function endOf({ words, matchCase }: Mask, tokens: readonly Token[], from: number): number {
  let index = from;
  for (const word of words.slice(0, 200)) {
    for (let skipped = 0; skipped < 3 && tokens[index] && !isWordLike(tokens[index] as Token); skipped++) index++;
    const token = tokens[index++];
    if (token?.lower !== word.lower) return -1;
    if (matchCase && !token.quoted && token.text !== word.text && token.text === token.lower) return -1;
  }
  return index;
}
