import { type Token, wordSet } from "@claimgate/text";
import {
  CONJUNCTIONS,
  DETERMINERS,
  FORMS_OF_BE,
  lowerAt,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  ADVERBS as SHARED_ADVERBS,
} from "@claimgate/text/internal";
import { lookUp, type Word } from "@claimgate/text/lexicon";
import type { DialogueIntent } from "./intent";
import { phraseOf, trimmed, withoutAuxiliaries } from "./subject";
import { AUXILIARIES, isMark, isName, textOf, type Words } from "./words";

type Topic = Pick<DialogueIntent, "nounPhrase" | "head">;

const LINKS = new Set([...CONJUNCTIONS, "that"]);
/** Those of the shared list that cannot also stand inside a noun phrase, and some words of time and place. */
const ADVERBS = new Set([
  ...[...SHARED_ADVERBS].filter((word) => !/^(?:first|next|well)$/.test(word)),
  ...wordSet("not really actually usually only today yesterday tomorrow there once twice"),
]);
const STANDS_ALONE = wordSet("this that these those");

/** The topic of words that are a noun phrase from end to end, such as "speed of light". */
export function topicOfPhrase(words: Words): Topic {
  const phrase = phraseOf(words);
  const head = trimmed(lastWord(phrase.slice(0, endOfRun(phrase, 0))));
  return head.length > 0 ? { nounPhrase: textOf(phrase), head: textOf(head) } : {};
}

/** The topic of a question ("does cold air sink") or of a statement ("cold air sinks"): its grammatical subject. */
export function topicOfClause(words: Words): Topic {
  const clause = trimmed(words);
  const opening = AUXILIARIES.has(lowerAt(clause, 0)) ? lowerAt(clause, 0) : "";
  const rest = phraseOf(withoutAuxiliaries(clause));
  if (lowerAt(rest, 0) === "there") return topicOfPhrase(rest.slice(1, endOfRun(rest, 1)));
  const isPronoun = PRONOUNS.has(lowerAt(rest, 0)) && lowerAt(rest, 0) !== "her";
  if (isPronoun || (STANDS_ALONE.has(lowerAt(rest, 0)) && endOfRun(rest, 0) < 3))
    return topicOfPhrase(rest.slice(0, 1));

  let from = 0;
  let to = endOfRun(rest, from);
  while (["of", "and"].includes(lowerAt(rest, to)) && !hasPredicate(rest, from, to)) {
    from = to + 1;
    to = endOfRun(rest, from);
  }
  return topicOfPhrase(rest.slice(0, predicateStart(rest, afterDeterminers(rest, from) + 1, to, opening)));
}

function hasPredicate(words: Words, from: number, to: number): boolean {
  const last = to - afterDeterminers(words, from) > 1 ? lookUp(lowerAt(words, to - 1)) : undefined;
  return last !== undefined && (!last.noun || last.usuallyVerb);
}

/** Where the predicate begins among the open-class words from `from` to `to`; `to` if it begins after them. */
function predicateStart(words: Words, from: number, to: number, opening: string): number {
  const next = lowerAt(words, to);
  const afterBe = FORMS_OF_BE.has(opening);
  if (AUXILIARIES.has(next) || (afterBe && (DETERMINERS.has(next) || ADVERBS.has(next)))) return to;
  let start = to;
  let best = 0;
  for (let index = from; index < to; index++) {
    const token = words[index] as Token;
    if (token.gap === "" || isName(token) || words[index - 1]?.lower === "'s") continue;
    const word = lookUp(token.lower);
    const fit = afterBe ? fitAsComplement(word, token.lower) : fitAsVerb(word, opening);
    // A plural seldom modifies another noun, so what follows one is the predicate.
    const score = fit > 0 && lookUp(lowerAt(words, index - 1))?.plural ? fit + 2 : fit;
    if (score > best || (score === 1 && best === 1)) [start, best] = [index, score];
  }
  return start;
}

function fitAsComplement(word: Word | undefined, lower: string): number {
  if (word === undefined) return /(?:able|ible|ous|ed|ing)$/.test(lower) ? 2 : 0;
  if (!(word.adjective || word.participle || word.gerund || word.adverb)) return 0;
  return word.noun ? 1 : 2;
}

function fitAsVerb(word: Word | undefined, opening: string): number {
  if (word === undefined) return 0.5;
  const isPerfect = opening === "has" || opening === "have" || opening === "had";
  const fits = isPerfect ? word.participle : word.base || (opening === "" && (word.thirdPerson || word.past));
  if (!fits) return word.adverb && !word.noun && !word.adjective ? 3 : 0;
  if (!word.noun && !word.adjective) return 3;
  return word.usuallyVerb ? 2 : 1;
}

function afterDeterminers(words: Words, from: number): number {
  let index = from;
  while (DETERMINERS.has(lowerAt(words, index))) index++;
  return index;
}

/** The end of the determiners and open-class words that begin at `from`. */
export function endOfRun(words: Words, from: number): number {
  let to = Math.min(afterDeterminers(words, from) + 1, words.length);
  while (to < words.length && !breaksRun(words[to] as Token)) to++;
  return to;
}

const CLOSED_CLASSES = [DETERMINERS, PREPOSITIONS, PRONOUNS, AUXILIARIES, QUESTION_WORDS, LINKS, ADVERBS];

function breaksRun(token: Token): boolean {
  if (isMark(token)) return ",;:(—?".includes(token.text);
  // The "A" of "vitamin A" is no article.
  return token.text !== "A" && CLOSED_CLASSES.some((words) => words.has(token.lower));
}

/** The last word as white space divides them, or the one before a label: "pump" in "pump 4". */
function lastWord(words: Words): Words {
  const last = words.at(-1);
  const isLabel = words.length > 1 && last?.gap !== "" && (last?.kind === "number" || last?.text.length === 1);
  const named = (isLabel ? words.slice(0, -1) : words).filter(({ text }) => !"\"'`".includes(text));
  const start = named.findLastIndex(({ gap }) => gap !== "");
  return named.slice(Math.max(0, start));
}
