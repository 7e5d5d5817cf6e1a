import { blankWord, lookUp, type Word } from "@claimgate/text/lexicon";
import { ConfigError, nearestName } from "@claimgate/verdict";

/** A team's own words, in their dictionary form. Regular plurals and verb forms follow from it. */
export interface Vocabulary {
  nouns?: readonly string[];
  verbs?: readonly string[];
  adjectives?: readonly string[];
  adverbs?: readonly string[];
}

/** What a lower-case word can be, or undefined if it is unknown. */
export type Lexicon = (lower: string) => Word | undefined;

type Readings = [spelling: string, reading: Partial<Word>][];

const FORMS: Record<keyof Vocabulary, (lemma: string) => Readings> = {
  nouns: (lemma) => [
    [lemma, { noun: true }],
    [withS(lemma), { noun: true, plural: true }],
  ],
  verbs: (lemma) => [
    [lemma, { verb: true, base: true }],
    [withS(lemma), { verb: true, thirdPerson: true }],
    ...stemsOf(lemma).flatMap(
      (stem): Readings => [
        [`${stem.replace(/(?<=[^aeiou])y$/, "i")}ed`, { verb: true, past: true, participle: true }],
        [`${stem}ing`, { verb: true, gerund: true }],
      ],
    ),
  ],
  adjectives: (lemma) => [[lemma, { adjective: true }]],
  adverbs: (lemma) => [[lemma, { adverb: true }]],
};

function withS(lemma: string): string {
  return /(?:[sxz]|[cs]h)$/.test(lemma) ? `${lemma}es` : `${lemma.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}

/** Spelling does not show whether a last consonant doubles, so both stems are given. */
function stemsOf(lemma: string): string[] {
  return /[aeiou][^aeiouwxy]$/.test(lemma) ? [lemma, lemma + lemma.slice(-1)] : [lemma.replace(/e$/, "")];
}

/** The shared lexicon, with a team's readings added to those that it has. */
export function lexiconWith(vocabulary: Vocabulary | undefined): Lexicon {
  if (vocabulary === undefined) return lookUp;
  const own = new Map<string, Word>();
  for (const [list, lemmas] of listsOf(vocabulary)) {
    for (const lemma of lemmas.map((word) => word.toLowerCase())) {
      for (const [spelling, reading] of FORMS[list](lemma)) {
        const known = own.get(spelling) ?? lookUp(spelling) ?? blankWord(lemma);
        // A team's noun is a noun wherever one fits, however seldom general English uses it so.
        const usuallyVerb = list === "verbs" && (known.usuallyVerb || !known.noun);
        own.set(spelling, { ...known, ...reading, usuallyVerb });
      }
    }
  }
  return (lower) => own.get(lower) ?? lookUp(lower);
}

function listsOf(vocabulary: Vocabulary): [keyof Vocabulary, string[]][] {
  if (typeof vocabulary !== "object" || vocabulary === null || Array.isArray(vocabulary)) {
    throw new ConfigError('`vocabulary` must hold lists of words, such as { verbs: ["upsert"], nouns: ["webhook"] }.');
  }
  const names = Object.keys(FORMS);
  return Object.entries(vocabulary).map(([list, words = []]) => {
    if (!names.includes(list)) {
      const nearest = nearestName(list, names);
      const fix = nearest ? `Did you mean "${nearest}"?` : `The lists are ${names.join(", ")}.`;
      throw new ConfigError(`Unknown vocabulary list "${list}". ${fix}`);
    }
    if (!Array.isArray(words) || !words.every((word) => typeof word === "string" && /^\S+$/.test(word))) {
      throw new ConfigError(`\`vocabulary.${list}\` must be an array of single words.`);
    }
    return [list as keyof Vocabulary, words];
  });
}
