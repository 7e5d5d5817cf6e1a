import type { Token } from "./reading";

export type Tokens = readonly Token[];

export function lowerAt(tokens: Tokens, index: number): string {
  return index < 0 || index >= tokens.length ? "" : (tokens[index] as Token).lower;
}

/** Whether the token at `index` follows the one before it with no space. */
export function touches(tokens: Tokens, index: number): boolean {
  return index > 0 && tokens[index]?.gap === "";
}

/** As many as `count` of the items just before `index`. */
export function preceding<Item>(items: readonly Item[], index: number, count: number): Item[] {
  return items.slice(Math.max(0, index - count), index);
}

/** The items from `reach` before `index` to just short of `reach` after it. */
export function nearby<Item>(items: readonly Item[], index: number, reach: number): Item[] {
  return items.slice(Math.max(0, index - reach), index + reach);
}

/** How many items of a sorted list come before the first that fails a test. */
export function countWhile<Item>(sorted: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether some tokens lead into what comes next. */
export function endsInColon(tokens: Tokens | undefined): boolean {
  return tokens?.at(-1)?.text === ":";
}

export function isDash(word: string): boolean {
  return word === "-" || word === "–" || word === "--";
}

/** Steps over the hyphen of a compound such as "5-day". */
export function pastHyphen(tokens: Tokens, index: number): number {
  return lowerAt(tokens, index) === "-" && touches(tokens, index) === touches(tokens, index + 1) ? index + 1 : index;
}

/** Steps over one or two words that may stand between the parts of a figure, as "of" does in a date. */
export function pastFillers(tokens: Tokens, from: number, filler: RegExp): number {
  let at = from;
  while (at < from + 2 && filler.test(lowerAt(tokens, at))) at++;
  return at;
}

export function textOf(tokens: Tokens, from: number, to: number): string {
  let text = "";
  for (let index = Math.max(0, from); index < to && index < tokens.length; index++) {
    const token = tokens[index] as Token;
    text += index > from && token.gap !== "" ? ` ${token.text}` : token.text;
  }
  return text;
}

/** The index just past the tokens that make up the first `length` characters of `textOf`, or -1 if that splits one. */
export function indexAfter(tokens: Tokens, from: number, length: number): number {
  let index = from;
  let left = length;
  for (; left > 0 && index < tokens.length; index++) {
    const token = tokens[index] as Token;
    left -= token.text.length + (index > from && token.gap !== "" ? 1 : 0);
  }
  return left === 0 ? index : -1;
}

export function hasWord(tokens: Tokens, words: ReadonlySet<string>, from = 0, to = tokens.length): boolean {
  for (let index = Math.max(0, from); index < to && index < tokens.length; index++) {
    if (words.has((tokens[index] as Token).lower)) return true;
  }
  return false;
}
