import { wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, MODALS, PREPOSITIONS, PRONOUNS } from "@claimgate/text/internal";
import type { Word } from "@claimgate/text/lexicon";
import type { Line } from "./line";
import { COORDINATORS, NEEDS_A_NOUN, NEEDS_AN_OBJECT } from "./word-classes";

const PLURAL_SUBJECTS = wordSet(`i you we they who that which these those both all some many most few several others
  none people staff police personnel data media cattle sheep fish deer crew team committee family jury board council public`);
const TAKES_NO_TENSE = wordSet("to be been being having");
const TAKES_OF = wordSet("consist dispose approve disapprove think speak smell taste know hear die complain warn tell");
const COUNTS = wordSet(`two three four five six seven eight nine ten twelve many few several various multiple other
  these those both some no`);

/** What has been seen of the clause so far. */
interface Clause {
  /** A word that could be the subject. */
  subject: boolean;
  /** A plural or an "and", which a verb with no ending could agree with. */
  plural: boolean;
  /** A preposition, after which a noun is likelier than a verb. */
  modifier: boolean;
}

/** The index of the first word that can be read as a finite verb or an imperative, or -1. */
export function firstFiniteVerb(line: Line): number {
  const clause: Clause = { subject: false, plural: false, modifier: false };
  for (let index = 0; index < line.tokens.length; index++) {
    if (readsAsFinite(line, index, clause)) return index;
    const lower = line.lower(index);
    if (PREPOSITIONS.has(lower)) clause.modifier = true;
    else if (lower === ",") clause.modifier = false;
    else if (!line.isBoundary(index) && !line.isAdverb(index) && !NEEDS_A_NOUN.has(lower)) clause.subject = true;
    clause.plural ||= lower === "and" || (!clause.modifier && isPluralSubject(line, index));
  }
  return -1;
}

function readsAsFinite(line: Line, index: number, clause: Clause): boolean {
  const lower = line.lower(index);
  if (lower === "'s") return standsForIs(line, index);
  if (!FINITE_AUXILIARIES.has(lower) && lower !== "be" && lower !== "like" && !line.isOpenClass(index)) return false;
  const before = wordBefore(line, index);
  const previous = line.lower(before);
  if (FINITE_AUXILIARIES.has(lower)) {
    if (MODALS.has(lower)) return !NEEDS_A_NOUN.has(previous) && !(lower === "may" && line.isName(index));
    return previous !== "to" || (lower !== "have" && lower !== "do");
  }
  if (lower === "be") return opensClause(line, before);
  if (lower === "like") return PLURAL_SUBJECTS.has(previous) || line.word(before)?.plural === true;
  if (TAKES_NO_TENSE.has(previous) || NEEDS_A_NOUN.has(previous) || previous === "'s") return false;

  const word = line.word(index);
  if (word === undefined) return line.isUnknown(index) && mayBeUnknownVerb(line, index, before);
  if (!word.verb) return false;
  if (opensClause(line, before) && isImperative(line, index, word)) return true;
  if (!clause.subject || PREPOSITIONS.has(previous)) {
    return (isUnmistakable(word) && !word.base) || (word.past && line.opensObject(index + 1));
  }
  return followsSubjectAsVerb(line, index, word, clause);
}

function followsSubjectAsVerb(line: Line, index: number, word: Word, clause: Clause): boolean {
  const before = wordBefore(line, index);
  const isCounted = COUNTS.has(line.lower(before));
  if (word.past && isPastTense(line, index, word)) return true;
  if (word.thirdPerson && word.noun && isCounted) return false;
  if (isUnmistakable(word) || (word.base && word.usuallyVerb && takesPlainObject(line, index))) return true;
  if (!endsSubject(line, before) || isNounBeforeOf(line, index, word)) return false;
  const likely = word.usuallyVerb || line.opensObject(index + 1) || line.isAdverb(index + 1);
  if (word.thirdPerson) {
    return likely || line.isOpenClass(index + 1) || (!clause.modifier && !isPluralNoun(line, before));
  }
  if (!word.base) return false;
  const agreesWithEarlierPlural = clause.plural && (likely || isCounted || line.word(index + 1)?.plural === true);
  return agreesWithEarlierPlural || isPluralSubject(line, before);
}

/** "A list of", but not "they consist of". */
function isNounBeforeOf(line: Line, index: number, word: Word): boolean {
  return line.lower(index + 1) === "of" && !TAKES_OF.has(word.lemma);
}

function takesPlainObject(line: Line, index: number): boolean {
  return NEEDS_A_NOUN.has(line.lower(index + 1)) || PRONOUNS.has(line.lower(index + 1));
}

/** Whether an -s word that is usually a noun ends a noun phrase: "three new messages in", "good results from". */
function isPluralNoun(line: Line, before: number): boolean {
  const modifier = line.lower(before).includes("-") ? undefined : line.word(before);
  if (modifier?.plural || line.is(before - 1, "a an each every this that one")) return modifier?.plural === true;
  const isCounted = [1, 2].some((back) => COUNTS.has(line.lower(before - back)));
  const isDescribed = modifier?.adjective === true && !NEEDS_A_NOUN.has(line.lower(before - 1));
  return isCounted || isDescribed;
}

/** A form that is finite and can be nothing else: "requires", "went". */
function isUnmistakable(word: Word): boolean {
  return !word.noun && !word.adjective && !word.participle && (word.base || word.thirdPerson || word.past);
}

/** The nearest earlier token that is not an adverb. */
function wordBefore(line: Line, index: number): number {
  let before = index - 1;
  while (before > index - 4 && line.isAdverb(before)) before--;
  return before;
}

function opensClause(line: Line, before: number): boolean {
  return (line.isBoundary(before) && line.lower(before) !== ".") || COORDINATORS.has(line.lower(before));
}

function isImperative(line: Line, index: number, word: Word): boolean {
  if (!word.base || isNounBeforeOf(line, index, word)) return false;
  if (word.usuallyVerb || line.opensObject(index + 1) || PARTICLES.has(line.lower(index + 1))) return true;
  if (line.isAdverb(index - 1) || line.isAdverb(index + 1)) return true;
  // After a comma or an "and", a word that is usually a noun more likely continues a list.
  const previous = line.lower(index - 1);
  const continuesList = COORDINATORS.has(previous) || (previous === "," && !line.isOpenClass(index + 1));
  return !word.adjective && !continuesList;
}

/** After these, "by" gives an amount or a place, and no agent. */
const CHANGES_OR_MOVES = wordSet(`increase decrease drop improve decline climb jump slip differ vary change widen narrow
  expand contract pass stop walk travel arrive stand sit wait live end finish start open close`);
const PARTICLES = wordSet("up out off over down about around");

/** False where an -ed word is more likely a participle: "the report signed by the chair", "the fees charged to you". */
function isPastTense(line: Line, index: number, word: Word): boolean {
  if (!word.participle) return true;
  const [previous, next] = [line.lower(index - 1), line.lower(index + 1)];
  if (previous === "very" || previous === "not") return false;
  if (PRONOUNS.has(line.lower(wordBefore(line, index)))) return true;
  if (next === "by" && DETERMINERS.has(line.lower(index + 2))) return CHANGES_OR_MOVES.has(word.lemma);
  const lacksObject = NEEDS_AN_OBJECT.has(word.lemma) && PREPOSITIONS.has(next) && !PARTICLES.has(next);
  return !lacksObject || line.word(index - 1)?.person === true || line.isName(index - 1);
}

function endsSubject(line: Line, index: number): boolean {
  const word = line.word(index);
  if (line.lower(index).includes("-") || (NEEDS_A_NOUN.has(line.lower(index - 1)) && !word?.adjective)) return true;
  return word === undefined || word.noun || word.gerund || word.participle || word.adverb || line.isName(index);
}

function isPluralSubject(line: Line, index: number): boolean {
  const lower = line.lower(index);
  return (
    PLURAL_SUBJECTS.has(lower) || line.word(index)?.plural === true || (line.isUnknown(index) && lower.endsWith("s"))
  );
}

/** A gap in the lexicon is no evidence of a missing verb, so an unknown word counts wherever a verb could stand. */
function mayBeUnknownVerb(line: Line, index: number, before: number): boolean {
  const lower = line.lower(index);
  const previous = line.lower(before);
  if (line.isName(index) || previous === "." || lower.endsWith("ing") || PREPOSITIONS.has(previous)) return false;
  if (COUNTS.has(previous) && lower.endsWith("s")) return false;
  if (line.isBoundary(before) || PRONOUNS.has(previous) || isPluralSubject(line, before)) return true;
  return endsSubject(line, before) && (/(?:s|ed)$/.test(lower) || line.opensObject(index + 1));
}

/** "Your order's on its way", but not "your order's status". */
function standsForIs(line: Line, index: number): boolean {
  const next = line.word(index + 1);
  if (!line.isOpenClass(index + 1) || line.isAdverb(index + 1)) return line.tokens[index + 1]?.kind === "word";
  const canBePredicate = next === undefined || next.adjective || next.participle || next.gerund || next.adverb;
  const after = line.word(index + 2);
  const modifiesNoun = after?.noun === true && !after.adverb && !next?.gerund;
  return canBePredicate && !modifiesNoun;
}
