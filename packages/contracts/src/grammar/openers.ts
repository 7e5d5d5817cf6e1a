import { definePhrases, type Token } from "@claimgate/text";
import { isAdverb } from "./words";

const OPENERS = definePhrases([
  "do not",
  "after/from that/this/there/here",
  "for now/today/tonight",
  "in the meantime",
  "in short/brief/practice/general/essence",
  "at that/this point",
  "of course",
  "step # ./-?",
  "last/second/third of all",
  "under/per §document",
  "ok/okay/yes/sure/so/tip/best/better/otherwise/basically",
]);

const MAX_OPENING_TOKENS = 8;

/** The index of a clause's first word after adverbs, quotation marks and openers such as "from there". */
export function firstContentIndex(tokens: readonly Token[]): number {
  let index = 0;
  while (index < Math.min(tokens.length - 1, MAX_OPENING_TOKENS)) {
    const token = tokens[index] as Token;
    const end = OPENERS.endAt(tokens, index);
    if (end >= 0 && end < tokens.length) index = end;
    else if (token.kind === "punct" || token.kind === "symbol" || (isAdverb(token) && token.lower !== "all")) index++;
    else break;
  }
  return index;
}
