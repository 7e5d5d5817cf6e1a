import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { lowerAt, PRONOUNS, QUESTION_WORDS } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import { withoutOpeners } from "./courtesies";
import { ARTICLES, AUXILIARIES, after, type Words } from "./words";

const WRAPPERS = definePhrases([
  "tell/show/teach/remind me/us again?",
  "let me know",
  "explain",
  "explain to me/us",
  "do you/u know",
  "does anyone know",
  "i just? want/need to know/understand",
  "i would like/love to know/understand",
  "id like/love to know/understand",
  "i wanna know",
  "i wonder",
  "i am/was just? wondering/curious",
]);

const INVERTS = wordSet("what how where");
const BE = wordSet("is are");
const MODALS_OF_MEANS = wordSet("can should would could");

/** The question inside "tell me …" or "do you know …", or undefined if no question is wrapped. */
export function wrappedQuestion(words: Words): Words | undefined {
  const rest = after(WRAPPERS, words);
  if (rest === undefined) return undefined;
  const question = withoutOpeners(rest);
  const first = lowerAt(question, 0);
  // After "explain", these are topics: "explain if statements", "explain do loops".
  const isTopic = lowerAt(words, 0) === "explain" && question.length < 3 && !QUESTION_WORDS.has(first);
  const asks = QUESTION_WORDS.has(first) || AUXILIARIES.has(first) || first === "if" || first === "whether";
  return asks && !isTopic && question.length > 1 ? question : undefined;
}

/** A wrapped question in the order that it would have alone: "what rust is" gives "what is rust". */
export function inDirectOrder(question: Words): Words {
  const [first, second] = question;
  if (!first || !second || !INVERTS.has(first.lower) || AUXILIARIES.has(second.lower)) return question;
  const at = question.findIndex(({ lower }) => BE.has(lower) || MODALS_OF_MEANS.has(lower));
  if (at >= 0 && followsSubject(question, at))
    return [first, question[at] as Token, ...question.toSpliced(at, 1).slice(1)];

  const word = lookUp(second.lower);
  // "What happened" has no subject to move.
  if (at >= 0 || (word?.past && !word.noun && !word.adjective)) return question;
  const verb = question.findLastIndex(({ lower }, index) => index > 1 && lookUp(lower)?.thirdPerson);
  const rest = question.map((token, index) => (index === verb && first.lower === "what" ? asBase(token) : token));
  return [first, { ...first, text: "do", lower: "do" }, ...rest.slice(1)];
}

/** False in "what time it is" and "what plans are available", where "what" belongs to a noun. */
function followsSubject(question: Words, verb: number): boolean {
  if (lowerAt(question, 0) !== "what") return true;
  if (verb > 2 && PRONOUNS.has(lowerAt(question, verb - 1))) return false;
  return verb === question.length - 1 || ARTICLES.has(lowerAt(question, 1));
}

function asBase(token: Token): Token {
  return { ...token, lower: lookUp(token.lower)?.lemma ?? token.lower };
}
