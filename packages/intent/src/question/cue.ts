import { definePhrases, type Located, type Token, wordSet } from "@claimgate/text";
import { lowerAt } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import type { QuestionClass } from "../question-classes";
import { FUNCTION_WORDS } from "./topic";

export type Finder = (tokens: readonly Token[]) => Located | undefined;

/**
 * What else in a part can explain a cue away.
 * - `past`: its main verb looks back ("What was our best day?").
 * - `dated`: that, or it names a period ("the maximum this week").
 * - `documented`: it asks what a source says ("What does the manual recommend?").
 * - `catalogued`: it asks about a document or a term, not what is in it ("Who owns the procedure?").
 */
export type Setting = "past" | "dated" | "documented" | "catalogued";

export interface Cue {
  name: string;
  questionClass: QuestionClass;
  find: Finder;
  /** A `hint` counts only where no firm cue does, and a `fallback` only where no hint does. */
  strength?: "hint" | "fallback";
  unless?: readonly Setting[];
  /** It holds even if the question names no topic, as in "how do I fix it". */
  standsAlone?: true;
}

type Classes = Parameters<typeof definePhrases>[1];

/** Finds the first of some phrases that does not begin one of the exceptions. */
export function anywhere(patterns: readonly string[], classes?: Classes, exceptions: readonly string[] = []): Finder {
  const phrases = definePhrases(patterns, classes);
  const excepted = definePhrases(exceptions, classes);
  return (tokens) => {
    // Most parts hold none of the phrases, and then the exceptions need no search.
    if (!phrases.find(tokens)) return undefined;
    for (let from = 0; from < tokens.length; ) {
      const exceptionEnd = excepted.endAt(tokens, from);
      const to = exceptionEnd < 0 ? phrases.endAt(tokens, from) : -1;
      if (to >= 0) return rangeOf(tokens, from, to);
      from = Math.max(from + 1, exceptionEnd);
    }
    return undefined;
  };
}

/** Finds one of some phrases at the start of a part. */
export function atStart(patterns: readonly string[], classes?: Classes, exceptions: readonly string[] = []): Finder {
  const phrases = definePhrases(patterns, classes);
  const excepted = definePhrases(exceptions, classes);
  return (tokens) => {
    const to = excepted.endAt(tokens, 0) < 0 ? phrases.endAt(tokens, 0) : -1;
    return to < 0 ? undefined : rangeOf(tokens, 0, to);
  };
}

/** Finds one of some words, but not where it only says which thing a sentence is about: "where is the smart meter?" */
export function outsideNames(list: string): Finder {
  const words = wordSet(list);
  const isNoun = (lower: string) => !FUNCTION_WORDS.has(lower) && lookUp(lower)?.noun;
  return (tokens) => {
    const isInName = (at: number) => lowerAt(tokens, at - 1) === "the" && isNoun(lowerAt(tokens, at + 1));
    const at = tokens.findIndex(({ lower }, index) => words.has(lower) && !isInName(index));
    return at < 0 ? undefined : rangeOf(tokens, at, at + 1);
  };
}

/** The index of the "to" of the first infinitive, or -1. */
export function infinitiveIn(tokens: readonly Token[]): number {
  return tokens.findIndex(({ lower }, index) => lower === "to" && lookUp(lowerAt(tokens, index + 1))?.base);
}

export function rangeOf(tokens: readonly Token[], from: number, to: number): Located {
  return { start: (tokens[from] as Token).start, end: (tokens[to - 1] as Token).end };
}
