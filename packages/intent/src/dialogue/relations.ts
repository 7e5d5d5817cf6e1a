import { definePhrases, wordSet } from "@claimgate/text";
import { DETERMINERS, lowerAt, PREPOSITIONS, QUESTION_WORDS } from "@claimgate/text/internal";
import { lookUp } from "@claimgate/text/lexicon";
import { topicOfPhrase } from "./noun-phrase";
import { intentAbout, type Shape } from "./shapes";
import { phraseOf, subjectOf, trimmed } from "./subject";
import { AUXILIARIES, after, isMark, textOf, type Words } from "./words";

const STATED_VERBS = wordSet("reveal ground support require cause precede follow");

const RELATIONS = new Map([
  ...[...STATED_VERBS, "produce", "mean"].map((verb) => [verb, `${verb}s`] as const),
  ["contrast", "contrasts_with"],
  ["belong", "belongs_to"],
]);

function relationOf(verb: string): string {
  return RELATIONS.get(verb) ?? RELATIONS.get(verb.replace(/s$/, "")) ?? verb;
}

const WHAT_DOES = definePhrases(["what exactly? does/do"]);
const WHERE_DOES = definePhrases(["where does/do"]);
const BELONG = definePhrases(["belong/belongs"]);
const SPEAKERS = wordSet("i we you u");
const AFTERTHOUGHTS = wordSet("exactly again actually really even here anyway usually typically");

/** "What does X mean", "what does X cause", "what does X cause in F" and "where does X belong". */
export const relationQuestion: Shape = (words) => {
  const placed = after(WHERE_DOES, words);
  const belong = placed && BELONG.find(placed, 1);
  if (placed && belong) return related("transitive_query", placed.slice(0, belong.from), "belong");

  const rest = after(WHAT_DOES, words);
  const at = rest === undefined || SPEAKERS.has(lowerAt(rest, 0)) ? -1 : verbIndex(rest);
  if (rest === undefined || at < 0) return undefined;
  const subject = rest.slice(0, rest.findLastIndex(({ lower }, index) => index < at && !AFTERTHOUGHTS.has(lower)) + 1);
  const verb = lowerAt(rest, at);
  if (/^stands?$/.test(verb) && lowerAt(rest, at + 1) === "for") return intentAbout("definition", subject);

  const frame = frameAfter(rest, at);
  const intent = frame && related("frame_transfer", subject, verb);
  if (frame && intent) return { ...intent, frame };
  return relationOf(verb) === "means" ? intentAbout("definition", subject) : related("transitive_query", subject, verb);
};

function related(tag: "transitive_query" | "frame_transfer", subject: Words, verb: string): ReturnType<Shape> {
  const intent = intentAbout(tag, subject);
  return intent && { ...intent, relation: relationOf(verb) };
}

function frameAfter(words: Words, verb: number): string {
  const at = lowerAt(words, verb + 1) !== "in" && PREPOSITIONS.has(lowerAt(words, verb + 1)) ? verb + 2 : verb + 1;
  return lowerAt(words, at) === "in" ? subjectOf(words.slice(at + 1), "frame_transfer") : "";
}

/** The likeliest verb of "X verb …". It ends the question or comes before a preposition, and X is not empty. */
function verbIndex(words: Words): number {
  let found = -1;
  let best = 0;
  for (let index = 1; index < words.length; index++) {
    const next = lowerAt(words, index + 1);
    const isLast = next === "" || next === "," || AFTERTHOUGHTS.has(next);
    const canEnd = isLast || PREPOSITIONS.has(next) || ["like", "when", "if", "me", "us"].includes(next);
    const fit = canEnd ? fitAsVerb(words, index, isLast || next === "in") : 0;
    if (fit > best) [found, best] = [index, fit];
  }
  return found;
}

function fitAsVerb(words: Words, index: number, inOriginalShape: boolean): number {
  const lower = lowerAt(words, index);
  const before = lowerAt(words, index - 1);
  const followsArticle =
    DETERMINERS.has(before) && before !== "this" && before !== "that" && words[index - 1]?.text !== "A";
  if (words[index]?.kind !== "word" || words[index]?.quoted || followsArticle) return 0;
  if (PREPOSITIONS.has(lower) || PREPOSITIONS.has(before) || AFTERTHOUGHTS.has(lower)) return 0;
  if (RELATIONS.has(lower)) return 4;
  const word = lookUp(lower);
  if (word?.base) return word.usuallyVerb ? 3 : 2;
  return inOriginalShape ? 1 : 0;
}

const NEGATION = definePhrases(["do/does/did not"]);
/** Two words, a negation, the verb and two more, allowing for the marks inside words. */
const LONGEST_STATEMENT = 16;

/** "Smoking causes cancer", "rain does not precede thunder". */
export const relationStatement: Shape = (words) => {
  const first = lowerAt(words, 0);
  if (words.length > LONGEST_STATEMENT || QUESTION_WORDS.has(first) || AUXILIARIES.has(first)) return undefined;
  // In "customer support requires training", the inflected word is the verb.
  const verbs = words.flatMap(({ lower }, index) => (STATED_VERBS.has(lower.replace(/s$/, "")) ? [index] : []));
  const isMarked = (at: number) => lowerAt(words, at).endsWith("s") || lowerAt(words, at - 1) === "not";
  return [...verbs.filter(isMarked), ...verbs].map((at) => statementAt(words, at)).find(Boolean);
};

function statementAt(words: Words, verb: number): ReturnType<Shape> {
  const negated = NEGATION.endAt(words, verb - 2) === verb;
  const subject = trimmed(words.slice(0, negated ? verb - 2 : verb));
  const object = trimmed(words.slice(verb + 1));
  if (!isShort(subject) || !isShort(object) || phraseOf(subject).length === 0) return undefined;
  const other = textOf(object).toLowerCase();
  return {
    tag: "verification",
    subject: textOf(subject).toLowerCase(),
    secondarySubject: other,
    object: other,
    relation: relationOf(lowerAt(words, verb)),
    negated,
    ...topicOfPhrase(subject),
  };
}

function isShort(words: Words): boolean {
  const hasPause = words.some((token) => isMark(token) && ",;:".includes(token.text));
  return words.length > 0 && !hasPause && textOf(words).split(" ").length <= 2;
}
