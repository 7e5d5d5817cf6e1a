import { wordSet } from "@claimgate/text";

export const FUNCTION_WORDS = wordSet(`a an the this that these those of to in on at by for from with without as into
  over under about after before between during since until through per up down out off and or but nor so if than then
  when while which who whose where because is are was were be been being am has have had do does did will would can
  could should may might must not no it its i we you he she they his her their our your my me us him them there here 's
  each every all both also only just now still more less fewer against across within via plus ago respectively`);

const SUFFIX = /(?<=..[^s])(?:ures?|ments?|ions?|ings?|als?|ed|es|e|s)$|(?<=ss)(?:es|ed|ing)$/;

/** A crude root, enough to match "failures" in a text with `failed` in a key. */
export function stem(word: string): string {
  if (word.length < 4 || FUNCTION_WORDS.has(word)) return word;
  const root = word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.replace(SUFFIX, "");
  return root.length > 3 && root.at(-1) === root.at(-2) ? root.slice(0, -1) : root;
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

/** Adds to the list that a map holds for a key. */
export function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

/** A name in lower case with single spaces, and the roots of its words. */
export interface Wording {
  name: string;
  terms: readonly string[];
}

const MAX_WORDINGS = 20_000;
const wordings = new Map<string, Wording>();

/** A text of letters alone is one word, as "McKay" is. */
function wordsOfName(text: string): string[] {
  return /^[a-zA-Z]+$/.test(text) ? [text.toLowerCase()] : wordsOf(text);
}

/** The `name` of a text's wording. Evidence has many names, and few of them are ever needed as terms. */
export function nameIn(text: string): string {
  return wordsOfName(text).join(" ");
}

/** The same few words come up in every text and every row, so the latest are kept. */
export function wordingOf(text: string): Wording {
  let wording = wordings.get(text);
  if (wording) return wording;
  const words = wordsOfName(text);
  wording = { name: words.join(" "), terms: words.map(stem) };
  if (wordings.size === MAX_WORDINGS) wordings.clear();
  if (text.length <= 60) wordings.set(text, wording);
  return wording;
}
