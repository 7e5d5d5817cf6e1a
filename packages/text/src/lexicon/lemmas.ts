import { FIRST_SYMBOL } from "./flags";
import { FLAG_SETS, LEMMAS } from "./lemmas.generated";

const LOWER_A = 97;

/**
 * Each lemma's flags. The table is in alphabetical order, so that it compresses well. An entry says how many letters
 * to drop from the lemma before it, then the letters to add, then which of the sets of flags it has.
 */
export function readLemmas(): Map<string, number> {
  const numberAt = (index: number) => LEMMAS.charCodeAt(index) - FIRST_SYMBOL;
  const lemmas = new Map<string, number>();
  let lemma = "";
  for (let start = 0, end = 1; start < LEMMAS.length; start = end + 1, end = start + 1) {
    while (LEMMAS.charCodeAt(end) >= LOWER_A) end++;
    lemma = lemma.slice(0, lemma.length - numberAt(start)) + LEMMAS.slice(start + 1, end);
    lemmas.set(lemma, FLAG_SETS[numberAt(end)] ?? 0);
  }
  return lemmas;
}
