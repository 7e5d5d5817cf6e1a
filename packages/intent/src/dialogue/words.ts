import { isCapitalised, MAX_TEXT_LENGTH, type Phrases, read, type Token, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, FORMS_OF_BE, textOf as textBetween } from "@claimgate/text/internal";

export type Words = readonly Token[];

export const ARTICLES = wordSet("a an the");

export const AUXILIARIES: ReadonlySet<string> = new Set([...FINITE_AUXILIARIES, ...FORMS_OF_BE]);

const ENDINGS_WITHOUT_APOSTROPHE = new Map([
  ...["whats", "whys", "hows", "wheres", "whos", "thats"].map((word) => [word, "is"] as const),
  ["youre", "are"],
]);

/** The tokens of a prompt. It is read as one line of code, so that `<div>` and `__init__` are not taken for markup. */
export function wordsOf(prompt: string): Token[] {
  const text = typedText(prompt);
  if (text.length > MAX_TEXT_LENGTH) return [];
  const words: Token[] = [];
  for (const token of read(`~~~\n${text.replace(/\s+/g, " ")}`).blocks[0]?.tokens ?? []) {
    const ending = ENDINGS_WITHOUT_APOSTROPHE.get(token.lower);
    if (ending) words.push(...split(token, ending));
    else words.push(token);
  }
  return words;
}

/** Callers without types may pass anything, and still get an answer. */
export function typedText(prompt: unknown): string {
  return typeof prompt === "string" ? prompt : "";
}

function split(token: Token, meaning: string): Token[] {
  // A contraction drops the first letter of its second word.
  const endLength = meaning.length - 1;
  return [
    { ...token, text: token.text.slice(0, -endLength), lower: token.lower.slice(0, -endLength) },
    { ...token, text: token.text.slice(-endLength), lower: meaning, gap: "" },
  ];
}

export const textOf = (words: Words): string => textBetween(words, 0, words.length);

export function isMark(token: Token | undefined): boolean {
  return token?.kind === "punct" || token?.kind === "symbol";
}

/** True of the "A" in "A/B testing". */
export function isJoinedToMark(words: Words, index: number): boolean {
  return words[index + 1]?.gap === "" && isMark(words[index + 1]);
}

/** Whether a token is a capitalised word that is not merely part of a prompt typed in capitals. */
export function isName(token: Token): boolean {
  return isCapitalised(token) && token.text !== token.text.toUpperCase();
}

/** Whether the token before `index` is the end of a word, as it is not in "A/B" or "no.5". */
export function endsWord(words: Words, index: number): boolean {
  const next = words[index];
  if (next?.gap !== "" || !isMark(next)) return true;
  if (",:;—".includes(next.text)) return true;
  const runsOn = words[index + 1]?.gap === "" && !isMark(words[index + 1]);
  return next.kind === "punct" && !runsOn;
}

/** What follows an opening phrase, or undefined if the words do not open with one. */
export function after(phrases: Phrases, words: Words): Words | undefined {
  const end = phrases.endAt(words, 0);
  return end >= 0 && endsWord(words, end) ? words.slice(end) : undefined;
}

/** The words on each side of the first phrase that has some on both. */
export function around(phrases: Phrases, words: Words): [Words, Words] | undefined {
  const match = phrases.find(words, 1);
  return match && match.to < words.length ? [words.slice(0, match.from), words.slice(match.to)] : undefined;
}
