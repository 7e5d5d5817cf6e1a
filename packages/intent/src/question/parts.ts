import { clausesOf, type Reading, type Sentence, type Token, wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, lowerAt, PREPOSITIONS, QUESTION_WORDS } from "@claimgate/text/internal";
import { lookUp, wordOf } from "@claimgate/text/lexicon";
import { withoutOpeners } from "../dialogue/courtesies";
import { isSignOff, withoutPreface } from "./chat-forms";
import { infinitiveIn } from "./cue";
import { cueWords } from "./cue-words";

/** One request, or one statement that gives a request its background. */
export interface Part {
  tokens: readonly Token[];
  asks: boolean;
}

export const REQUESTS = wordSet(`tell show give list pull fetch find plot chart graph compare count summarise summarize
  explain define describe remind walk talk recommend suggest advise help send`);

const JOINS_REQUESTS = wordSet("and but so");

/** Every cue is tried on every part. A megabyte of ordinary text has about a third as many. */
export const MAX_PARTS = 50_000;

/** The parts of a text, or undefined if there are too many. A sentence said again adds no cue, and is left out. */
export function partsIn({ source, sentences }: Reading): Part[] | undefined {
  const parts: Part[] = [];
  const [seen, seenQuoted] = [new Set<string>(), new Set<string>()];
  for (const sentence of sentences) {
    const earlier = sentence.tokens[0]?.quoted ? seenQuoted : seen;
    const text = source.slice(sentence.start, sentence.end);
    if (earlier.has(text) || (parts.length > 0 && isSignOff(sentence))) continue;
    earlier.add(text);
    for (const part of partsOf(sentence)) parts.push(part);
    if (parts.length > MAX_PARTS) return undefined;
  }
  return parts;
}

/** Divides a sentence wherever a new request begins: "When does it expire, and how do I renew it?" has two parts. */
function partsOf(sentence: Sentence): Part[] {
  const tokens = cueWords(withoutPreface(sentence.tokens));
  if (tokens.length === 0) return [];
  const task = infinitiveIn(tokens);
  const starts = [0];
  let scanned = 0;
  let complete = false;
  for (const clause of clausesOf({ tokens })) {
    for (; tokens[scanned] !== clause.tokens[0]; scanned++) complete ||= makesClause(tokens[scanned] as Token);
    // "According to the manual, what …" is one part, since what stands before the comma is no clause.
    const isBreak = clause.pause === ";" || clause.pause === "—";
    if (!(complete || isBreak) || !beginsRequest(withoutOpeners(clause.tokens))) continue;
    // "How and where do I apply?" asks both of one clause.
    if (scanned === 2 && QUESTION_WORDS.has(lowerAt(tokens, 0))) continue;
    // A bare "how" leaves its task unsaid: "I need to renew it, but how?"
    if (task >= 0 && task < scanned && lowerAt(tokens, scanned) === "how" && tokens[scanned + 1]?.kind === "punct")
      continue;
    if (clause.pause === "" && !clause.links.some((link) => JOINS_REQUESTS.has(link))) continue;
    starts.push(scanned);
    complete = false;
  }
  return starts.map((from, index) => {
    const whole = tokens.slice(from, starts[index + 1]);
    const own = asksIfPossible(whole) ? whole : withoutOpeners(whole);
    return { tokens: own, asks: beginsRequest(own) || (sentence.question && index === starts.length - 1) };
  });
}

/** "Can you freeze milk?" asks whether anyone can. "Can you reset the alarm?", of a thing at hand, is a request. */
function asksIfPossible([can, you, verb, ...rest]: readonly Token[]): boolean {
  if (can?.lower !== "can" || you?.lower !== "you" || !verb || REQUESTS.has(verb.lower) || !lookUp(verb.lower)?.base)
    return false;
  return (
    rest.length > 0 &&
    !rest.slice(0, 3).some(({ lower }) => /^(?:the|my|our|this|that|these|those|it|me|us)$/.test(lower))
  );
}

function makesClause(token: Token): boolean {
  const { lower } = token;
  return (
    QUESTION_WORDS.has(lower) ||
    FINITE_AUXILIARIES.has(lower) ||
    REQUESTS.has(lower) ||
    lower === "i" ||
    lower === "we" ||
    wordOf(token)?.past === true
  );
}

function beginsRequest([first, second, third]: readonly Token[]): boolean {
  const lower = first?.lower ?? "";
  // "… but can't work it out" has lost its subject, and asks nothing.
  if (second?.lower === "not" && lookUp(third?.lower ?? "")?.usuallyVerb) return false;
  if (PREPOSITIONS.has(lower)) return QUESTION_WORDS.has(second?.lower ?? "");
  return QUESTION_WORDS.has(lower) || FINITE_AUXILIARIES.has(lower) || REQUESTS.has(lower);
}
