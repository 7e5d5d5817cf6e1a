import {
  ADVERBS,
  CONJUNCTIONS,
  DETERMINERS,
  FINITE_AUXILIARIES,
  FORMS_OF_BE,
  FUNCTION_WORDS,
  MODALS,
  PREPOSITIONS,
  PRONOUNS,
  QUESTION_WORDS,
  SUBJECT_PRONOUNS,
} from "../en/closed-classes";
import { isPlural } from "../en/stem";
import { isOftenNoun, type VerbForm, verbFormOf } from "../en/verbs";
import type { Tagged } from "../lexicon/tagging";
import type { Token } from "../reading";
import { isCapitalised } from "../sentences";
import { lowerAt, type Tokens } from "../tokens";
import { wordSet } from "../word-set";

/** The tokens from `from` up to, not including, `to`. */
export interface Phrase {
  from: number;
  to: number;
}

export interface Verb {
  /** The index of the main verb, which comes after any auxiliaries. */
  at: number;
  lemma: string;
  tense: "present" | "past" | "future" | "modal" | "imperative";
  passive: boolean;
}

export interface Predicate {
  subject: Phrase | undefined;
  verb: Verb;
  object: Phrase | undefined;
}

const INTERJECTIONS = wordSet("ok okay yes sure oh hey alright great");
const OPENS_A_CLAUSE = wordSet("that who which where when what why how because if");
const TAKEN_BY_AN_ORDER = wordSet("me us it them him yourself up out off back down away here there sure how");

export const isAdverb = (word: string) =>
  ADVERBS.has(word) || /^(?!apply|reply|supply|family|july)[a-z]{3,}ly$/.test(word);
const isClosed = (word: string) =>
  DETERMINERS.has(word) || PREPOSITIONS.has(word) || PRONOUNS.has(word) || CONJUNCTIONS.has(word);

function wordAt(tokens: Tokens, at: number): string {
  const token = tokens[at];
  return token?.kind === "word" && !token.code ? token.lower : "";
}

/** What a token can be as a verb: by the lexicon if it is tagged, or else by the short built-in list. */
function formAt(tokens: readonly Tagged[], at: number): VerbForm | undefined {
  const tag = tokens[at]?.word;
  if (!tag) return verbFormOf(wordAt(tokens, at));
  return tag.verb ? tag : undefined;
}

function isOftenNounAt(tokens: readonly Tagged[], at: number, lemma: string): boolean {
  const tag = tokens[at]?.word;
  return isOftenNoun(lemma) || (tag !== undefined && (tag.noun || tag.adjective) && !tag.usuallyVerb);
}

/** The subject, verb and object of one clause, if it has a finite verb or gives an order. */
export function predicateOf(tokens: Tokens, { from, to }: Phrase): Predicate | undefined {
  let start = from;
  const isOpener = (word: string) => word !== "here" && (isAdverb(word) || INTERJECTIONS.has(word));
  while (start < to - 1 && (isOpener(wordAt(tokens, start)) || tokens[start]?.kind === "punct")) start++;
  const finite = finiteIn(tokens, start, to);
  const order = orderAt(tokens, start, to, finite);
  if (order === undefined && finite === undefined) return undefined;

  const first = order ?? (finite as number);
  const asks = order === undefined && isInverted(tokens, start, first);
  const inverted = asks ? { from: first + 1, to: endOfNounPhrase(tokens, first + 1, to, true) } : undefined;
  const verb = verbChainAt(tokens, first, inverted?.to ?? first + 1, to);
  if (order !== undefined) verb.tense = "imperative";
  const end = endOfNounPhrase(tokens, verb.at + 1, to, false);
  const after = end > verb.at + 1 ? { from: verb.at + 1, to: end } : undefined;
  if (order !== undefined) return { subject: undefined, verb, object: after };
  if (/^t?here$/.test(lowerAt(tokens, first - 1))) return { subject: after, verb, object: undefined };
  return {
    subject: inverted ?? subjectBefore(tokens, start, first),
    verb,
    object: inverted && verb.at === first ? undefined : after,
  };
}

/** The predicate of a clause that opens with its verb, when an aside has cut it off from its subject. */
export function resumedPredicateOf(tokens: Tokens, subject: Phrase, { from, to }: Phrase): Predicate | undefined {
  const form = formAt(tokens, from);
  const isFiniteVerb =
    FINITE_AUXILIARIES.has(wordAt(tokens, from)) ||
    form?.thirdPerson ||
    (form?.past && DETERMINERS.has(lowerAt(tokens, from + 1)));
  return isFiniteVerb && from + 1 < to
    ? { subject, verb: verbChainAt(tokens, from, from + 1, to), object: undefined }
    : undefined;
}

function isInverted(tokens: Tokens, start: number, finite: number): boolean {
  if (!FINITE_AUXILIARIES.has(lowerAt(tokens, finite))) return false;
  const next = lowerAt(tokens, finite + 1);
  // "…but has no vans" goes on from an earlier subject.
  const goesOn = /^(?:and|but|which|who)$/.test(lowerAt(tokens, start - 1)) && tokens.at(-1)?.text !== "?";
  if (finite === start) return !goesOn && next !== "not" && next !== "been" && !formAt(tokens, finite + 1);
  return QUESTION_WORDS.has(lowerAt(tokens, start)) && (SUBJECT_PRONOUNS.has(next) || DETERMINERS.has(next));
}

/** The index of the verb of an order that opens a clause. */
function orderAt(tokens: Tokens, start: number, to: number, finite: number | undefined): number | undefined {
  const word = wordAt(tokens, start);
  const next = start + 1 < to ? lowerAt(tokens, start + 1) : "";
  if (word === "do") return next === "not" && !SUBJECT_PRONOUNS.has(lowerAt(tokens, start + 2)) ? start : undefined;
  if (word === "be" || (word !== "" && lowerAt(tokens, start - 1) === "please" && !isClosed(word))) return start;
  const form = formAt(tokens, start);
  if (!form && finite === undefined && isUnlistedVerb(tokens, start, next)) return start;
  // "Order of play", "Order No. 12".
  const isNoun = next === "of" || (next === "no" && lowerAt(tokens, start + 2) === ".");
  if (!form?.base || /^(?:thank|hope|like|love|last|need|want)$/.test(word) || isNoun) return undefined;
  // A lone word after a comma is an item of a list: ", open or closed".
  if (next === "" && start > 0) return undefined;
  if (word === "have") return next === "a" ? start : undefined;
  if (DETERMINERS.has(next) || TAKEN_BY_AN_ORDER.has(next)) return start;
  // Before another verb, the word is part of its subject: "Order status is pending".
  const isSubject = finite !== undefined && !hasOpener(tokens, start + 1, finite);
  return isSubject || isOftenNounAt(tokens, start, word) || lowerAt(tokens, start + 1) === ":" ? undefined : start;
}

/** The short list lacks "preheat" and "soak", which show what they are by taking an object. */
function isUnlistedVerb(tokens: readonly Tagged[], at: number, next: string): boolean {
  const word = wordAt(tokens, at);
  const isOtherForm = /(?:[^s]s|ed|ing|er|est|day|night)$|^(?:half|twice|double|quite|such|what|once|like)$/.test(word);
  const takesObject = /^(?:the|your|it|them)$/.test(next) || (/^an?$/.test(next) && at === 0);
  return !tokens[at]?.word && /^[a-z]{3,}$/.test(word) && takesObject && !isOtherForm && !FUNCTION_WORDS.has(word);
}

function hasOpener(tokens: Tokens, from: number, to: number): boolean {
  for (let at = from; at < to; at++) {
    const word = lowerAt(tokens, at);
    if (OPENS_A_CLAUSE.has(word) || SUBJECT_PRONOUNS.has(word)) return true;
  }
  return false;
}

/** The first finite verb. A doubtful one gives way to an auxiliary of the same clause: "orders placed today are…". */
export function finiteIn(tokens: Tokens, from: number, to: number): number | undefined {
  let doubtful: number | undefined;
  for (let at = from; at < to; at++) {
    const word = wordAt(tokens, at);
    if (word === "") continue;
    let before = at - 1;
    while (before >= from && isAdverb(wordAt(tokens, before))) before--;
    const previous = before < from ? "" : lowerAt(tokens, before);
    if (FINITE_AUXILIARIES.has(word)) {
      const isMonth =
        word === "may" && isCapitalised(tokens[at] as Token) && (at > from || tokens[at + 1]?.kind === "number");
      if (previous === "to" || isMonth || /^(?:the|a)$/.test(lowerAt(tokens, at - 1))) continue;
      return doubtful !== undefined && hasOpener(tokens, doubtful, at) ? doubtful : at;
    }
    if (doubtful !== undefined || previous === "" || isClosed(word) || isAdverb(word)) continue;
    const isSubject = /^(?:i|we|they|he|she)$/.test(previous) || (SUBJECT_PRONOUNS.has(previous) && before === from);
    if (isSubject) return at;
    if (mayBeFinite(tokens, at, previous, to)) doubtful = at;
  }
  return doubtful;
}

/** Whether a word after a noun agrees with it as a verb would. */
function mayBeFinite(tokens: Tokens, at: number, previous: string, to: number): boolean {
  const word = lowerAt(tokens, at);
  const form = formAt(tokens, at);
  const modifies = DETERMINERS.has(previous) && !/^(?:this|that|all|both|each|these|those)$/.test(previous);
  if (modifies || word === "times" || PREPOSITIONS.has(previous) || /^(?:or|and|'s|be|not|[-(/])$/.test(previous))
    return false;
  if (isCapitalised(tokens[at] as Token) && tokens[at]?.text !== word.toUpperCase()) return false;
  const next = at + 1 < to ? lowerAt(tokens, at + 1) : "";
  if (!form) return isPlural(word) && !isPlural(previous) && /^(?:the|a|an|its|their)$/.test(next);
  if (form.past) return true;
  const takesObject = DETERMINERS.has(next) || PRONOUNS.has(next) || /^[\d$€£]/.test(next);
  if (form.thirdPerson && next === "at" && /^\d\d?:\d\d$/.test(lowerAt(tokens, at + 2))) return true;
  // A plural seldom modifies another: "the studio offers classes".
  const hasBareObject = isPlural(next) && !FUNCTION_WORDS.has(next) && DETERMINERS.has(lowerAt(tokens, at - 2));
  if (form.thirdPerson && hasBareObject && !isPlural(previous)) return true;
  if (
    isOftenNounAt(tokens, at, form.lemma) &&
    !takesObject &&
    (next === "" || next === "of" || (!/^(?:it|this|that|who)$/.test(previous) && !verbTakes(next)))
  )
    return false;
  if (form.thirdPerson) return !isPlural(previous) || takesObject;
  return form.base === true && (isPlural(previous) || /^(?:you|who|that|these|those|all|both)$/.test(previous));
}

function verbTakes(word: string): boolean {
  return /^(?:to|from|like|that|up|out|off|away|about|no|only|well)$/.test(word) || isAdverb(word);
}

/** Follows auxiliaries to the main verb. `next` is where the search goes on, past an inverted subject. */
function verbChainAt(tokens: Tokens, first: number, next: number, to: number): Verb {
  const opening = lowerAt(tokens, first);
  let [at, passive, perfect] = [first, false, false];
  for (let ahead = next; ahead < to; ahead++) {
    const [auxiliary, word] = [lowerAt(tokens, at), wordAt(tokens, ahead)];
    if (word === "not" || (isAdverb(word) && word !== "here")) continue;
    if (!continuesChain(auxiliary, word, formAt(tokens, ahead))) break;
    passive = FORMS_OF_BE.has(auxiliary) && !word.endsWith("ing");
    perfect ||= /^ha(?:s|ve|d)$/.test(auxiliary);
    at = ahead;
  }
  const word = lowerAt(tokens, at);
  const lemma = FORMS_OF_BE.has(word) ? "be" : (formAt(tokens, at)?.lemma ?? word);
  const form = formAt(tokens, first);
  const isPast = perfect || opening === "was" || opening === "were" || (form?.past && !form.base);
  const tense = /^(?:will|shall)$/.test(opening)
    ? "future"
    : MODALS.has(opening)
      ? "modal"
      : isPast
        ? "past"
        : "present";
  return { at, lemma, tense, passive };
}

function continuesChain(auxiliary: string, word: string, form: VerbForm | undefined): boolean {
  if (word === "" || isClosed(word)) return word === "like" && auxiliary === "would";
  if (MODALS.has(auxiliary)) return true;
  if (/^(?:do|does|did)$/.test(auxiliary)) return form?.base === true;
  if (/^ha(?:s|ve|d)$/.test(auxiliary)) return word === "been" || form?.participle === true;
  return FORMS_OF_BE.has(auxiliary) && (word === "being" || form?.participle === true || form?.gerund === true);
}

function subjectBefore(tokens: Tokens, start: number, verb: number): Phrase | undefined {
  let to = verb;
  while (to > start && isAdverb(wordAt(tokens, to - 1)) && lowerAt(tokens, to - 2) !== "the") to--;
  // What comes before a pronoun, as in "In May we sold", is no part of the subject.
  const isPronoun = SUBJECT_PRONOUNS.has(lowerAt(tokens, to - 1)) && !PREPOSITIONS.has(lowerAt(tokens, to - 2));
  return to > start ? { from: isPronoun ? to - 1 : start, to } : undefined;
}

/** A noun phrase runs to the next preposition or clause. One that is a subject also stops at its verb. */
function endOfNounPhrase(tokens: Tokens, from: number, to: number, isSubject: boolean): number {
  if (from < to && PRONOUNS.has(lowerAt(tokens, from))) return from + 1;
  let end = from;
  for (; end < to; end++) {
    const word = wordAt(tokens, end);
    if (PREPOSITIONS.has(word) || FINITE_AUXILIARIES.has(word) || (end > from && OPENS_A_CLAUSE.has(word))) break;
    const followsNoun = end > from && !DETERMINERS.has(lowerAt(tokens, end - 1));
    if (isSubject && followsNoun && (verbFormOf(word) || word === "be" || DETERMINERS.has(word))) break;
  }
  return end;
}
