import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { lowerAt } from "@claimgate/text/internal";
import { endsWord, isMark, type Words } from "./words";

const OPENERS = definePhrases([
  "hi/hey/hello/hiya there?",
  "ok/okay/so/sorry/please/pls/plz/kindly/um/umm/hmm/oh/btw/alright",
  "good morning/afternoon/evening",
  "good day ,",
  "excuse me",
  "quick question/q",
  "a/one quick question",
  "well/also/thanks/now/question ,/:",
  "can/could you/u please? just/maybe/possibly/briefly/quickly?",
  "would/will you/u please",
]);

const CLOSERS = definePhrases([
  "please/pls/plz",
  "thanks/thx a? lot/again?",
  "thanks/thx so/very much",
  "thanks/thx in advance",
  "many thanks",
  "thank you so/very? much?",
]);
const LONGEST_CLOSER = 4;
/** "How do I say thanks?" ends on its subject. */
const TAKES_A_COURTESY = wordSet("say give spell write to of word define");

const CONFIRMATIONS = wordSet("right yes no ok");
const EMOJI = /\p{Extended_Pictographic}|\p{Emoji_Modifier}/u;

/** A prompt up to its first question mark, without a greeting, a "could you", closing thanks or a final ", right?". */
export function requestIn(prompt: Words): Words {
  const words = withoutOpeners(prompt);
  const mark = words.findIndex(
    ({ text, quoted }, index) => text[0] === "?" && !quoted && words[index + 1]?.gap === " ",
  );
  return words.slice(0, endOfRequest(words, mark < 0 ? words.length : mark + 1));
}

export function withoutOpeners(words: Words): Words {
  let from = 0;
  for (;;) {
    while (isFiller(words[from])) from++;
    const end = OPENERS.endAt(words, from);
    if (end < 0 || !endsWord(words, end)) return words.slice(from);
    from = end;
  }
}

function endOfRequest(words: Words, end: number): number {
  for (let to = end; ; ) {
    if (hasConfirmationTail(words, to)) to -= 3;
    while (isFiller(words[to - 1])) to--;
    const closer = closerBefore(words, to);
    if (closer < 0) return to;
    to = closer;
  }
}

function hasConfirmationTail(words: Words, to: number): boolean {
  const opensWithPause = to > 3 && [",", "."].includes(lowerAt(words, to - 3));
  return opensWithPause && CONFIRMATIONS.has(lowerAt(words, to - 2)) && lowerAt(words, to - 1).startsWith("?");
}

function closerBefore(words: Words, to: number): number {
  for (let from = Math.max(1, to - LONGEST_CLOSER); from < to; from++) {
    if (CLOSERS.endAt(words, from) !== to) continue;
    const isSubject = TAKES_A_COURTESY.has(lowerAt(words, from - 1)) || words[from]?.quoted;
    return isSubject ? -1 : from;
  }
  return -1;
}

/** A stop, a pause or an emoji. */
export function isFiller(token: Token | undefined): boolean {
  return token !== undefined && isMark(token) && (/^[.?!,;:–—-]/.test(token.text) || EMOJI.test(token.text));
}
