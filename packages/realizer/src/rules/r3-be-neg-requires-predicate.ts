import { wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES } from "@claimgate/text/internal";
import type { Word } from "@claimgate/text/lexicon";
import type { RealizerRule } from "../context";
import type { Line } from "../grammar/line";
import { isEmpty, reportOn, type Slot, slotsIn } from "../grammar/slots";
import { NEEDS_AN_OBJECT } from "../grammar/word-classes";

export const beNegRequiresPredicate: RealizerRule = {
  id: "R3_be_neg_requires_predicate",
  gate: "realizer",
  severity: "error",
  summary: 'After "is not" and its kin comes a predicate, never a base or finite verb.',
  fix: 'Use a participle, or "does not" in place of "is not".',
  examples: {
    valid: [
      { text: "The job is not running, and the flag isn't set." },
      { text: "A gift card is not store credit." },
      { text: "Some rooms are heated and others are not." },
    ],
    invalid: [
      { input: { text: "Taxes are not include in the price." }, flags: ["are not include"] },
      { input: { text: "The name isn't match the card." }, flags: ["isn't match"] },
      { input: { text: "The selected seat is not." }, flags: ["is not"] },
    ],
  },
  *check(context) {
    for (const slot of slotsIn(context, isNegatedBe)) {
      if (lacksPredicate(slot)) yield reportOn(slot, context.text, "a participle, adjective or noun");
    }
  },
};

const FINITE_BE = wordSet("am is are was were 's");
/** Verbs that are also nouns and make a predicate with no article: "waiting is not work". */
const MASS_NOUNS = wordSet(`work help play love hate support control change use talk sleep rest pay cover practice
  respect trust hope fear need want cause waste transport travel care worry doubt hurt drink feed rent consent evidence
  credit damage harm research progress mail paint rust rain smoke exercise`);
/** Subjects that any bare noun can follow: "the issue is not price". */
const NAMES_A_TOPIC = wordSet(`issue problem point goal aim question concern reason cause priority focus answer key
  factor constraint purpose objective difference`);
/** Verbs that the lexicon also has as adjectives, though none stands alone after "be". */
const NEVER_PREDICATES = wordSet(`sign go meet pass offer bother hinder halt fly lay dress cross crack blame advance
  incorporate designate confiscate select elect collect please suspect associate deviate correlate coordinate polish
  rush stretch scrub pretend sear tarry obliterate radiate mediate`);
const TIME_DETERMINERS = wordSet("this that these those every each all any no");

function isNegatedBe(line: Line, index: number): boolean {
  if (!FINITE_BE.has(line.lower(index))) return false;
  return line.lower(index + 1) === "not" || (line.lower(index + 2) === "not" && line.isAdverb(index + 1));
}

function lacksPredicate(slot: Slot): boolean {
  const { line, auxiliary, target, elliptical, inverted } = slot;
  // A clause can be the predicate: "it was not because of the storm".
  if (line.lower(target) === "because" || line.lower(target) === "if") return false;
  if (isEmpty(slot)) return !elliptical && !inverted && endsOnNegation(slot);
  // "What you must do is not panic" names an action.
  if (line.is(auxiliary - 1, "do does did") || !line.isProse(target) || line.isName(target)) return false;
  if (line.lower(target - 1) === "," && elliptical) return false;
  const lower = line.lower(target);
  if (lower === "be" || FINITE_AUXILIARIES.has(lower)) return !elliptical || lower === "be" || lower === "have";
  const word = line.word(target);
  if (!word?.verb || word.participle || word.gerund || lower.includes("-")) return false;
  if ((word.adjective || word.adverb) && !NEVER_PREDICATES.has(lower)) return false;
  return word.noun ? !inverted && actsAsVerb(slot, word) : true;
}

/** False of "is not so" and "is not first", where a skipped word was the predicate. */
function endsOnNegation({ line, target }: Slot): boolean {
  return line.is(target - 1, "not yet always really also currently actually still even only very");
}

/** Whether a word that can also be a noun is, by what follows it, a verb. */
function actsAsVerb({ line, auxiliary, target }: Slot, word: Word): boolean {
  const next = line.lower(target + 1);
  if (next === "of" || next === "but" || next === "-") return false;
  const isClause = line.is(target + 1, "i we they he she") || (next === "you" && !word.usuallyVerb);
  if (line.opensObject(target + 1) && !isClause && !TIME_DETERMINERS.has(next)) return true;
  const singular = line.is(auxiliary, "is was 's am");
  if (word.plural) return singular && word.usuallyVerb;
  if (line.isOpenClass(target + 1) && !line.isAdverb(target + 1)) {
    // It may be the first half of a compound, unless the second half does not agree with the subject.
    return word.usuallyVerb && singular && line.word(target + 1)?.plural === true;
  }
  const looksPassive =
    next === "by" || next === "until" || line.isAdverb(target + 1) || line.lower(target - 1) === "yet";
  if (MASS_NOUNS.has(word.lemma)) return looksPassive || (word.usuallyVerb && line.is(target + 1, "on in with to"));
  if (looksPassive) return true;
  if (NAMES_A_TOPIC.has(line.word(auxiliary - 1)?.lemma ?? "")) return false;
  return word.usuallyVerb || NEEDS_AN_OBJECT.has(word.lemma);
}
