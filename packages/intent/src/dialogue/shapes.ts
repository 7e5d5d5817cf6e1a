import { definePhrases, type Phrases, wordSet } from "@claimgate/text";
import { actionOf } from "./action";
import type { DialogueIntent, IntentTag } from "./intent";
import { topicOfClause, topicOfPhrase } from "./noun-phrase";
import { phraseOf, subjectOf, trimmed } from "./subject";
import { after, type Words } from "./words";

/** Reads a prompt if it has the shape. */
export type Shape = (words: Words) => DialogueIntent | undefined;

/** The intent whose subject is the phrase that a shape captured, or undefined if it captured nothing. */
export function intentAbout(tag: IntentTag, words: Words | undefined, topicOf = topicOfPhrase): ReturnType<Shape> {
  if (words === undefined || trimmed(words).length === 0) return undefined;
  return { tag, subject: subjectOf(words, tag), negated: false, ...topicOf(words) };
}

function opening(tag: IntentTag, phrases: Phrases, topicOf = topicOfPhrase): Shape {
  return (words) => intentAbout(tag, after(phrases, words), topicOf);
}

const WORD_CLASSES = {
  some: wordSet("a an one some another two three several more"),
  kind: wordSet("good simple quick common typical concrete real practical short brief few couple"),
  example: wordSet("example examples instance instances"),
  best: wordSet("best easiest quickest fastest simplest safest right correct proper"),
};

export const ASKS_FOR_EXAMPLE = definePhrases(
  [
    "give/show/list/provide/share me/us? $some? $kind? of? $example of",
    "what is/are $some $kind? of? $example of",
    "what are $example of",
    "a/an/some/any $kind? $example of",
    "example/examples of",
  ],
  WORD_CLASSES,
);

export const example = opening("example", ASKS_FOR_EXAMPLE);

export const narrative = opening(
  "narrative",
  definePhrases([
    "tell me/us more/all/something/everything? about",
    "tell me/us a little? bit/little more? about",
    "describe",
    "what can/do you say/know about",
    "what can you tell me/us about",
    "give me/us a/an brief/quick/short/general? overview of",
  ]),
);

export const recall = opening(
  "recall",
  definePhrases(["remember/recall", "do you/u still? remember/recall", "remind me again? of/about"]),
  (words) => (phraseOf(words)[0]?.lower === "to" ? {} : topicOfPhrase(words)),
);

export const procedure = opening(
  "procedure",
  definePhrases(
    [
      "how exactly? do/can/should/would/could i/we/you/u",
      "how does/can/should/would one",
      "how to",
      "what are the steps needed/required? to",
      "what is the $best way to",
      "the $best way to",
    ],
    WORD_CLASSES,
  ),
  actionOf,
);

export const reason = opening("cause", definePhrases(["why", "how come"]), topicOfClause);

export const origin = opening(
  "cause",
  definePhrases(["what causes/triggers/enables/prevents/drives/produces/induces/yields", "what is causing"]),
);

export const definition = opening(
  "definition",
  definePhrases([
    "what exactly? is/are",
    "define",
    "explain",
    "explain to me/us",
    "walk me/us? through",
    "write/compose/draft me? a? short/brief? paragraph about/on",
    "a short/brief? paragraph about/on",
    "paragraph about/on",
  ]),
);

export const claim = opening(
  "verification",
  definePhrases(["is it not? true that", "is not it true that"]),
  topicOfClause,
);

const CORRECTIONS = definePhrases([
  "no/nope/actually/incorrect/correction",
  "that is/was not/wrong/incorrect/false/mistaken",
  "you are/were wrong/mistaken/incorrect",
]);
const NOT_CORRECTIONS = definePhrases(["no problem/problems/prob/worries/rush/idea/one", "no thanks"]);

export const correction: Shape = (words) => {
  const rest = NOT_CORRECTIONS.endAt(words, 0) < 0 ? after(CORRECTIONS, words) : undefined;
  if (rest === undefined) return undefined;
  return {
    tag: "correction",
    subject: subjectOf(trimmed(rest).length > 0 ? rest : words, "correction"),
    negated: false,
  };
};
