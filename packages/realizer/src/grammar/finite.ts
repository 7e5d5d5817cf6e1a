import { wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, MODALS, PREPOSITIONS, PRONOUNS, type Word } from "@claimgate/text/lexicon";
import type { Line } from "./line";
import { COORDINATORS, NEEDS_A_NOUN } from "./word-classes";

const PLURAL_SUBJECTS = wordSet(`i you we they who that which these those both all some many most few several others
  none people staff police personnel data media cattle`);
const TAKES_NO_TENSE = wordSet("to be been being having");
const TAKES_OF = wordSet("consist dispose approve disapprove think speak smell taste know hear die complain warn tell");
const COUNTS = wordSet(`two three four five six seven eight nine ten twelve many few several various multiple other
  these those both some no`);
/** Verbs that are seldom active without an object, so that "the fees charged to you" has only a participle. */
const NEEDS_AN_OBJECT = wordSet(`accept add address allocate approve assign attach authorise authorize base book bring
  build buy cancel charge collect complete confirm contain cover create credit damage delay delete deliver deposit
  describe design discuss dispatch display enclose exclude find generate hold identify include inspect install intend
  issue keep list locate mail make mark mention need obtain offer owe park place plan post prepare prescribe print
  process produce provide publish purchase put raise receive record refund reject remove renew repair replace request
  require reserve resolve save schedule select send situate spend station store submit supply suspend update upload use`);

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
    const isPlural =
      line.word(index)?.plural || PLURAL_SUBJECTS.has(lower) || (line.isUnknown(index) && lower.endsWith("s"));
    clause.plural ||= lower === "and" || (isPlural === true && !clause.modifier);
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
  if (word.past && isPastTense(line, index, word)) return true;
  if (word.thirdPerson && word.noun && COUNTS.has(previous)) return false;
  if (isUnmistakable(word)) return true;
  if (!endsSubject(line, before) || (line.lower(index + 1) === "of" && !TAKES_OF.has(word.lemma))) return false;
  const likely = word.usuallyVerb || line.opensObject(index + 1) || line.isAdverb(index + 1);
  if (word.thirdPerson)
    return likely || takesObject(line, index) || (!clause.modifier && !isPluralNoun(line, index, before));
  return (
    word.base &&
    (isPluralSubject(line, before) ||
      (clause.plural && (likely || COUNTS.has(previous) || line.word(index + 1)?.plural === true)))
  );
}

function takesObject(line: Line, index: number): boolean {
  return line.isOpenClass(index + 1);
}

/** Whether an -s word that is usually a noun ends a noun phrase: "three new messages in", "delivery options for". */
function isPluralNoun(line: Line, index: number, before: number): boolean {
  const modifier = line.word(before);
  if (modifier?.plural || /^(?:a|an|each|every|this|that|one)$/.test(line.lower(before - 1)))
    return modifier?.plural === true;
  const isCounted = [1, 2].some((back) => COUNTS.has(line.lower(before - back)));
  const isDescribed = modifier?.adjective === true && !NEEDS_A_NOUN.has(line.lower(before - 1));
  return isCounted || isDescribed || line.lower(index + 1) === "for";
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
  if (!word.base || (line.lower(index + 1) === "of" && !TAKES_OF.has(word.lemma))) return false;
  if (word.usuallyVerb || line.opensObject(index + 1) || line.isAdverb(index - 1)) return true;
  // After a comma or an "and", a word that is usually a noun more likely continues a list.
  return (
    !word.adjective &&
    !COORDINATORS.has(line.lower(index - 1)) &&
    (line.lower(index - 1) !== "," || line.isOpenClass(index + 1))
  );
}

function isPastTense(line: Line, index: number, word: Word): boolean {
  if (!word.participle) return true;
  const hasAgent =
    line.lower(index + 1) === "by" && line.word(index + 2) === undefined && DETERMINERS.has(line.lower(index + 2));
  const lacksObject = NEEDS_AN_OBJECT.has(word.lemma) && PREPOSITIONS.has(line.lower(index + 1));
  const hasOwnSubject =
    PRONOUNS.has(line.lower(wordBefore(line, index))) || line.word(index - 1)?.person || line.isName(index - 1);
  if (lacksObject && !hasOwnSubject && !/^(?:up|out|off|over|down|about|around)$/.test(line.lower(index + 1)))
    return false;
  return !hasAgent && line.lower(index - 1) !== "very" && line.lower(index - 1) !== "not";
}

function endsSubject(line: Line, index: number): boolean {
  const word = line.word(index);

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
  if (line.isName(index) || line.lower(before) === "." || lower.endsWith("ing") || PREPOSITIONS.has(line.lower(before)))
    return false;
  if (line.isBoundary(before) || PRONOUNS.has(line.lower(before)) || isPluralSubject(line, before)) return true;
  return endsSubject(line, before) && (/(?:s|ed)$/.test(lower) || line.opensObject(index + 1));
}

/** "Your order's on its way", but not "your order's status". */
function standsForIs(line: Line, index: number): boolean {
  const next = line.word(index + 1);
  if (!line.isOpenClass(index + 1) || line.isAdverb(index + 1)) return line.tokens[index + 1]?.kind === "word";
  const canBePredicate = next === undefined || next.adjective || next.participle || next.gerund || next.adverb;
  return (
    canBePredicate &&
    (line.word(index + 2)?.noun !== true || next?.gerund === true || line.word(index + 2)?.adverb === true)
  );
}
