import { FUNCTION_WORDS } from "../en/closed-classes";
import { definePhrases } from "../match/phrases";
import { lowerAt, pastHyphen, type Tokens, touches } from "../tokens";
import { wordSet } from "../word-set";
import type { Hedge, Quantity } from "./figure";

const HEDGES_BEFORE = new Map(
  Object.entries({
    about: "about around approximately approx roughly circa some estimated ~ ≈ close_to near nearer",
    nearly: "nearly almost just_under up_to shy_of short_of approaching",
    over: "over above exceeding exceeded exceeds topped more_than greater_than longer_than at_least upwards_of excess_of > ≥",
    under: "under below less_than fewer_than shorter_than at_most < ≤",
    exactly: "exactly precisely",
  }).flatMap(([hedge, words]) => words.split(" ").map((word): [string, Hedge] => [word, hedge as Hedge])),
);
const ENDS_A_HEDGE = new Set([...HEDGES_BEFORE.keys()].map((hedge) => hedge.split("_")[1]));
const OR_MORE = definePhrases(["or more/higher/above/over/longer", "and up/above/over"]);
const OR_LESS = definePhrases(["or less/fewer/lower/below/under"]);

export function hedgeOf(tokens: Tokens, { from, to }: Quantity): Hedge | undefined {
  const last = /^(?:an?|\.)$/.test(lowerAt(tokens, from - 1)) ? from - 2 : from - 1;
  const word = lowerAt(tokens, last);
  const pair = ENDS_A_HEDGE.has(word) ? HEDGES_BEFORE.get(`${lowerAt(tokens, last - 1)}_${word}`) : undefined;
  const before = pair ?? HEDGES_BEFORE.get(word);
  const denied = word === "than" && /^not?$/.test(lowerAt(tokens, last - 2));
  if (word === "to" && /^(?:add|sum|went|go|mov|round)/.test(lowerAt(tokens, last - 2))) return undefined;
  if (before) return denied ? (before === "over" ? "under" : "over") : before;
  const plus = lowerAt(tokens, to) === "+" && touches(tokens, to) && !touches(tokens, to + 1);
  if (plus || OR_MORE.endAt(tokens, to) >= 0) return "over";
  if (OR_LESS.endAt(tokens, to) >= 0) return "under";
  return lowerAt(tokens, to) === "or" && lowerAt(tokens, to + 1) === "so" ? "about" : undefined;
}

export const RISES = wordSet(`rose rise rises risen rising grew grow grows grown growth up increase increased increases
  increasing gain gained gains climbed jumped jump surged soared higher raised boosted lifted hiked expanded spiked rallied advanced uptick ▲ ↑`);
export const FALLS =
  wordSet(`fell fall falls fallen falling drop dropped drops down decrease decreased decreases decline
  declined declines declining shrank shrunk slipped dipped dip slid plunged lower reduced reduction cut loss lost trimmed slashed lowered tumbled slumped sank eased contracted plummeted shed ▼ ↓`);
const BETWEEN_TREND_AND_SIZE = wordSet(`a about almost an another approximately around by further just more nearly
  of only over roughly sharply slightly some than ~`);

const PHRASAL_VERB =
  /^(?:ma[dk]|t[ao][ko]|pick|sign|us|put|set|rack|[ae]at|g[ai]v|pa[iy]|la[iy]|pull|clock|notch|chalk|hand|turn|show|serv|dish|burn|ran|wr[io]t)\w*$/;

/** "Fell by 8%" and "an 8% drop" give the size of a change. "Fell to 8%" does not. */
export function trendOf(tokens: Tokens, { from, to }: Quantity): Quantity["trend"] {
  const direction = (word: string) => (RISES.has(word) ? 1 : FALLS.has(word) ? -1 : 0);
  let at = from - 1;
  if (lowerAt(tokens, at) === "+" && touches(tokens, from) && !touches(tokens, at)) return 1;
  while (at > from - 5 && BETWEEN_TREND_AND_SIZE.has(lowerAt(tokens, at))) at--;
  // The verb may have an object: "cut its spending by 6%".
  if (lowerAt(tokens, at + 1) === "by")
    while (at > from - 7 && tokens[at]?.kind === "word" && !direction(lowerAt(tokens, at))) at--;
  if (/^(?:up|down)$/.test(lowerAt(tokens, at)) && PHRASAL_VERB.test(lowerAt(tokens, at - 1))) at = -1;
  const after = lowerAt(tokens, to);
  const comparesLevels = /^(?:up|down)$/.test(after) || after.endsWith("ed");
  return direction(lowerAt(tokens, at)) || (COMPARATIVES.get(after) ?? (comparesLevels ? 0 : direction(after)));
}

export const COMPARATIVES = new Map<string, 1 | -1>(
  Object.entries({
    more: 1,
    higher: 1,
    above: 1,
    warmer: 1,
    fewer: -1,
    less: -1,
    lower: -1,
    below: -1,
    cooler: -1,
  } as const),
);

/** Up to three words after a number, as far as the first that cannot be part of what it counts. */
export function nounsAfter(tokens: Tokens, to: number): string[] {
  const nouns: string[] = [];
  for (let at = pastHyphen(tokens, to); nouns.length < 3; at++) {
    const token = tokens[at];
    if (token?.kind !== "word" || token.gap === "\n") break;
    if (!FUNCTION_WORDS.has(token.lower)) nouns.push(token.lower);
    else if (at > to || !/^(?:more|fewer)$/.test(token.lower)) break;
  }
  // "190 cheaper" is a difference, and no number of things.
  return /^(?:cheap|dear|high|low)er$/.test(nouns.join()) ? [] : nouns;
}

/** Whether the token at `index` is a minus sign, as against a dash or a subtraction. */
export function isMinus(tokens: Tokens, index: number): boolean {
  const mark = lowerAt(tokens, index);
  const before = tokens[index - 1];
  if (mark === "minus" || mark === "negative")
    return (
      before?.kind !== "number" &&
      (before?.kind !== "word" || FUNCTION_WORDS.has(before.lower) || tokens[index - 2]?.kind !== "number")
    );
  if ((mark !== "-" && mark !== "–") || !touches(tokens, index + 1)) return false;
  if (!touches(tokens, index)) return before?.kind !== "number";
  // In "120€-180€" the sign is the first amount's.
  const endsAmount = touches(tokens, index - 1) && tokens[index - 2]?.kind === "number";
  return "([:=$€£~".includes(before?.text ?? " ") && !(endsAmount && before?.kind === "symbol");
}
