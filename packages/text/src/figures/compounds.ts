import { MONTHS, WEEKDAYS } from "../en/calendar";
import type { Token } from "../reading";
import { lowerAt, type Tokens } from "../tokens";
import { builtInUnits } from "./units";
import { AMOUNT_OPENERS } from "./worded-amounts";

const WORD_AND_NUMBER = /^(?:(?:mid|early|late|pre|post|top|under|over|sub|then)-|usd|eur|gbp|rs\.?|no\.)\d+s?$/;
const AFTER_A_NUMBER =
  /^(?:(?:h|hrs?|m|min|d|ft)\d\d?(?:[a-z]{1,4}(?:\d\d?s)?)|[hu][0-5]\d|x\d+(?:\.\d+)?|(?:[ap]m|[kmb]|bn|st|nd|rd|th)-\w+)$/;
const NOT_A_NUMBER =
  /^(?:one-(?:way|off|time|stop|on-one|to-one|sided|of-a-kind)|(?:first|second|third)-(?!place|largest|highest|most|best)|half-(?!hour|mile|million|day|dozen)|double-|triple-|quarter-)/;

/** Takes apart the words that hide a figure or its unit: "twenty-three", "mid-1990s", the "year-old" of "34-year-old". */
export function splitCompounds(tokens: Tokens): Tokens {
  let split: Token[] | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (hidesFigure(tokens, index)) {
      split ??= tokens.slice(0, index);
      for (const { 0: text, index: offset } of token.text.matchAll(/\p{L}+|\d+(?:\.\d+)?|./gu))
        split.push(part(token, text, offset));
    } else split?.push(token);
  }
  return split ?? tokens;
}

function hidesFigure(tokens: Tokens, index: number): boolean {
  const { kind, lower, gap } = tokens[index] as Token;
  if ((kind !== "word" && kind !== "id") || lower.length > 40) return false;
  if (gap === "" && tokens[index - 1]?.kind === "number" && AFTER_A_NUMBER.test(lower)) return true;
  if (kind === "id" && WORD_AND_NUMBER.test(lower)) return true;
  const hyphen = lower.indexOf("-");
  if (hyphen < 0) return false;
  const [first, rest] = [lower.slice(0, hyphen), lower.slice(hyphen + 1)];
  if (MONTHS.has(first) || WEEKDAYS.has(first) || MONTHS.has(rest)) return true;
  if (/^(?:number|top|under)$/.test(first) && AMOUNT_OPENERS.has(rest)) return true;
  const followsAmount = tokens[index - 1]?.kind === "number" && !!builtInUnits().get(first)?.length;
  if (kind === "id") return followsAmount ? /^\d/.test(rest) : /^(?:to|of|by|for|in|and|x)-\d/.test(lower);
  const before = lowerAt(tokens, index - 1) === "-" ? index - 2 : index - 1;
  return tokens[before]?.kind === "number" || (AMOUNT_OPENERS.has(first) && !NOT_A_NUMBER.test(lower));
}

function part(whole: Token, text: string, offset: number): Token {
  const kind = /\d/.test(text) ? "number" : /\p{L}/u.test(text) ? "word" : "punct";
  // Where folding changed the length, each part keeps the range of the whole word.
  const exact = whole.end - whole.start === whole.text.length;
  const start = exact ? whole.start + offset : whole.start;
  const end = exact ? start + text.length : whole.end;
  return { ...whole, kind, text, lower: text.toLowerCase(), start, end, gap: offset === 0 ? whole.gap : "" };
}
