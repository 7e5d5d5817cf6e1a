import { type Token, wordSet } from "@claimgate/text";
import { type Message, singular } from "./message";
import { AFTER_NOUN, FILLERS, INPUTS, MACHINERY, POINTERS, PROCESS, RECORD_KINDS, RECORDS } from "./nouns";
import { VALUE } from "./words";

/** No noun phrase is longer, and the bound keeps an endless clause linear. */
export const REACH = 14;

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

export function isTopic(noun: string, { topics }: Message): boolean {
  return topics.has(noun) || (PATH_TOPICS.has(noun) && [...PATH_TOPICS].some((word) => topics.has(word)));
}

export function isMachinery(noun: string, message: Message): boolean {
  return MACHINERY.has(noun) && !isTopic(noun, message);
}

export function isMachineryAt(core: readonly string[], at: number, message: Message): boolean {
  const noun = core[at] ?? "";
  return isMachinery(noun, message) && !(RECORD_KINDS.has(noun) && isTopic(core[at - 1] ?? "", message));
}

/** Whether a noun names the kind of thing that the tool looks up. */
export function isSought(noun: string, message: Message): boolean {
  return !PROCESS.has(noun) && (RECORDS.has(noun) || isTopic(noun, message));
}

const ASIDES = wordSet("where when request access round around");

/** Whether some words reach the value with no purpose, clause or call on the way, as "to accept A1" does not. */
export function leadsToValue(words: readonly Token[], message: Message): boolean {
  const at = words.findIndex(({ lower }) => lower === VALUE);
  const way = words.slice(0, at).map(({ lower }) => singular(lower));
  const isVerb = (word = "") => word !== "" && !FILLERS.has(word) && !INPUTS.has(word) && !isSought(word, message);
  const turnsAside = (word: string, index: number) =>
    ASIDES.has(word) ||
    (word === "that" && index === at - 1) ||
    (word === "to" && isVerb(way[index + 1])) ||
    ((word === "for" || word === "in") && isVerb(way[index + 1]) && way[index + 1]?.endsWith("ing"));
  return at >= 0 && !way.some(turnsAside);
}
