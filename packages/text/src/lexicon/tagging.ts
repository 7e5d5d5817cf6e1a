import {
  DETERMINERS,
  FINITE_AUXILIARIES,
  FORMS_OF_BE,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
} from "../en/closed-classes";
import type { Token } from "../reading";
import { wordSet } from "../word-set";
import { lookUp, type Word } from "./look-up";

/** A token with its entry in the lexicon. The grammar reads that, and so never has to load the lexicon itself. */
export interface Tagged extends Token {
  word?: Word | undefined;
}

const CLOSED = new Set([
  ...DETERMINERS,
  ...PRONOUNS,
  ...PREPOSITIONS,
  ...FINITE_AUXILIARIES,
  ...FORMS_OF_BE,
  ...QUESTION_WORDS,
  ...wordSet("not and or but so if whether there here 's"),
]);

/** Whether a lower-case word belongs to a closed class. The lexicon misreads those: it has "can" as a noun. */
export const isClosedWord = (lower: string): boolean => CLOSED.has(lower);

/** The lexicon's entry for a token, unless it belongs to a closed class or is no word at all. */
export function wordOf(token: Token | undefined): Word | undefined {
  return token?.kind === "word" && !CLOSED.has(token.lower) ? lookUp(token.lower) : undefined;
}

/** The tokens with their entries, so that the grammar knows every verb and not just the common ones. */
export function tagged(tokens: readonly Token[]): Tagged[] {
  // The new key comes first: added after a spread, it would give each token a shape of its own in V8.
  return tokens.map((token, at) =>
    standsForAnd(token, tokens[at + 1])
      ? { ...token, kind: "word", lower: "and" }
      : { word: token.code ? undefined : wordOf(token), ...token },
  );
}

/** Before a capital, an ampersand is part of a name: "Marks & Spencer". */
const standsForAnd = ({ text, code }: Token, next: Token | undefined) =>
  text === "&" && !code && next?.gap === " " && /^[a-z\d]/.test(next.text);
