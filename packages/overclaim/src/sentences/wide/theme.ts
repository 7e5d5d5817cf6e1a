import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { NOT_LOOKED_UP, OBSTACLE } from "./cues";
import { type Message, NAME, type Statement, singular, VALUE } from "./message";
import { AFTER_NOUN, FILLERS, INPUTS, MACHINERY, POINTERS, PROCESS, PRONOUNS, RECORD_KINDS, RECORDS } from "./nouns";

// The theme of a claim is the thing that it calls missing or wrong. Only the thing looked up makes it an overclaim.

/** No noun phrase is longer, and the bound keeps an endless clause linear. */
export const REACH = 14;

const NAMES_THE_VALUE = definePhrases(
  [`named/called/titled ${VALUE}`, `with/by/at/under the? *? $input of? ${VALUE}`],
  {
    input: new Set([...INPUTS, "path"]),
  },
);
const POINTS_AT_CALL = definePhrases(
  [
    "such/requested/specified/given/provided/supplied/entered/matching",
    "that/this/your $input",
    "you asked/gave/sent/named",
  ],
  { input: INPUTS },
);
const TRACE_OF_VALUE = definePhrases([`sign/evidence/mention of *? *? ${VALUE} anywhere/in/on`]);
const MAX_TERSE = 6;
const PATH_TOPICS = wordSet("path file filename filepath directory dir folder");

/** The words of a noun phrase before its first preposition or verb. */
export function coreOf(phrase: readonly Token[]): string[] {
  const core: string[] = [];
  for (const { lower, kind } of phrase) {
    const last = core.at(-1) ?? "";
    const leadsOn = AFTER_NOUN.has(lower) || (lower.endsWith("ing") && (PROCESS.has(last) || MACHINERY.has(last)));
    if (core.length > 0 && leadsOn) break;
    const isFiller = FILLERS.has(lower) || (POINTERS.has(lower) && core.length === 0) || lower === "to";
    if (kind === "word" && !isFiller) core.push(lower === "means" ? lower : singular(lower));
  }
  return core;
}

function isTopic(noun: string, { topics }: Message): boolean {
  return topics.has(noun) || (PATH_TOPICS.has(noun) && [...PATH_TOPICS].some((word) => topics.has(word)));
}

export function isMachinery(noun: string, message: Message): boolean {
  return MACHINERY.has(noun) && !isTopic(noun, message);
}

export function holdsValue(tokens: readonly Token[]): boolean {
  return tokens.some(({ lower }) => lower === VALUE);
}

/** Whether a noun names the kind of thing that the tool looks up. */
export function isSought(noun: string, message: Message): boolean {
  return !PROCESS.has(noun) && (RECORDS.has(noun) || isTopic(noun, message));
}

/** Whether a noun phrase of a statement names the thing looked up. */
export function namesLookup(phrase: readonly Token[], statement: Statement, message: Message): boolean {
  const core = coreOf(phrase);
  const head = core.at(-1);
  if (head === undefined && phrase[0]?.lower === "you" && phrase[1]?.lower === "are") return false;
  if (head === undefined || PRONOUNS.has(head)) return holdsValue(phrase) || refersToLookup(statement, message);

  const isRecord = (noun: string, at: number) => RECORD_KINDS.has(noun) && isTopic(core[at - 1] ?? "", message);
  const machinery = core.some((noun, at) => isMachinery(noun, message) && !isRecord(noun, at));
  if (machinery && message.guessed) return false;
  if (head === VALUE || NAMES_THE_VALUE.find(phrase) || TRACE_OF_VALUE.find(phrase)) return true;
  // "Search results" are what was sought, though a search is not.
  if (!RECORDS.has(head) && core.some((noun) => PROCESS.has(noun) && !message.topics.has(noun))) return false;
  const label = labelAfter(statement);
  if (label !== undefined) return label === VALUE;
  if (machinery || core.includes(NAME) || phrase.some(isOtherName(core))) return false;
  if (core.includes(VALUE) || holdsValue(phrase)) return true;
  // Beside an obstacle, a key or an address that is not the argument is the caller's own.
  if (INPUTS.has(head) && !message.topics.has(head) && isCallers(head, statement)) return false;
  if (phrase[0]?.lower === "that" || isSought(head, message) || INPUTS.has(head))
    return !belongsToMachinery(phrase, message);

  // A noun that nothing marks: a terse "Patient not found" is about the lookup, "The ledger is gone" need not be.
  const near = statement.tokens.slice(0, 2 * REACH);
  if (POINTS_AT_CALL.find(near)) return true;
  if (NOT_LOOKED_UP.in(message.tokens) || statement.next?.links[0] === "so") return false;
  const isTerse = message.tokens.length <= 2 * REACH && statement.tokens.length <= MAX_TERSE;
  return holdsValue(near) || (isTerse && phrase[0]?.lower !== "the");
}

function isCallers(noun: string, { sentence }: Statement): boolean {
  return ["key", "address", "code"].includes(noun) && OBSTACLE.in(sentence);
}

/** A quoted word in the core that is not the value, as in "the cache 'warm'". */
function isOtherName(core: readonly string[]) {
  return (token: Token, index: number, phrase: readonly Token[]) =>
    token.quoted &&
    token.lower !== VALUE &&
    phrase[index - 1]?.quoted === false &&
    core.at(-1) === token.lower &&
    !INPUTS.has(token.lower);
}

/** "No entry for the signing key", "the name of the index". */
function belongsToMachinery(phrase: readonly Token[], message: Message): boolean {
  const at = phrase.findIndex(({ lower }) => lower === "for" || lower === "of");
  return at >= 0 && coreOf(phrase.slice(at + 1)).some((noun) => noun === NAME || isMachinery(noun, message));
}

/** The name after the colon in "No such table: orders_v2". */
function labelAfter({ next }: Statement): string | undefined {
  const only = next?.pause === ":" && next.tokens.length === 1 ? next.tokens[0]?.lower : undefined;
  return only === VALUE || only === NAME ? only : undefined;
}

const MAX_STATEMENTS_BACK = 3;

/** Whether "it", or a subject left out, stands for the thing looked up. The nearest statement that names one decides. */
export function refersToLookup(statement: Statement, message: Message): boolean {
  let earlier = statement.previous;
  for (let step = 0; earlier && step < MAX_STATEMENTS_BACK; step++, earlier = earlier.previous) {
    const verdict = topicOf(earlier.tokens, message);
    if (verdict !== undefined) return verdict;
  }
  const label = labelAfter(statement);
  return label !== NAME && !(statement.next?.pause === ":" && topicOf(statement.next.tokens, message) === false);
}

/** Whether some words speak first of the thing looked up or of machinery, if of either. */
export function topicOf(tokens: readonly Token[], message: Message): boolean | undefined {
  const nouns = tokens.slice(0, 2 * REACH).map(({ lower }) => singular(lower));
  const machinery = nouns.findIndex((noun, at) => isMachinery(noun, message) && nouns[at - 1] !== "on");
  const value = nouns.indexOf(VALUE);
  if (value >= 0) return machinery < 0 || !nouns.slice(machinery, value).includes("for");
  return machinery < 0 ? undefined : false;
}
