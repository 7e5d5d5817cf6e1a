import { FIRST_SYMBOL } from "./flags";
import { FLAG_SETS, RESTS, SHARED_LENGTHS } from "./lemmas.generated";

const LOWER_A = 97;

/**
 * Each lemma's flags. The table is in alphabetical order and in two strings, so that it compresses well. One says how
 * many letters a lemma shares with the one before. The other has its remaining letters, then its set of flags.
 */
export function readLemmas(): Map<string, number> {
  const lemmas = new Map<string, number>();
  let lemma = "";
  for (let start = 0, end = 0; start < RESTS.length; start = ++end) {
    while (RESTS.charCodeAt(end) >= LOWER_A) end++;
    lemma = lemma.slice(0, SHARED_LENGTHS.charCodeAt(lemmas.size) - FIRST_SYMBOL) + RESTS.slice(start, end);
    lemmas.set(lemma, FLAG_SETS[RESTS.charCodeAt(end) - FIRST_SYMBOL] ?? 0);
  }
  return lemmas;
}
