import { append, contractionOf, fold } from "@claimgate/text/internal";
import { latestFirst, shortestOf } from "../lists";
import type { Node } from "./node";

/** Lower-case words and numbers with a space around each, so that case, marks and spacing make no difference. */
export function plainWords(text: string): string {
  if (/^[a-z]*$/.test(text) && text !== "cannot") return ` ${text} `;
  const lower = fold(text).text.toLowerCase();
  const spelt = !/['&]|b-|cannot/.test(lower)
    ? lower
    : lower
        .replace(/-[lr][rs]b-/g, " ")
        .replace(CONTRACTED, speltOut)
        .replaceAll("&", " and ");
  return ` ${(spelt.match(/\p{L}+|\d+/gu) ?? []).join(" ")} `;
}

/** Some corpora put a space inside a contraction: "do n't". */
const CONTRACTED = /\b[a-z]{1,20} ?(?:n't|'[a-z]{1,2})\b|\bcannot/g;

function speltOut(word: string): string {
  const parts = contractionOf(word.replace(" ", ""));
  return parts ? `${parts.first} ${parts.second}` : word;
}

interface Entry {
  words: string;
  node: Node;
}

/** The strings of the evidence, for the searches that no other index serves. They are prepared only when one is made. */
export class Corpus {
  #waiting: Node[] = [];
  readonly #byWord = new Map<string, Entry[]>();

  add(node: Node): void {
    this.#waiting.push(node);
  }

  /** Every distinct word. */
  get words(): Iterable<string> {
    this.#prepare();
    return this.#byWord.keys();
  }

  /** Each occurrence of some plain words, latest first. `spend` is told of each string read, and says whether to go on. */
  *occurrences(needle: string, spend: (characters: number) => boolean): Generator<Entry & { at: number }> {
    this.#prepare();
    const lists = needle.split(" ").flatMap((word) => (word === "" ? [] : [this.#byWord.get(word) ?? []]));
    for (const { words, node } of latestFirst(shortestOf(lists))) {
      if (!spend(words.length)) return;
      for (let at = words.indexOf(needle); at >= 0; at = words.indexOf(needle, at + 1)) yield { words, node, at };
    }
  }

  #prepare(): void {
    // Rows repeat their values, and one occurrence of each in a source is enough.
    const seen = new Map<unknown, Node>();
    for (const node of this.#waiting) {
      if (seen.get(node.value)?.source === node.source) continue;
      seen.set(node.value, node);
      const text = node.value as string;
      // A printed page breaks words at its margin, where a hyphen may also be the word's own.
      const mended = text.replace(/-\r?\n(?=[a-z])/g, "");
      const entry = { words: plainWords(mended === text ? text : `${text} ${mended}`), node };
      for (const word of entry.words.split(" "))
        if (this.#byWord.get(word)?.at(-1) !== entry) append(this.#byWord, word, entry);
    }
    this.#waiting = [];
  }
}
