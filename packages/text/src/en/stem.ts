import { wordSet } from "../word-set";

const STEM_LENGTH = 6;

/** Each ending, with the letters that must be left before it. The first that fits is taken off. */
const ENDINGS = Object.entries({
  ies: 3,
  ied: 3,
  ings: 4,
  ing: 3,
  ed: 3,
  ments: 3,
  ment: 3,
  ions: 5,
  ion: 5,
  als: 5,
  al: 5,
  ures: 4,
  ure: 4,
});

/** A crude root of a lower-case word, enough to match "arrives" in a text with `arrival` in a key. */
export function stem(word: string): string {
  // What is expiring has not expired.
  if (word.length < 4 || word === "expiring") return word;
  let end = word.length - endingOf(word);
  if (end > 3 && word[end - 1] === "e") end--;
  if (end > 3 && word[end - 1] === "s" && word[end - 2] === "u") end--;
  if (end > 3 && word[end - 1] === word[end - 2]) end--;
  return word.slice(0, Math.min(end, STEM_LENGTH));
}

function endingOf(word: string): number {
  const last = word.charAt(word.length - 1);
  if (last === "y") return "aeou".includes(word.charAt(word.length - 2)) ? 0 : 1;
  if (!"sdgtnle".includes(last)) return 0;
  for (const [ending, kept] of ENDINGS) {
    if (word.length - ending.length >= kept && word.endsWith(ending)) return ending.length;
  }
  return last === "s" && !word.endsWith("ss") ? 1 : 0;
}

export function isPlural(word: string): boolean {
  return /^[a-z]{2,}[^sui]s$|^(?:people|children|men|women|staff)$/.test(word);
}

const CAMEL_HUMP = /([a-zA-Z\d][a-z\d])(?=[A-Z][a-z]|[A-Z]{2})/g;

/** The words of a key or a name, in lower case: `avgWait_ms` gives avg, wait and ms. */
export function wordsOf(name: string): string[] {
  const spaced = /[a-z\d][A-Z]/.test(name) ? name.replace(CAMEL_HUMP, "$1 ") : name;
  return spaced.toLowerCase().match(/[\p{L}\d]+|[%$€£]/gu) ?? [];
}

/** The words of a value, in which a capital starts no new word: "McKay" is one. */
export function wordsOfValue(text: string): string[] {
  return /^[a-zA-Z]+$/.test(text) ? [text.toLowerCase()] : wordsOf(text.toLowerCase());
}

/** A set of stems, built on first use. */
/* @__NO_SIDE_EFFECTS__ */
export function stemClass(words: string, root = stem): { has(stem: string): boolean } {
  let stems: Set<string> | undefined;
  return {
    has(term) {
      stems ??= new Set([...wordSet(words)].map((word) => root(word)));
      return stems.has(term);
    },
  };
}
