import { append } from "../maps";
import type { Token } from "../reading";
import { type Classes, follow, patternStep, type Step } from "./steps";

/** The tokens from `from` up to, not including, `to`, and the name of the list that they match. */
export interface Match<Name extends string> {
  name: Name;
  from: number;
  to: number;
}

/** Named lists of patterns in one index, so that one pass over the tokens finds them all. */
export interface Patterns<Name extends string> {
  /** For each token and each name, the longest match that starts there. */
  matchAll(tokens: readonly Token[]): Match<Name>[];
  namesIn(tokens: readonly Token[]): Set<Name>;
}

export type NameOf<Of> = Of extends Patterns<infer Name> ? Name : never;

interface Entry<Name> {
  name: Name;
  steps: readonly Step[];
  anchored: boolean;
}

/**
 * Compiles patterns on first use. They are written as the phrases of `definePhrases` are, and also: `~find` is any
 * form of that verb, an opening `^` holds at the first token and `<end>` after the last.
 *
 * @example definePatterns({ search: ["i/we ~search for? *"], order: ["^ please"] })
 */
/* @__NO_SIDE_EFFECTS__ */
export function definePatterns<Name extends string>(
  lists: Readonly<Record<Name, readonly string[]>>,
  classes: Classes = {},
): Patterns<Name> {
  let index: Map<string, Entry<Name>[]> | undefined;
  const matchAll = (tokens: readonly Token[]) => {
    index ??= compile(lists, classes);
    const matches: Match<Name>[] = [];
    for (let from = 0; from < tokens.length; from++) {
      const { kind, lower } = tokens[from] as Token;
      const entries = index.get(kind === "number" ? "#" : lower);
      if (entries) addMatchesAt(entries, tokens, from, matches);
    }
    return matches;
  };
  return { matchAll, namesIn: (tokens) => new Set(matchAll(tokens).map((match) => match.name)) };
}

function compile<Name extends string>(lists: Readonly<Record<Name, readonly string[]>>, classes: Classes) {
  const index = new Map<string, Entry<Name>[]>();
  for (const [name, patterns] of Object.entries(lists) as [Name, string[]][]) {
    for (const pattern of patterns) {
      const anchored = pattern.startsWith("^ ");
      const steps = (anchored ? pattern.slice(2) : pattern).split(" ").map((step) => patternStep(step, classes));
      for (const word of steps[0]?.words ?? []) {
        // All numbers share a key, so that a pattern for one of them hides none for any number.
        append(index, /^\d/.test(word) ? "#" : word, { name, steps, anchored });
      }
    }
  }
  return index;
}

/** The entries of one name stand together, so a longer match replaces the last one found. */
function addMatchesAt<Name extends string>(
  entries: readonly Entry<Name>[],
  tokens: readonly Token[],
  from: number,
  matches: Match<Name>[],
): void {
  for (const { name, steps, anchored } of entries) {
    const to = anchored && from > 0 ? -1 : follow(steps, 0, tokens, from);
    if (to < 0) continue;
    const last = matches.at(-1);
    const rival = last?.from === from && last.name === name ? last : undefined;
    if (to <= (rival?.to ?? from)) continue;
    if (rival) matches.pop();
    matches.push({ name, from, to });
  }
}
