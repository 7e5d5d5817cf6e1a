import { wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, type Word } from "@claimgate/text/lexicon";
import type { RealizerRule } from "../context";
import type { Line } from "../grammar/line";
import { isEmpty, reportOn, type Slot, slotsIn } from "../grammar/slots";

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
/** Words that are usually verbs, yet make a predicate with no article: "waiting is not work". */
const MASS_NOUNS = wordSet(`work help play love hate support control change use talk sleep rest pay cover practice
  respect trust hope fear need want cause waste transport travel care worry doubt hurt spam drink feed rent`);
const TIME_DETERMINERS = wordSet("this that these those every each all any no");

function isNegatedBe(line: Line, index: number): boolean {
  if (!FINITE_BE.has(line.lower(index))) return false;
  return line.lower(index + 1) === "not" || (line.lower(index + 2) === "not" && line.isAdverb(index + 1));
}

function lacksPredicate(slot: Slot): boolean {
  const { line, auxiliary, target, elliptical, inverted } = slot;
  if (isEmpty(slot)) return !elliptical && !inverted && endsOnNegation(slot);
  // "What you must do is not panic" names an action.
  if (/^(?:do|does|did)$/.test(line.lower(auxiliary - 1)) || !line.isProse(target) || line.isName(target)) return false;
  if (line.lower(target - 1) === "," && elliptical) return false;
  const lower = line.lower(target);
  if (lower === "be" || FINITE_AUXILIARIES.has(lower)) return !elliptical || lower === "be" || lower === "have";
  const word = line.word(target);
  if (!word?.verb || word.participle || word.gerund || word.adjective || word.adverb || lower.includes("-"))
    return false;
  return word.noun ? !inverted && actsAsVerb(slot, word) : true;
}

/** False of "is not so" and "is not first", where a skipped word was the predicate. */
function endsOnNegation({ line, target }: Slot): boolean {
  return /^(?:not|yet|always|really|also|currently|actually|still|even|only|very)$/.test(line.lower(target - 1));
}

/** Whether a word that can also be a noun is, by what follows it, a verb. */
function actsAsVerb({ line, auxiliary, target }: Slot, word: Word): boolean {
  const next = line.lower(target + 1);
  if (next === "of" || next === "but" || next === "-") return false;
  const isClause = /^(?:i|we|they|he|she)$/.test(next) || (next === "you" && !word.usuallyVerb);
  if (line.opensObject(target + 1) && !isClause && !TIME_DETERMINERS.has(next)) return true;
  const singular = /^(?:is|was|'s|am)$/.test(line.lower(auxiliary));
  if (word.plural) return singular && word.usuallyVerb;
  if (line.isOpenClass(target + 1) && !line.isAdverb(target + 1)) {
    // It may be the first half of a compound, unless the second half does not agree with the subject.
    return word.usuallyVerb && singular && line.word(target + 1)?.plural === true;
  }
  const wasPassive =
    next === "by" ||
    next === "until" ||
    next === "yet" ||
    line.lower(target - 1) === "yet" ||
    (line.isAdverb(target + 1) && next.endsWith("ly"));
  if (word.usuallyVerb) return wasPassive || !MASS_NOUNS.has(word.lemma) || /^(?:on|in|with|to)$/.test(next);
  return wasPassive && next !== "by"
    ? line.lower(target - 1) !== "yet" || next !== "to"
    : next === "by" && line.opensObject(target + 2);
}
