import { read } from "../read";
import type { Located, Token } from "../reading";
import { follow, literalStep, phraseStep, type Step } from "./steps";

/** The tokens from `from` up to, not including, `to`, with their range in the text. */
export interface PhraseMatch extends Located {
  from: number;
  to: number;
}

/** A list of phrases that match tokens by their `lower` form, so case, Markdown and contractions make no difference. */
export interface Phrases {
  /** The index just past the longest phrase that starts at `index`, or -1. */
  endAt(tokens: readonly Token[], index: number): number;
  /** The words that its phrases start with, for a caller that looks in many lists to rule a token out at once. */
  firstWords(): Iterable<string>;
  /** The first match that starts at or after `from`. */
  find(tokens: readonly Token[], from?: number): PhraseMatch | undefined;
  /** This list and some more phrases. Those are taken as written, with no pattern syntax. */
  plus(literals: readonly string[] | undefined): Phrases;
}

/** What may follow one first word. */
interface Sequels {
  all: (readonly Step[])[];
  /** The words that can come second, or null if that rules nothing out. It is worked out on first use. */
  seconds: ReadonlySet<string> | null | undefined;
}

type Index = ReadonlyMap<string, Sequels>;

/**
 * Compiles phrases written in lower case with contractions spelt out. The steps of a phrase are divided by spaces:
 * `a/b` is a choice, a lone `/` is itself, `$name` is one of `classes`, `#` is a number and `*` is any token. A final
 * `?` makes a step optional, and `...` skips up to four tokens of one clause. The first step must be words.
 *
 * @example definePhrases(["does/do/did not ... exist", "no such $thing?"], { thing: wordSet("file row") })
 */
/* @__NO_SIDE_EFFECTS__ */
export function definePhrases(
  patterns: readonly string[],
  classes: Readonly<Record<string, ReadonlySet<string>>> = {},
): Phrases {
  // Compiled on first use, so that importing a gate costs little.
  return phrasesOver(() => {
    const index = new Map<string, Sequels>();
    for (const pattern of patterns) {
      const [first = "", ...rest] = pattern.split(" ");
      const steps = rest.map((step) => phraseStep(step, classes));
      for (const word of phraseStep(first, classes).words)
        index.get(word)?.all.push(steps) ?? index.set(word, { all: [steps], seconds: undefined });
    }
    return index;
  });
}

function phrasesOver(compile: () => Index): Phrases {
  let compiled: Index | undefined;
  const index = () => {
    compiled ??= compile();
    return compiled;
  };
  const phrases: Phrases = {
    endAt: (tokens, at) => (at >= 0 && at < tokens.length ? longestAt(index(), tokens, at) : -1),
    firstWords: () => index().keys(),
    find(tokens, first = 0) {
      const known = index();
      if (known.size === 0) return undefined;
      for (let from = Math.max(0, first); from < tokens.length; from++) {
        const to = longestAt(known, tokens, from);
        if (to >= 0) return { from, to, start: (tokens[from] as Token).start, end: (tokens[to - 1] as Token).end };
      }
      return undefined;
    },
    plus: (literals) => (literals?.length ? phrasesOver(() => withLiterals(index(), literals)) : phrases),
  };
  return phrases;
}

function longestAt(index: Index, tokens: readonly Token[], at: number): number {
  const sequels = index.get((tokens[at] as Token).lower);
  if (!sequels) return -1;
  if (sequels.seconds === undefined) sequels.seconds = secondWords(sequels.all);
  if (sequels.seconds && !(at + 1 < tokens.length && sequels.seconds.has((tokens[at + 1] as Token).lower))) return -1;
  let longest = -1;
  for (const steps of sequels.all) longest = Math.max(longest, follow(steps, 0, tokens, at + 1));
  return longest;
}

/** A word such as "is" opens many phrases, and one look at the next word rules out nearly all of its uses. */
function secondWords(all: Sequels["all"]): ReadonlySet<string> | null {
  const seconds = new Set<string>();
  for (const steps of all) {
    const firstRequired = steps.findIndex((step) => !step.optional);
    if (firstRequired < 0) return null;
    for (const { words, also } of steps.slice(0, firstRequired + 1)) {
      if (also) return null;
      for (const word of words) seconds.add(word);
    }
  }
  return seconds;
}

function withLiterals(base: Index, literals: readonly string[]): Index {
  const index = new Map(base);
  for (const literal of literals) {
    const [first, ...rest] = read(literal).blocks.flatMap((block) => block.tokens);
    if (!first) continue;
    const steps = rest.map((token) => literalStep(token.lower));
    index.set(first.lower, { all: [...(index.get(first.lower)?.all ?? []), steps], seconds: undefined });
  }
  return index;
}
