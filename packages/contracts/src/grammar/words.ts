import { type Reading, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, lookUp, PREPOSITIONS, PRONOUNS, type Word } from "@claimgate/text/lexicon";

/** What a document's number or title, and a quotation of it, are replaced by before the grammar is read. */
export const DOCUMENT = "§document";
export const QUOTATION = "§quotation";

/** No rule looks further than this many tokens from a cue, which keeps an endless clause linear. */
export const REACH = 24;

/** The index of something that a clause does not have. */
export const NOWHERE = Number.POSITIVE_INFINITY;

export const NEGATORS = wordSet("not no never nothing none neither nor unable without nobody");
export const WH_WORDS = wordSet("what which how where when whether who whom why");
export const PARTICLES = wordSet("up down off out back away over through together apart aside around ahead along");
export const SEQUENCERS = wordSet(`first firstly then next second secondly third thirdly finally lastly afterwards
  afterward subsequently thereafter`);

const CLOSED = new Set([
  ...DETERMINERS,
  ...PRONOUNS,
  ...PREPOSITIONS,
  ...FINITE_AUXILIARIES,
  ...WH_WORDS,
  ...wordSet("not and or but so if there here 's been being"),
]);

/** Adverbs that the lexicon also lists as verbs, nouns or adjectives. */
const ADVERBS = wordSet(`just simply also then now first next finally always never still even only really well please
  kindly maybe perhaps probably likely instead again rather either both all therefore thus meanwhile afterwards however
  otherwise often sometimes already ever very quite much too`);

/** The lexicon's entry for a token, unless it is a function word or no word at all. */
export function wordOf(token: Token | undefined): Word | undefined {
  return token?.kind === "word" && !CLOSED.has(token.lower) ? lookUp(token.lower) : undefined;
}

const wordSets = new Map<string, ReadonlySet<string>>();

/** Whether a token or a lemma is one of a few words, which are given in one string: `is(token, "i we")`. */
export function is(word: Token | string | undefined, words: string): boolean {
  if (word === undefined) return false;
  let set = wordSets.get(words);
  if (!set) {
    set = wordSet(words);
    wordSets.set(words, set);
  }
  return set.has(typeof word === "string" ? word : word.lower);
}

/** Whether any of some tokens or lemmas is one of a few words. */
export const has = (tokens: readonly (Token | string)[], words: string): boolean =>
  tokens.some((token) => is(token, words));

/** The tokens just before `index`. */
export const before = (tokens: readonly Token[], index: number, count = REACH): Token[] =>
  tokens.slice(Math.max(0, index - count), index);

/** A noun in the plural. The lexicon lacks rare nouns, so an unknown word is judged by its ending. */
export function isPlural(token: Token | undefined): boolean {
  if (token?.kind !== "word" || CLOSED.has(token.lower)) return false;
  return wordOf(token)?.plural ?? /[^su]s$/.test(token.lower);
}

/** A past form that cannot also be a base form, as "set" can. */
export const isPast = (token: Token | undefined): boolean =>
  is(token, "was were had") || (wordOf(token)?.past === true && !wordOf(token)?.base);

export const isFunctionWord = ({ lower }: Token): boolean => CLOSED.has(lower);

export function lemmaOf(token: Token | undefined): string {
  return wordOf(token)?.lemma ?? token?.lower ?? "";
}

const endsInS = (word: string) => word[word.length - 1] === "s";

/** Whether a token is one of some words, as written or as a plural or other inflection. */
export function isOneOf(token: Token | undefined, words: ReadonlySet<string>): boolean {
  if (token === undefined) return false;
  const { lower } = token;
  return words.has(lower) || (endsInS(lower) && words.has(lower.slice(0, -1))) || words.has(lemmaOf(token));
}

/** Whether a token is one of some nouns, singular or plural. Unlike `isOneOf`, "recording" is not "record". */
export function isNounOf(token: Token | undefined, nouns: ReadonlySet<string>): boolean {
  if (token === undefined) return false;
  const { lower } = token;
  return nouns.has(lower) || (endsInS(lower) && isOneOf(token, nouns));
}

export const lowerAt = (tokens: readonly Token[], index: number): string => tokens[index]?.lower ?? "";

export function isAdverb(token: Token | undefined): boolean {
  if (token === undefined) return false;
  if (ADVERBS.has(token.lower)) return true;
  const word = wordOf(token);
  return word?.adverb === true && !word.verb && (token.lower.endsWith("ly") || !(word.noun || word.adjective));
}

export function skipAdverbs(tokens: readonly Token[], from: number): number {
  let index = from;
  while (index < from + 4 && isAdverb(tokens[index])) index++;
  return index;
}

const NUMBER_WORDS = wordSet(`two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty
  fifty sixty seventy eighty ninety hundred thousand dozen`);
const LABELS_A_NUMBER = wordSet("page p pp section clause revision rev step chapter appendix table version issue §");

const beforeHyphen = (word: string) => (word.includes("-") ? word.slice(0, word.indexOf("-")) : word);

/** A number that is not a place in a document. */
export function isValueAt(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (token === undefined || !(token.kind === "number" || NUMBER_WORDS.has(beforeHyphen(token.lower)))) return false;
  return !isNounOf(tokens[lowerAt(tokens, index - 1) === "." ? index - 2 : index - 1], LABELS_A_NUMBER);
}

export const hasValue = (tokens: readonly Token[]): boolean => tokens.some((_, index) => isValueAt(tokens, index));

const CHANGES = wordSet("reduction increase decrease drop cut bump rise move switch change adjustment tweak");
const NOT_COMPARATIVE = wordSet(
  "other further later earlier proper upper inner outer former latter rather better clearer",
);

/** A word that picks one setting over another: "cooler", "reduction". */
export function isChoice(token: Token | undefined): boolean {
  if (token === undefined) return false;
  const { lower } = token;
  return (
    CHANGES.has(lower) || (lower.endsWith("er") && !NOT_COMPARATIVE.has(lower) && wordOf(token)?.adjective === true)
  );
}

/** A word in capitals, as the labels of buttons and modes are written. */
export function isControlLabel(token: Token | undefined): boolean {
  return token?.kind === "word" && token.text.length > 1 && token.text === token.text.toUpperCase();
}

/** The lemmas that carry the meaning of some tokens. */
export function contentLemmas(tokens: readonly Token[]): string[] {
  const lemmas: string[] = [];
  for (const token of tokens) {
    const isContent =
      token.kind === "word" ? !CLOSED.has(token.lower) && !ADVERBS.has(token.lower) : token.kind === "id";
    if (isContent || token.kind === "number") lemmas.push(lemmaOf(token));
  }
  return lemmas;
}

/** Whether the token at `index` reads as a verb with tense, given that a subject comes before it. */
export function isFiniteAt(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (token === undefined) return false;
  if (FINITE_AUXILIARIES.has(token.lower)) return true;
  const word = wordOf(token);
  const before = tokens[index - 1];
  if (!word?.verb || before === undefined || isControlLabel(token)) return false;
  if (PREPOSITIONS.has(before.lower) || before.lower === "'s") return false;
  if (DETERMINERS.has(before.lower) && !STANDS_ALONE.has(before.lower)) return false;

  const next = tokens[index + 1];
  const takesObject =
    next !== undefined && (next.kind === "number" || next.kind === "symbol" || startsNounPhrase(next));
  if (word.thirdPerson) return !word.noun || takesObject || (word.usuallyVerb && next !== undefined);
  if (word.past && !word.base) return !word.participle || !wordOf(next)?.noun || takesObject;
  const pluralSubject = isPlural(before) || before.lower === "both" || before.lower === "all";
  return (
    word.base &&
    pluralSubject &&
    (word.usuallyVerb || takesObject) &&
    (!word.adjective || takesObject || is(next, "to"))
  );
}

const STANDS_ALONE = wordSet("this that these those both all each neither");

export function startsNounPhrase({ lower }: Token): boolean {
  return DETERMINERS.has(lower) || PRONOUNS.has(lower) || lower === DOCUMENT;
}

/** The index of the first finite verb from `from` on, or -1. */
export function finiteVerbFrom(tokens: readonly Token[], from: number): number {
  for (let index = from; index < Math.min(tokens.length, from + REACH); index++)
    if (isFiniteAt(tokens, index)) return index;
  return -1;
}

export function lemmasIn({ blocks }: Reading): Set<string> {
  const lemmas = new Set<string>();
  for (const { tokens } of blocks) for (const lemma of contentLemmas(tokens)) lemmas.add(lemma);
  return lemmas;
}
