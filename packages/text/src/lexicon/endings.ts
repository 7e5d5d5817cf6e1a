import { ADJECTIVE, ADVERB, NOUN, PERSON, USUALLY_VERB, VERB } from "./flags";

export const VERB_PREFIX = /^(?:re|under|un|de|pre|over|mis|dis|co|auto)(?=[a-z]{2})/;

const ENDINGS: readonly [RegExp, number][] = [
  [/[a-z]{3}ly$/, ADVERB],
  [/[a-z]{3}(?:ness|[st]ion|ment|ity|ism|ship|[ae]nc[ey]|ology)$/, NOUN],
  // A "checklist" is nobody.
  [/[a-z]{3}(?:[^l]|al)ist$/, NOUN | PERSON],
  [/[a-z]{3}(?:ous|[ai]ble|less|ful|ical|[mnrt]ic|[st]ive|ional)$/, ADJECTIVE],
  // "Unqualified" comes from no "unqualify".
  [/^(?!un|non)[a-z]{3,}(?:[^aeiouw]i[sz]e|ify)$/, VERB | USUALLY_VERB],
];

/**
 * What the ending of a lemma says that it is, or 0. The table leaves out the words of which that is the whole truth,
 * and a coinage such as "containerize" needs no entry. "Repartition" is left to its stem, which is a verb.
 */
export function flagsByEnding(lemma: string, listed: ReadonlyMap<string, number>): number {
  const flags = ENDINGS.find(([ending]) => ending.test(lemma))?.[1] ?? 0;
  const stem = lemma.replace(VERB_PREFIX, "");
  return stem !== lemma && (listed.get(stem) ?? 0) & VERB ? flags & (VERB | USUALLY_VERB) : flags;
}
