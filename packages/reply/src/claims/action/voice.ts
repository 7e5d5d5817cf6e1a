import { isCapitalised, type Token, wordSet } from "@claimgate/text";
import {
  DETERMINERS,
  FINITE_AUXILIARIES,
  isAdverb,
  lowerAt,
  PREPOSITIONS,
  PRONOUNS,
  preceding,
  type Tokens,
  textOf,
  verbFormOf,
} from "@claimgate/text/internal";

/**
 * How a reply says that something was done, which decides how much it takes to hold it to a call.
 * - `own`: "I have sent".
 * - `listed`: "Sent the invoice", whose subject is left out.
 * - `news`: "has been sent", "Message sent".
 * - `state`: "is booked".
 * - `history`: "was shipped", which is mostly a record's own past.
 */
export type Voice = "own" | "listed" | "news" | "state" | "history";

/** `from` is the index at which the verb's auxiliaries, or its pronoun, begin. */
export interface Voiced {
  voice: Voice;
  from: number;
}

const BETWEEN = wordSet("all both since");
const SUCCEEDS = wordSet("able managed proceeded");
const MAX_HEADLINE = 5;
const MAX_MEANS = 8;
const MAX_BACK = 80;

const isPassedOver = (word: string) => isAdverb(word) || BETWEEN.has(word);

/** The index of the word before `at`, past any adverbs and "went ahead and". */
function before(tokens: Tokens, at: number): number {
  let index = at - 1;
  while (isPassedOver(lowerAt(tokens, index))) index--;
  if (lowerAt(tokens, index) === "and" && lowerAt(tokens, index - 1) === "ahead") index -= 3;
  while (isPassedOver(lowerAt(tokens, index))) index--;
  return index;
}

function speakerAt(tokens: Tokens, at: number): Voiced | undefined {
  const from = /^(?:have|did|was)$/.test(lowerAt(tokens, at)) ? before(tokens, at) : at;
  const word = lowerAt(tokens, from);
  // "We" is the company, which may have acted before this conversation.
  return word === "i" ? { voice: "own", from } : word === "we" ? { voice: "news", from } : undefined;
}

/** How the verb at `at` tells of something done, if it does. `earlier` is the last verb of the sentence that did. */
export function voiceAt(tokens: Tokens, at: number, earlier: Voiced | undefined): Voiced | undefined {
  const form = verbFormOf(lowerAt(tokens, at));
  const previous = before(tokens, at);
  const word = lowerAt(tokens, previous);
  if (word === "to") return form?.past && !form.base ? undefined : achievedAt(tokens, previous);
  if (word === "did") return speakerAt(tokens, previous);
  if (!form?.past && !form?.participle) return undefined;
  // "I checked it and have sent it"
  if (word === "have" && lowerAt(tokens, before(tokens, previous)) === "and")
    return opensInPast(tokens, previous) ? { voice: "own", from: at } : undefined;
  if (/^(?:i|we|have)$/.test(word)) return speakerAt(tokens, previous);
  if (word === "was" || word === "were") return { voice: "history", from: previous };
  if (/^(?:is|are)$/.test(word) || (word === "'s" && PRONOUNS.has(lowerAt(tokens, previous - 1))))
    return { voice: "state", from: previous };
  if (word === "been" || word === "being") {
    const from = before(tokens, previous);
    const auxiliary = `${lowerAt(tokens, before(tokens, from))} ${lowerAt(tokens, from)}`;
    const isNews =
      word === "been"
        ? /(?<!ould|may|might|must|will|to) (?:has|have|'s|is)$/.test(auxiliary)
        : auxiliary === "you are";
    return isNews ? { voice: "news", from } : undefined;
  }
  if (form.base && previous < 0) return undefined;
  if (form.base && word !== "and") return isHeadline(tokens, at) ? { voice: "news", from: at } : undefined;
  if (form.base) return takesObject(tokens, at) ? earlier && { ...earlier, from: at } : undefined;
  if (word === "and" || word === ",") return joinedAt(tokens, at, previous, earlier);
  // "Status: cancelled" gives a record's field.
  if (word === ":" && !takesObject(tokens, at))
    return endsAt(tokens, at + 1, ".!") ? { voice: "state", from: at } : undefined;
  if ((previous < 3 && tokens.slice(0, previous + 1).every(isDecoration)) || /^[—–:]$|^done$/.test(word))
    return takesObject(tokens, at) || endsAt(tokens, at + 1, ".!") ? { voice: "listed", from: at } : undefined;
  return isHeadline(tokens, at) ? { voice: "news", from: at } : undefined;
}

const isDecoration = ({ kind }: Token) => kind === "symbol" || kind === "punct";

/** "I was able to cancel" and "I used it to invite" tell of a deed, where "I tried to" does not. */
function achievedAt(tokens: Tokens, to: number): Voiced | undefined {
  if (SUCCEEDS.has(lowerAt(tokens, to - 1))) return speakerAt(tokens, before(tokens, to - 1));
  if (to === 0 && /, i used /.test(textOf(tokens, 0, 20).toLowerCase())) return { voice: "own", from: 0 };
  for (let at = to - 2; at >= Math.max(0, to - MAX_MEANS); at--) {
    if (/^(?:to|try|,)$/.test(lowerAt(tokens, at))) break;
    if (lowerAt(tokens, at) === "used") return opensInPast(tokens, at + 1) ? { voice: "own", from: at } : undefined;
  }
  return undefined;
}

/** A verb after "and" or a comma shares the subject of an earlier one. */
function joinedAt(tokens: Tokens, at: number, joint: number, earlier: Voiced | undefined): Voiced | undefined {
  const isListed = lowerAt(tokens, joint) === ",";
  if (earlier && earlier.voice !== "own" && earlier.voice !== "listed")
    return isListed ? undefined : { voice: earlier.voice, from: earlier.from };
  if (!takesObject(tokens, at) && (isListed || !/^(?:to|in|there)$/.test(lowerAt(tokens, at + 1)))) {
    // "Have been checked and added"
    const from = before(tokens, joint - 1);
    const isPassive = !isListed && lowerAt(tokens, from) === "been";
    return isPassive ? { voice: "news", from: before(tokens, from) } : undefined;
  }
  if (lowerAt(tokens, before(tokens, joint - 1)) === "been") return { voice: "news", from: before(tokens, joint - 2) };
  if (earlier || opensInPast(tokens, joint)) return { voice: earlier?.voice ?? "own", from: at };
  const opening = verbFormOf(lowerAt(tokens, 0));
  return opening?.past && takesObject(tokens, 0) ? { voice: "listed", from: at } : undefined;
}

/** Whether the last subject before `to` is "I", with a verb in the past. */
function opensInPast(tokens: Tokens, to: number): boolean {
  for (let at = to - 1; at > Math.max(0, to - MAX_BACK); at--) {
    const word = lowerAt(tokens, at);
    if (/^(?:he|she|they|who|not)$/.test(word)) return false;
    if (verbFormOf(word)?.past || verbFormOf(word)?.participle) {
      const subject = before(tokens, at);
      if (speakerAt(tokens, subject)?.voice === "own") return true;
      if (lowerAt(tokens, subject) === "you" || lowerAt(tokens, subject - 1) === "you") return false;
    }
  }
  return false;
}

/** Before a bare noun a participle is an adjective: "Updated itinerary". */
function takesObject(tokens: Tokens, at: number): boolean {
  const next = tokens[at + 1];
  if (!next) return false;
  if (DETERMINERS.has(next.lower) || PRONOUNS.has(next.lower) || next.code || next.quoted) return true;
  const rest = tokens.slice(at + 2, at + 5);
  const isName = isCapitalised(next) || next.kind !== "word";
  // An id makes a noun as definite as an article does: "Deleted order K-101."
  const isDefinite = /^(?:\w+ )?(?:#|[a-z]+-?\d)\S*\.$/i.test(textOf(tokens, at + 1, at + 6));
  return (
    (isName || !PREPOSITIONS.has(next.lower)) &&
    next.lower !== ":" &&
    (isDefinite || rest.some((token) => token.lower === "to"))
  );
}

function endsAt(tokens: Tokens, at: number, marks: string): boolean {
  const rest = tokens.slice(at, at + 4).filter((token) => token.lower !== "successfully" && token.kind !== "symbol");
  return rest.length === 1 && marks.includes(lowerAt(rest, 0));
}

/** "Password updated successfully" and "Message sent:", but not the label of "Date created: Monday". */
function isHeadline(tokens: Tokens, at: number): boolean {
  const subject = preceding(tokens, at, MAX_HEADLINE + 1);
  if (subject.some((token) => FINITE_AUXILIARIES.has(token.lower) || PRONOUNS.has(token.lower))) return false;
  if ([at - 1, at + 1].some((index) => lowerAt(tokens, index) === "successfully")) return true;
  if (at > MAX_HEADLINE || subject.some((token) => DETERMINERS.has(token.lower) || token.lower === ":")) return false;
  const isSaved = lowerAt(tokens, at) === "saved" && /^(?:to|as|at)$/.test(lowerAt(tokens, at + 1));
  return isSaved || endsAt(tokens, at + 1, lowerAt(tokens, at) === "sent" ? ".!:" : ".!");
}
