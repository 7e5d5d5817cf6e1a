import { wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, MODALS, PREPOSITIONS, SUBJECT_PRONOUNS } from "@claimgate/text/internal";
import type { Line } from "./line";
import { isEmpty, REACH, type Slot, targetAfter } from "./slots";
import { COORDINATORS, NEEDS_A_NOUN, SUBORDINATORS } from "./word-classes";

/** Whether a base verb fills the slot, or may: an unknown word passes. */
export function takesBaseVerb(slot: Slot): boolean {
  const { line, auxiliary, target, elliptical, inverted } = slot;
  const lower = line.lower(target);
  if (mayBeBase(line, target)) return !isBareAdjective(line, target) && !isPastLookalike(line, target);
  // "Can and will", "does not and cannot".
  if (line.is(target, "and or / nor but") && (lower === "but" || baseVerbFollows(line, target))) return true;
  if (isEmpty(slot) || line.lower(target - 1) === ",") return elliptical || (inverted && line.sentence.question);
  if (inverted && !line.isAdverb(target)) return invertedClauseHasVerb(slot);
  if (PREPOSITIONS.has(lower) && lower !== "to" && baseVerbFollows(line, target)) return true;
  return elliptical && continuesAfterGap(line, auxiliary, target);
}

function mayBeBase(line: Line, index: number): boolean {
  const token = line.tokens[index];
  if (token === undefined) return false;
  // An unfilled slot has a rule of its own.
  if (token.code || token.kind === "id" || /^[{[<]/.test(token.text) || line.lower(index + 1) === "{") return true;
  if (line.is(index, "be have do like up down near please till") || token.lower.includes("-")) return true;
  if (isLexicalModal(line, index)) return true;
  return line.isUnknown(index) || line.word(index)?.base === true || isNounUsedAsVerb(line, index);
}

/** "We do not can tomatoes", "she did not will it": an object follows, as none can after a modal. */
export function isLexicalModal(line: Line, index: number): boolean {
  const previous = line.lower(index - 1);
  const followsAuxiliary = previous === "not" || previous === "to" || FINITE_AUXILIARIES.has(previous);
  const next = line.word(index + 1);
  const hasObject = line.opensObject(index + 1) || (next?.noun === true && !next.usuallyVerb);
  return line.is(index, "can will") && followsAuxiliary && hasObject;
}

const DERIVED_NOUN = /(?:[ts]ion|ment|ness|ity|[ae]nce|age|al|ure|ship|ing|ee)$/;

/** English makes verbs of plain nouns faster than a lexicon lists them: "we will text you", "it will error out". */
function isNounUsedAsVerb(line: Line, index: number): boolean {
  const word = line.word(index);
  const isPlain = word?.noun && !word.verb && !word.plural && !word.adjective && !DERIVED_NOUN.test(line.lower(index));
  const next = line.word(index + 1);
  if (!isPlain) return false;
  const hasParticle = line.is(index + 1, "out up") && !line.is(index + 2, "of to");
  return (
    hasParticle || line.opensObject(index + 1) || line.isName(index + 1) || next?.plural === true || next?.base === true
  );
}

/** Adjectives that are verbs only with an object: "will ready the ship", but not "will ready by noon". */
function isBareAdjective(line: Line, index: number): boolean {
  if (!line.is(index, "ready busy")) return false;
  return line.isBoundary(index + 1) || PREPOSITIONS.has(line.lower(index + 1)) || line.isAdverb(index + 1);
}

/** Past tenses that spell a rarer verb's base form, with the words that show the rarer verb to be meant. */
const PAST_LOOKALIKES = new Map([
  [
    "found",
    wordSet("company firm business school college charity city town colony party club society dynasty startup on"),
  ],
  ["saw", wordSet("wood log board plank timber branch metal pipe through off")],
  ["fell", wordSet("tree oak pine timber forest")],
  ["felt", wordSet("wool roof")],
]);

function isPastLookalike(line: Line, index: number): boolean {
  const signs = PAST_LOOKALIKES.get(line.lower(index));
  const isSign = (at: number) => signs?.has(line.lower(at)) || signs?.has(line.word(at)?.lemma ?? "");
  return signs !== undefined && ![1, 2, 3, 4].some((ahead) => isSign(index + ahead));
}

function baseVerbFollows(line: Line, from: number): boolean {
  for (let index = from + 1; index < from + REACH && index < line.tokens.length; index++) {
    const previous = line.lower(index - 1);
    const isGoverned = NEEDS_A_NOUN.has(previous) || PREPOSITIONS.has(previous);
    const word = line.word(index);
    const isVerb =
      word === undefined
        ? mayBeBase(line, index)
        : word.base && (word.usuallyVerb || MODALS.has(previous) || !line.isBoundary(index + 1));
    if (isVerb && !isGoverned) return true;
  }
  return false;
}

/** After a pronoun the verb's place is known. After any other subject it is not, and the question passes. */
function invertedClauseHasVerb({ line, auxiliary, target }: Slot): boolean {
  if (!SUBJECT_PRONOUNS.has(line.lower(target))) {
    const word = line.word(target);
    const isOrder = line.lower(auxiliary) === "do" && !line.sentence.question;
    const isOnlyVerb = word?.verb && !(word.noun || word.adjective || word.gerund || word.participle);
    return !isOrder && !isOnlyVerb;
  }
  const verb = targetAfter(line, target);
  const word = line.word(verb);
  if (word === undefined) return !line.is(verb, "is are was has does been");
  // "Can we engineers help?" has more of its subject here.
  const isOnlyNoun = word.noun && !word.verb;
  return word.base || word.adverb || isOnlyNoun;
}

const LEAVES_A_GAP = wordSet("as what whatever all everything anything best if when where wherever whenever than way");

/** "Do what you can to help", and "those who do not are removed": the sentence goes on after the gap. */
function continuesAfterGap(line: Line, auxiliary: number, target: number): boolean {
  const lower = line.lower(target);
  if (line.is(auxiliary - 1, "who that which") && FINITE_AUXILIARIES.has(lower)) return true;
  const hasGap = SUBJECT_PRONOUNS.has(line.lower(auxiliary - 1)) && LEAVES_A_GAP.has(line.lower(auxiliary - 2));
  if (lower === "to") return hasGap && !line.is(auxiliary - 2, "if when");
  const opensPhrase = [SUBJECT_PRONOUNS, SUBORDINATORS, PREPOSITIONS, COORDINATORS].some((words) => words.has(lower));
  return opensPhrase || (hasGap && !line.isOpenClass(target));
}
