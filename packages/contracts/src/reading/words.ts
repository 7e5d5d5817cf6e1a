import { definePhrases, isCapitalised, type Reading, type Token, wordSet } from "@claimgate/text";
import {
  ADVERBS,
  CARDINALS,
  DETERMINERS,
  finiteIn,
  heldIn,
  isAdverb,
  lowerAt,
  PRONOUNS,
  preceding,
  SCALES,
} from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";

/** What a document's number or title, and a quotation of it, are replaced by before the grammar is read. */
export const DOCUMENT = "§document";
export const QUOTATION = "§quotation";

/** No rule looks further than this many tokens from a cue, which keeps an endless clause linear. */
export const REACH = 24;

/** The index of something that a clause does not have. */
export const NOWHERE = Number.POSITIVE_INFINITY;

export const PARTICLES = wordSet("up down off out back away over through together apart aside around ahead along");
export const SEQUENCERS = wordSet(`first firstly then next second secondly third thirdly finally lastly afterwards
  afterward subsequently thereafter`);

const wordSets = new Map<string, ReadonlySet<string>>();

/** Whether a token or a lemma is one of a few words, which are given in one string: `is(token, "i we")`. */
export function is(word: Token | string | undefined, words: string): boolean {
  if (word === undefined) return false;
  return heldIn(wordSets, words, wordSet).has(typeof word === "string" ? word : word.lower);
}

/** Whether any of some tokens or lemmas is one of a few words. */
export const has = (tokens: readonly (Token | string)[], words: string): boolean =>
  tokens.some((token) => is(token, words));

/** The tokens just before `index`. */
export const before = (tokens: readonly Token[], index: number, count = REACH): Token[] =>
  preceding(tokens, index, count);

/** A past form that cannot also be a base form, as "set" can. */
export const isPast = (token: Token | undefined): boolean =>
  is(token, "was were had") || (wordOf(token)?.past === true && !wordOf(token)?.base);

export const lemmaOf = (token: Token | undefined): string => wordOf(token)?.lemma ?? token?.lower ?? "";

/** Whether a token is one of some words, as written or as a plural or other inflection. */
export function isOneOf(token: Token | undefined, words: ReadonlySet<string>): boolean {
  return isNounOf(token, words) || words.has(lemmaOf(token));
}

/** Whether a token is one of some nouns, singular or plural. Unlike `isOneOf`, "recording" is not "record". */
export function isNounOf(token: Token | undefined, nouns: ReadonlySet<string>): boolean {
  const lower = token?.lower ?? "";
  return nouns.has(lower) || (lower.endsWith("s") && (nouns.has(lower.slice(0, -1)) || nouns.has(lemmaOf(token))));
}

/** The lexicon leaves out the rarer words that can only be nouns, such as "gasket". */
export const mayBeNoun = (token: Token | undefined): boolean =>
  wordOf(token)?.noun ?? (token?.kind === "word" && !isClosedWord(token.lower));

export function isAdverbial(token: Token | undefined): boolean {
  if (token?.kind !== "word") return false;
  const word = wordOf(token);
  if (ADVERBS.has(token.lower) || is(token, "only rather either both all much")) return token.lower !== "here";
  return word?.adverb === true && !word.verb && (isAdverb(token.lower) || !(word.noun || word.adjective));
}

export function skipAdverbs(tokens: readonly Token[], from: number): number {
  let index = from;
  while (index < from + 4 && isAdverbial(tokens[index])) index++;
  return index;
}

const OPENERS = definePhrases([
  "do not",
  "after/from that/this/there/here",
  "in the meantime",
  "of course",
  "i would? say/think/believe/reckon/feel/guess/suspect that?",
  "step # ./-?",
  "[ * *? ]",
  "under/per §document",
  "ok/okay/yes/yeah/yep/sure/so/plus/imo/imho/tip/best/better",
  "for now/starters",
  "in that/this/which/any case",
  "in the end/future",
  "at least",
]);

/** The index of a clause's first word after adverbs, quotation marks and openers such as "from there". */
export function firstContentIndex(tokens: readonly Token[]): number {
  let index = 0;
  while (index < Math.min(tokens.length - 1, 8)) {
    const token = tokens[index] as Token;
    const end = OPENERS.endAt(tokens, index);
    if (end >= 0 && end < tokens.length) index = end;
    else if (is(token.kind, "punct symbol") || (isAdverbial(token) && token.lower !== "all")) index++;
    else break;
  }
  return index;
}

const PLACES_IN_A_DOCUMENT = wordSet(
  "page p pp section clause revision rev step chapter appendix table version issue §",
);

/** A number that is not a place in a document. "One" is left out, being as often a pronoun. */
export function isValueAt(tokens: readonly Token[], index: number): boolean {
  const [word = ""] = lowerAt(tokens, index).split("-", 1);
  if (tokens[index]?.kind !== "number" && (CARDINALS.get(word) ?? SCALES.get(word) ?? 0) < 2) return false;
  return !isNounOf(tokens[lowerAt(tokens, index - 1) === "." ? index - 2 : index - 1], PLACES_IN_A_DOCUMENT);
}

export const hasValue = (tokens: readonly Token[]): boolean => tokens.some((_, index) => isValueAt(tokens, index));

/** A word that picks one setting over another: "cooler", "reduction". */
export function isChoice(token: Token | undefined): boolean {
  if (is(token, "reduction increase decrease drop cut bump rise move switch change adjustment tweak")) return true;
  const isComparative =
    token?.lower.endsWith("er") === true &&
    wordOf(token)?.adjective === true &&
    !is(token, "weather bitter sheer silver");
  return (
    isComparative && !is(token, "other further later earlier proper upper inner outer former latter better clearer")
  );
}

/** A word in capitals, as the labels of buttons and modes are written. */
export function isControlLabel(token: Token | undefined): boolean {
  return token?.kind === "word" && token.text.length > 1 && token.text === token.text.toUpperCase();
}

/** A word with a capital that is not all in capitals, as names are written. */
export const isWrittenAsName = (token: Token): boolean => isCapitalised(token) && !isControlLabel(token);

/** The lemmas that carry the meaning of some tokens. */
export function contentLemmas(tokens: readonly Token[]): string[] {
  const isContent = ({ kind, lower }: Token) =>
    kind === "word" ? !isClosedWord(lower) && !ADVERBS.has(lower) : kind === "id" || kind === "number";
  return tokens.filter(isContent).map(lemmaOf);
}

export const lemmasIn = ({ blocks }: Reading): Set<string> =>
  new Set(blocks.flatMap(({ tokens }) => contentLemmas(tokens)));

export function startsNounPhrase({ lower }: Token): boolean {
  return DETERMINERS.has(lower) || PRONOUNS.has(lower) || lower === DOCUMENT;
}

/** The index of the verb of a subject that starts at `from`, or -1. */
export function finiteVerbFrom(tokens: readonly Token[], from: number): number {
  return finiteIn(tokens, from, Math.min(tokens.length, from + REACH)) ?? -1;
}
