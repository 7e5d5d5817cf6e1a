import { definePhrases, isCapitalised, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, PREPOSITIONS, type Word } from "@claimgate/text/lexicon";
import { isDocument, isDocumentOrPerson, isPerson } from "../grammar/referents";
import { type Part, partsAfter } from "../grammar/statements";
import {
  is,
  isAdverb,
  isChoice,
  isControlLabel,
  isFiniteAt,
  isFunctionWord,
  isPast,
  isPlural,
  PARTICLES,
  REACH,
  startsNounPhrase,
  wordOf,
} from "../grammar/words";
import type { Certainty } from "./directive";

/** Verbs that the lexicon lists, but that open a clause as something else: "Well, …", "Last month…". */
const NOT_COMMANDS = wordSet(`well like last further better best please thanks sorry even still less long near up down
  out off back till while mean total peak minimum maximum page section right okay ok be low fine people said
  half twice whatever whichever given such`);
const ALWAYS_COMMANDS = definePhrases([
  "back it/them/off/up/out/the",
  "be/make sure/certain/careful",
  "go ahead",
  "off/on/out/in with the",
]);
const OBJECT_PRONOUNS = wordSet("it them him her me us everything anything something yourself whatever whichever");

/** Whether the word at `at` opens a command ("Check the valve") or a noun phrase ("Check valve CV-2 is covered"). */
export function certaintyOfCommand(part: Part, at: number): Certainty | undefined {
  const { tokens } = part;
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (token?.kind !== "word") return undefined;
  if (ALWAYS_COMMANDS.endAt(tokens, at) >= 0) return "certain";
  if (NOT_COMMANDS.has(token.lower) || isAdverb(token)) return undefined;
  if (is(token, "do")) return next && DETERMINERS.has(next.lower) && !hasOwnVerb(part, at + 3) ? "certain" : undefined;
  if (is(token, "have")) return next && startsNounPhrase(next) ? "possible" : undefined;

  const word = wordOf(token);
  if (!word?.base) return isUnlistedVerb(part, at) ? "certain" : undefined;
  if (next) return byWhatFollows(part, at, word, next);
  if (part.next?.pause === ":") return undefined;
  return isOnlyVerb(word) ? "possible" : "unlikely";
}

const isOnlyVerb = (word: Word) => !word.noun && !word.adjective;

function byWhatFollows(part: Part, at: number, word: Word, next: Token): Certainty | undefined {
  const { tokens } = part;
  if (FINITE_AUXILIARIES.has(next.lower) || is(next, "of 's /")) return undefined;
  if (OBJECT_PRONOUNS.has(next.lower)) return "certain";
  // "…the instrument you mean" is a noun and its relative clause.
  if (is(next, "i you we they") && !is(word.lemma, "ensure confirm check verify")) return undefined;
  if (DETERMINERS.has(next.lower)) {
    // "Output this month was higher" has a determiner too.
    const mayBeTime = is(next, "this that these those each every all") && !isOnlyVerb(word);
    return mayBeTime && hasOwnVerb(part, at + 2) ? undefined : "certain";
  }
  // "Set by the supervisor" is a participle.
  if (word.participle && is(next, "by out in under from") && tokens.slice(at, at + 7).some(isPerson)) return undefined;
  if (hasOwnVerb(part, at + 1) || isAboutPaperwork(part, at)) return undefined;
  if (isOnlyVerb(word) && !tokens[at]?.lower.includes("-")) return wordOf(next)?.noun ? "possible" : "certain";
  return asBareObject(part, at, word, next);
}

/**
 * "Restart authority rests with the manager", "rev 2". Where a sentence goes on to a document or a person,
 * a weaker sign of a later verb is enough to make its first words a subject.
 */
function isAboutPaperwork(part: Part, at: number): boolean {
  if (isDocument(part.tokens[at]) && part.tokens[at + 1]?.kind === "number") return true;
  const joined = part.next?.pause === "" && is(part.next.links[0], "and or") ? part.next.tokens : [];
  const words = [...part.tokens.slice(at, at + REACH), ...joined.slice(0, REACH)];
  if (!wordOf(words[1])?.noun) return false;
  return words.some((token, index) => {
    const [previous, next] = [words[index - 1], words[index + 1]];
    const word = wordOf(token);
    if (index < 2 || !previous || !next || isFunctionWord(previous) || token === joined[0]) return false;
    const agrees = word?.thirdPerson || (word?.base && index > part.tokens.length - at);
    const governs = PREPOSITIONS.has(next.lower) || startsNounPhrase(next);
    return agrees && governs && words.slice(index + 1, index + 7).some(isDocumentOrPerson);
  });
}

/** A word that may be a noun, with no article after it and no other verb: "Open valve 3", "Control room". */
function asBareObject({ tokens, next: nextPart }: Part, at: number, word: Word, next: Token): Certainty | undefined {
  if (nextPart?.pause === ":") return word.usuallyVerb && PARTICLES.has(next.lower) ? "possible" : undefined;
  if (isControlLabel(next)) return word.usuallyVerb ? "certain" : "possible";
  const isJobTitle = next.kind === "word" && isCapitalised(next) && isPerson(tokens[at + 2] ?? next);
  if (isJobTitle) return undefined;

  const governs = PARTICLES.has(next.lower) || PREPOSITIONS.has(next.lower) || isAdverb(next);
  const compares = isChoice(next) && tokens.length === at + 2;
  const setsValue = tokens.slice(at + 2, at + 7).some((token, index) => {
    return (token.kind === "number" || isControlLabel(token)) && is(tokens[at + 1 + index], "to at by");
  });
  return word.usuallyVerb || compares || setsValue || (governs && !word.adjective) ? "possible" : "unlikely";
}

/** Jargon makes verbs of anything: "Vortex the tube", "Torque it down". */
function isUnlistedVerb(part: Part, at: number): boolean {
  const token = part.tokens[at] as Token;
  const word = wordOf(token);
  if (isFunctionWord(token) || !is(part.tokens[at + 1], "the it them your both each")) return false;
  const isUninflected = word ? !(word.verb || word.plural || word.adverb) : /^.{4,}(?<!ed|ing|s|ly)$/.test(token.lower);
  return isUninflected && !hasOwnVerb(part, at + 2);
}

/** Whether a finite verb follows, which makes the opening words its subject. */
function hasOwnVerb(part: Part, from: number): boolean {
  const { tokens } = part;
  let pluralSeen = false;
  for (let index = from; index < Math.min(tokens.length, from + REACH); index++) {
    if (is(tokens[index], "that so as where how what you it they")) return false;
    if (isFiniteAt(tokens, index) || (pluralSeen && isPluralVerbAt(tokens, index))) return true;
    pluralSeen ||= isPlural(tokens[index]);
  }
  return subjectGoesOn(part);
}

/** A base form that can agree with a plural subject further back: "Blockages at the bottom come under…". */
function isPluralVerbAt(tokens: readonly Token[], index: number): boolean {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const word = wordOf(tokens[index]);
  if (!previous || !next || !word?.base || !word.usuallyVerb) return false;
  const followsSubject =
    is(previous, "all both each") || (!isFunctionWord(previous) && wordOf(previous)?.noun !== false);
  return followsSubject && (PREPOSITIONS.has(next.lower) || startsNounPhrase(next));
}

const MAX_LISTED = 5;

/** A subject may go on through a list or round an aside: "Drain valve 7 and the pump (P-1) are covered". */
function subjectGoesOn(part: Part): boolean {
  if (part.next?.pause === "," && part.next.links.length > 0) return false;
  for (const next of partsAfter(part, MAX_LISTED)) {
    if (!next.links.every((link) => is(link, "and or")) || !",()".includes(next.pause)) return false;
    if (next.pause === "(") continue;
    const words = next.tokens.slice(0, 10);
    const [first, second] = words;
    const isCommand = wordOf(first)?.base && second && startsNounPhrase(second);
    if (isCommand || is(first, "i you it we they there")) return false;
    const resumes = next.links.length === 0 && (wordOf(first)?.thirdPerson || isPast(first));
    if (
      resumes ||
      words.some((_, index) => isFiniteAt(words, index) || (next.links.length > 0 && isPluralVerbAt(words, index)))
    )
      return true;
  }
  return false;
}
