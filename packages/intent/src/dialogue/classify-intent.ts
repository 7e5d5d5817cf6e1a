import { definePhrases, wordSet } from "@claimgate/text";
import { lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import { bareComparison, comparison } from "./comparison";
import { requestIn } from "./courtesies";
import type { DialogueIntent } from "./intent";
import { topicOfClause } from "./noun-phrase";
import { relationQuestion, relationStatement } from "./relations";
import * as shapes from "./shapes";
import { intentAbout, type Shape } from "./shapes";
import { AUXILIARIES, after, isJoinedToMark, typedText, type Words, wordsOf } from "./words";
import { inDirectOrder, wrappedQuestion } from "./wrapped";

const HOW_DOES = definePhrases(["how exactly? do/does"]);
const MECHANISMS = wordSet("work function operate happen exist behave act emerge");

const mechanism: Shape = (words) => {
  const rest = after(HOW_DOES, words) ?? [];
  // In "how does remote work affect teams", a verb follows.
  const endsClause = (next: string) => next === "" || PREPOSITIONS.has(next) || lookUp(next)?.base !== true;
  const verb = rest.findLastIndex(
    ({ lower }, index) => MECHANISMS.has(lower.replace(/s$/, "")) && endsClause(lowerAt(rest, index + 1)),
  );
  return verb > 0 ? intentAbout("cause", rest.slice(0, verb)) : undefined;
};

const yesOrNo: Shape = (words) => {
  const first = lowerAt(words, 0);
  const asks = AUXILIARIES.has(first) && !first.startsWith("be") && !isJoinedToMark(words, 0);
  return asks && words.length > 1 ? intentAbout("verification", words, topicOfClause) : undefined;
};

/** The first to match wins, so each specific shape stands before the general one that would also match. */
const SHAPES: readonly Shape[] = [
  comparison,
  shapes.correction,
  shapes.narrative,
  shapes.example,
  shapes.recall,
  shapes.procedure,
  relationQuestion,
  shapes.reason,
  shapes.origin,
  mechanism,
  shapes.definition,
  shapes.claim,
  yesOrNo,
  bareComparison,
  relationStatement,
];

/**
 * What an English prompt asks for, and what about. Anything that it cannot read is `unknown`.
 *
 * @example classifyIntent("Why does cold air sink?")
 * // { tag: "cause", subject: "cold", negated: false, nounPhrase: "cold air", head: "air" }
 */
export function classifyIntent(prompt: string): DialogueIntent {
  return intentOf(requestIn(wordsOf(prompt))) ?? { tag: "unknown", subject: typedText(prompt).trim(), negated: false };
}

function intentOf(words: Words): DialogueIntent | undefined {
  const question = wrappedQuestion(words);
  if (question === undefined) return firstMatch(words);
  if (["if", "whether"].includes(lowerAt(question, 0))) {
    return intentAbout("verification", question.slice(1), topicOfClause);
  }
  return firstMatch(question) ?? firstMatch(inDirectOrder(question));
}

function firstMatch(words: Words): DialogueIntent | undefined {
  for (const shape of SHAPES) {
    const intent = shape(words);
    if (intent) return intent;
  }
  return undefined;
}
