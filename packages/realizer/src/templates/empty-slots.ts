import { type Located, type Token, wordSet } from "@claimgate/text";
import type { Line } from "../grammar/line";
import { NEEDS_A_NOUN } from "../grammar/word-classes";

/** Words that a value often follows. A space between one and its punctuation shows where the value was. */
const INTRODUCES = wordSet("to on at in of for from by with until than is are was were hi hello dear and");
const CANNOT_FOLLOW_DETERMINER = wordSet("is are was were has have had of for with at from");

/** The gap that begins at a token, left by a slot that was filled with nothing. */
export function emptySlotAt(line: Line, index: number, source: string): Located | undefined {
  const token = line.tokens[index] as Token;
  const next = line.tokens[index + 1];
  if (next === undefined || next.code || next.gap === "\n") return undefined;
  // The reader drops some markup, such as an HTML tag, and that is no gap.
  const isGap = isEmptied(line, index, token, next) && /^[\s*]*$/.test(source.slice(token.end, next.start));
  return isGap ? line.span(index, index + 1) : undefined;
}

function isEmptied(line: Line, index: number, token: Token, next: Token): boolean {
  const after = line.tokens[index + 2];
  const closes = /^[.,!?;]$/.test(next.text) && after?.gap !== "";
  if (token.text === "(") return next.text === ")" && token.gap === " " && line.lower(index + 2) !== "→";
  if (/^[$£€]$/.test(token.text)) return closes && token.gap === " " && line.is(index - 1, "is of was to be you");
  if (!line.isProse(index) || line.isName(index)) return false;
  if (!NEEDS_A_NOUN.has(token.lower)) {
    const isThanksForDoing = line.lower(index - 1) === "for" && token.lower.endsWith("ing");
    return closes && next.gap === " " && (INTRODUCES.has(token.lower) || isThanksForDoing);
  }

  // A lone "a" may be a label or a variable, and a list of words may name an article: "a, an, the".
  const spaces = next.start - token.end;
  if (closes) return spaces > 0 || (token.lower.length > 2 && !line.is(index - 1, ", and or word article oh"));
  if (token.lower === "a") return spaces > 1 && CANNOT_FOLLOW_DETERMINER.has(next.lower);
  return CANNOT_FOLLOW_DETERMINER.has(next.text) && (spaces > 1 || next.lower !== "from");
}
