import { wordSet } from "@claimgate/text";
import { lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import type { DialogueIntent } from "./intent";
import { endOfRun, topicOfPhrase } from "./noun-phrase";
import { trimmed } from "./subject";
import { isMark, textOf, type Words } from "./words";

const PARTICLES = wordSet("up out off down back over away");
/** These are particles only where no noun follows ("log in"), or after a verb that they usually complete. */
const ALSO_PREPOSITIONS = wordSet("in on");
const TAKES_IN_OR_ON = wordSet("turn switch put plug fill hand");
const MANNER = wordSet("best just also still not");

/** The verb and object of a procedure, such as "set up" and "printer" in "set up a printer at home". */
export function actionOf(words: Words): Pick<DialogueIntent, "verb" | "object" | "nounPhrase" | "head"> {
  const phrase = trimmed(words);
  let from = 0;
  while (from < phrase.length - 1 && isAdverb(lowerAt(phrase, from))) from++;
  if (from === phrase.length || isMark(phrase[from])) return {};
  const to = isParticle(phrase, from + 1) ? from + 2 : from + 1;
  const verb = textOf(phrase.slice(from, to));
  if (PREPOSITIONS.has(lowerAt(phrase, to)) || isAdverb(lowerAt(phrase, to))) return { verb };

  let end = endOfRun(phrase, to);
  while (lowerAt(phrase, end) === "of") end = endOfRun(phrase, end + 1);
  while (end > to && isAdverb(lowerAt(phrase, end - 1))) end--;
  const topic = topicOfPhrase(phrase.slice(to, end));
  return topic.nounPhrase === undefined ? { verb } : { verb, object: topic.nounPhrase, ...topic };
}

function isParticle(words: Words, index: number): boolean {
  const lower = lowerAt(words, index);
  if (!ALSO_PREPOSITIONS.has(lower)) return PARTICLES.has(lower);
  const nounFollows = index + 1 < words.length && !PREPOSITIONS.has(lowerAt(words, index + 1));
  return !nounFollows || TAKES_IN_OR_ON.has(lowerAt(words, index - 1));
}

function isAdverb(lower: string): boolean {
  const word = lookUp(lower);
  return MANNER.has(lower) || (lower.endsWith("ly") && word?.adverb === true && !word.verb && !word.adjective);
}
