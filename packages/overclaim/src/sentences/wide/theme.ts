import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { OBSTACLE } from "./cues";
import { type Message, type Statement, singular } from "./message";
import { FILLERS, INPUTS, PROCESS, PRONOUNS, RECORDS } from "./nouns";
import { coreOf, isMachinery, isMachineryAt, isSought, isTopic, REACH } from "./phrase";
import { holdsValue, NAME, VALUE } from "./words";

// The theme of a claim is the thing that it calls missing or wrong. Only the thing looked up makes it an overclaim.

const NAMES_THE_VALUE = definePhrases(
  [
    `named/called/titled/numbered/labelled/labeled/tagged/under ${VALUE}`,
    `matching *? *? *? ${VALUE}`,
    `identified/referenced/known by/as ${VALUE}`,
    `answer/answers/respond/responds to the? $input? ${VALUE}`,
    `behind ${VALUE}`,
    "with/by/under that $input",
    `with/by/at/under/bearing/carrying the? *? $input of? ${VALUE}`,
  ],
  {
    input: new Set([...INPUTS, ...wordSet("path serial barcode tag label title email")]),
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
const TRACE_OF_VALUE = definePhrases([`sign/mention of *? ${VALUE}`]);
const CALLS = wordSet("attempt call refusal error failure");
const MAX_TERSE = 6;

/** Whether a noun phrase of a statement names the thing looked up. */
export function namesLookup(phrase: readonly Token[], statement: Statement, message: Message): boolean {
  const core = coreOf(phrase);
  const head = core.at(-1);
  if (head === undefined && phrase[0]?.lower === "you" && phrase[1]?.lower === "are") return false;
  if (head === undefined && message.namesValue && phrase[0]?.quoted && phrase[0].kind === "number") return false;
  if (head === undefined || PRONOUNS.has(head)) return holdsValue(phrase) || refersToLookup(statement, message);

  const machinery = core.some((_, at) => isMachineryAt(core, at, message));
  if (machinery && message.guessed) return false;
  if (head === VALUE || NAMES_THE_VALUE.find(phrase) || TRACE_OF_VALUE.find(phrase)) return true;
  // "Search results" are what was sought, though a search is not.
  if (!RECORDS.has(head) && core.some((noun) => PROCESS.has(noun) && !message.topics.has(noun))) return false;
  const label = labelAfter(statement);
  if (label !== undefined) return label === VALUE;
  if (machinery || core.includes(NAME)) return false;
  if (core.includes(VALUE)) return true;
  if (INPUTS.has(head) && !message.topics.has(head) && isOtherInput(phrase, statement, message)) return false;
  if (phrase[0]?.lower === "that" || isSought(head, message) || INPUTS.has(head))
    return holdsValue(phrase) || !belongsToMachinery(phrase, message);

  // Any other noun stands for the value only where the value is left unsaid: "Patient not found".
  if (message.namesValue) return false;
  const isTerse = message.tokens.length <= 2 * REACH && statement.tokens.length <= MAX_TERSE;
  return POINTS_AT_CALL.find(statement.tokens.slice(0, 2 * REACH)) !== undefined || (isTerse && !isDefinite(phrase));
}

function isDefinite([first]: readonly Token[]): boolean {
  return first?.lower === "the" || first?.lower === "your";
}

/** Whether a noun phrase could be what a search was to bring, though nothing marks it: "no shipment", "a booking". */
export function mayBeSought(phrase: readonly Token[], message: Message): boolean {
  const core = coreOf(phrase);
  const isOther = (noun: string, at: number) => noun === NAME || PROCESS.has(noun) || isMachineryAt(core, at, message);
  return core.length > 0 && !isDefinite(phrase) && !core.some(isOther);
}

/** Whether a subject only has the value in tow: "the comment on A1". */
export function isBesideValue(subject: readonly Token[], message: Message): boolean {
  const core = coreOf(subject);
  const isOwn = (noun: string) => noun === VALUE || isSought(noun, message) || INPUTS.has(noun) || PROCESS.has(noun);
  return holdsValue(subject) && core.length > 0 && !core.some(isOwn) && !NAMES_THE_VALUE.find(subject);
}

/** A key beside an obstacle is the caller's own, and "your user name" is not the barcode named further on. */
function isOtherInput(phrase: readonly Token[], { sentence }: Statement, message: Message): boolean {
  const core = coreOf(phrase);
  if (holdsValue(phrase) || POINTS_AT_CALL.find(phrase)) return false;
  if (message.namesValue && core.length > 1 && !core.some((noun) => isTopic(noun, message))) return true;
  return ["key", "address", "code"].includes(core.at(-1) ?? "") && OBSTACLE.in(sentence);
}

/** "No entry for the signing key", "the name of the index", "no record of this attempt". */
function belongsToMachinery(phrase: readonly Token[], message: Message): boolean {
  const at = phrase.findIndex(({ lower }) => lower === "for" || lower === "of");
  return (
    at >= 0 &&
    coreOf(phrase.slice(at + 1)).some((noun) => noun === NAME || isMachinery(noun, message) || CALLS.has(noun))
  );
}

/** The name after the colon in "No such table: orders_v2". */
function labelAfter({ next }: Statement): string | undefined {
  const only = next?.pause === ":" && next.tokens.length === 1 ? next.tokens[0]?.lower : undefined;
  return only === VALUE || only === NAME ? only : undefined;
}

/** Whether the value stands just before a statement as its subject: "A1: gone", "as for A1, it is gone". */
export function resumesValue({ previous, pause, tokens: [first], opensSentence }: Statement): boolean {
  if (opensSentence || previous?.tokens.at(-1)?.lower !== VALUE) return false;
  const { length } = previous.tokens;
  if (first?.lower === "it") return length <= 3;
  return pause === ":" ? length <= 2 : length === 1 && FILLERS.has(first?.lower ?? "");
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
