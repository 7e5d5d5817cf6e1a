import { clausesOf, type Token } from "@claimgate/text";
import {
  DETERMINERS,
  FALLS,
  FINITE_AUXILIARIES,
  PREPOSITIONS,
  PRONOUNS,
  predicateOf,
  RISES,
} from "@claimgate/text/internal";
import type { Word } from "@claimgate/text/lexicon";
import type { Line } from "./line";
import { COORDINATORS, NEEDS_A_NOUN, NEEDS_AN_OBJECT } from "./word-classes";

// The shared grammar gives the likeliest reading of a clause. To say that a sentence has no verb takes more: that no
// reading has one. So a doubtful word counts too, and the grammar's own verb does unless it is plainly a participle.

/** The index of a word that can be read as the sentence's first finite verb or imperative, or -1. */
export function firstFiniteVerb(line: Line): number {
  const doubtful = line.tokens.findIndex((_, index) => mayBeFinite(line, index));
  if (doubtful >= 0) return doubtful;
  const tokens: Token[] = line.tokens.map((token, index) => ({ ...token, word: line.word(index) }));
  let from = 0;
  for (const clause of clausesOf({ tokens })) {
    from = tokens.indexOf(clause.tokens[0] as Token, from);
    const at = predicateOf(tokens, { from, to: from + Math.min(clause.tokens.length, MAX_CLAUSE) })?.verb.at;
    if (at !== undefined && !line.is(at, "been being") && !line.word(at)?.gerund && !isParticiple(line, at)) return at;
  }
  return -1;
}

const MAX_CLAUSE = 30;

function mayBeFinite(line: Line, index: number): boolean {
  const lower = line.lower(index);
  let before = index - 1;
  while (before > index - 4 && line.isAdverb(before)) before--;
  const previous = line.lower(before);
  if (lower === "'s") return standsForIs(line, index);
  if (FINITE_AUXILIARIES.has(lower))
    return (
      !NEEDS_A_NOUN.has(previous) &&
      !(lower === "may" && line.isName(index)) &&
      !(previous === "to" && line.is(index, "have do"))
    );
  if (!line.isOpenClass(index) || NEEDS_A_NOUN.has(previous) || line.is(before, "to be been being having 's"))
    return false;

  const word = line.word(index);
  const opensClause = (line.isBoundary(before) && previous !== ".") || COORDINATORS.has(previous);
  const followsPlural =
    line.word(before)?.plural === true ||
    line.is(before, PLURAL_SUBJECTS) ||
    (line.isUnknown(before) && previous.endsWith("s"));
  // A gap in the lexicon is no evidence of a missing verb, so an unknown word counts wherever a verb could stand.
  if (word === undefined) {
    if (!line.isUnknown(index) || line.isName(index) || lower.endsWith("ing") || PREPOSITIONS.has(previous))
      return false;
    return (
      line.isBoundary(before) ||
      followsPlural ||
      (!isCounted(line, index) && (/(?:s|ed)$/.test(lower) || line.opensObject(index + 1)))
    );
  }
  if (!word.verb || (line.lower(index + 1) === "of" && !TAKES_OF.test(word.lemma))) return false;
  if (opensClause && word.base && isImperative(line, index, word)) return true;
  if (word.past && line.opensObject(index + 1)) return true;
  if (before < 0 || PREPOSITIONS.has(previous))
    return !word.noun && !word.adjective && !word.participle && (word.thirdPerson || word.past);
  if (word.past && !isParticiple(line, index)) return true;
  const likely = word.usuallyVerb || line.opensObject(index + 1) || line.isAdverb(index + 1);
  if (word.thirdPerson)
    return !(word.noun && isCounted(line, index)) && (likely || !inPhrase(line, index) || line.isOpenClass(index + 1));
  return word.base && (followsPlural || (likely && hasPluralSubject(line, index)));
}

const PLURAL_SUBJECTS = `i you we they who that which these those both all some many most few several others none people
  staff police personnel data media cattle sheep fish deer crew team committee family jury board council public`;
const TAKES_OF = /^(?:consist|dispose|approve|disapprove|think|speak|smell|taste|know|hear|die|complain|warn|tell)$/;

/** "Three new messages" and "good results" end in a noun. */
function isCounted(line: Line, index: number): boolean {
  const counts =
    "two three four five six seven eight nine ten twelve many few several various multiple other these those both some no";
  const isDescribed =
    line.word(index - 1)?.adjective === true &&
    !line.lower(index - 1).includes("-") &&
    !NEEDS_A_NOUN.has(line.lower(index - 2));
  return (
    line.is(index - 1, counts) ||
    (!line.word(index)?.usuallyVerb && !line.opensObject(index + 1) && (line.is(index - 2, counts) || isDescribed))
  );
}

const earlier = (index: number) => Array.from({ length: Math.min(index, MAX_CLAUSE) }, (_, back) => index - 1 - back);

/** After a preposition, a noun is likelier than a verb. */
function inPhrase(line: Line, index: number): boolean {
  const at = earlier(index).find((each) => line.lower(each) === "," || PREPOSITIONS.has(line.lower(each)));
  return at !== undefined && line.lower(at) !== ",";
}

const hasPluralSubject = (line: Line, index: number) =>
  earlier(index).some(
    (at) =>
      line.lower(at) === "and" || ((line.word(at)?.plural || line.is(at, PLURAL_SUBJECTS)) && !inPhrase(line, at)),
  );

function isImperative(line: Line, index: number, word: Word): boolean {
  if (word.usuallyVerb || line.opensObject(index + 1) || line.is(index + 1, PARTICLES) || line.isAdverb(index - 1))
    return true;
  // After a comma or an "and", a word that is usually a noun more likely continues a list.
  return (
    !word.adjective &&
    !COORDINATORS.has(line.lower(index - 1)) &&
    (line.lower(index - 1) !== "," || line.isOpenClass(index + 1))
  );
}

/** After these, as after a rise or a fall, "by" names no agent. */
const MOVES = /^(?:improve|differ|vary|change|pass|stop|walk|travel|arrive|wait|end|finish|start|open|close)$/;
const PARTICLES = "up out off over down about around";

/** Whether an -ed word more likely describes a noun: "the report signed by the chair", "the fees charged to you". */
function isParticiple(line: Line, index: number): boolean {
  const word = line.word(index);
  if (!word?.past || !word.participle || word.base || PRONOUNS.has(line.lower(index - 1))) return false;
  const next = line.lower(index + 1);
  if (line.is(index - 1, "very not been being")) return true;
  if (next === "by" && DETERMINERS.has(line.lower(index + 2)))
    return !RISES.has(line.lower(index)) && !FALLS.has(line.lower(index)) && !MOVES.test(word.lemma);
  return NEEDS_AN_OBJECT.has(word.lemma) && PREPOSITIONS.has(next) && !line.is(index + 1, PARTICLES);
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
