import type { Phrases } from "@claimgate/text";

/**
 * - `none`: there is no such thing ("no invoices", "doesn't have any").
 * - `not`: something is not so ("hasn't shipped").
 * - `empty`: a container holds nothing ("is free", "sold out").
 * - `fine`: nothing is wrong ("came back clean").
 * - `mistaken`: the user's input is wrong ("that's a typo").
 * - `whole`: this is the full list ("here are all", "no others").
 * - `only`: a word that implies it ("only", "every").
 * - `total`, `count`: there are this many ("7 in total", "you have 7").
 */
export type ClaimKind = "none" | "not" | "empty" | "fine" | "mistaken" | "whole" | "only" | "total" | "count";

/** The words that make a statement a claim. */
export interface Cue {
  kind: ClaimKind;
  /** The tokens of the cue itself. What the claim denies comes after them. */
  from: number;
  to: number;
  /** It reports a search ("I found no"), and does not itself say what exists. */
  reported?: boolean;
  /** Terms that the cue implies, such as stock for "sold out". */
  implies?: readonly string[];
  number?: number;
  negates?: boolean;
  /** It is a claim only if the user asked in the same word, as "you don't need" is mostly advice. */
  onlyIfAsked?: boolean;
}

/** "No other guest" is both a claim to be complete and a negative. */
export function isNegative({ kind, negates }: Pick<Cue, "kind" | "negates">): boolean {
  return (
    negates === true || kind === "none" || kind === "not" || kind === "empty" || kind === "fine" || kind === "mistaken"
  );
}

/** Whether a word opens a phrase of any of these lists. One look rules out most words, in place of one for each list. */
export function opensAny(...lists: Phrases[]): (word: string) => boolean {
  let words: Set<string> | undefined;
  return (word) => {
    words ??= new Set(lists.flatMap((list) => [...list.firstWords()]));
    return words.has(word);
  };
}
