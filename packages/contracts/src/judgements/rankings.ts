import { type Token, wordSet } from "@claimgate/text";
import { hasWord, lowerAt, PREPOSITIONS } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { ADJUSTS, actionAt } from "../reading/actions";
import { citesSource } from "../reading/attribution";
import { isHarmless } from "../reading/harmless";
import type { Part } from "../reading/part";
import { isDocument, isDocumentOrPerson, isPerson, nounPhraseAt, referentAt, referentOf } from "../reading/referents";
import {
  before,
  firstContentIndex,
  has,
  hasValue,
  is,
  isAdverbial,
  isChoice,
  isValueAt,
  lemmaOf,
  REACH,
} from "../reading/words";
import {
  APPROVING,
  asserts,
  CONDITIONALS,
  COPULAS,
  isApproving,
  isChoosable,
  isOfTheInquiry,
  pointsElsewhere,
} from "./approval";

const PAST = "was were had did been";

/** An adjective of approval, said of a choice in the present or the conditional. */
export function ranksChoice(part: Part): boolean {
  return part.tokens.some((token, index) => {
    if (!isApproving(token) || !asserts(part, index) || (index === 0 && is(token, "ok okay"))) return false;
    if (is(token, "enough plenty") && is(part.tokens[index + 1], "to for")) return false;
    const copula = copulaBefore(part.tokens, index);
    if (copula < 0) return ranksInSubject(part, index);
    return !meansSomethingElse(part, copula, index) && ranksInPredicate(part, copula, index);
  });
}

const BEFORE_PREDICATE = wordSet(
  "a an the your my our most more much far like to be about as bit little not pretty than",
);

/** The index of the "is", "seems" or "would be" that the word at `index` completes, or -1. */
function copulaBefore(tokens: readonly Token[], index: number): number {
  for (let at = index - 1; at >= Math.max(0, index - 6); at--) {
    // "It is expected to be safer" passes on a forecast, and "a plan that is best" only picks one out.
    const isEmbedded = is(tokens[at - 1], "to")
      ? !is(lemmaOf(tokens[at - 2]), "seem appear look go ought have need tend likely")
      : at > 2 &&
        is(tokens[at - 1], "that who") &&
        wordOf(tokens[at - 2])?.noun &&
        !wordOf(tokens[at - 2])?.usuallyVerb;
    if (COPULAS.has(lowerAt(tokens, at))) return isEmbedded || has(before(tokens, at, 3), PAST) ? -1 : at;
    if (!BEFORE_PREDICATE.has(lowerAt(tokens, at)) && !isAdverbial(tokens[at])) return -1;
  }
  return -1;
}

/** "Best to ask", "better placed", "wrong of me", "not necessarily best", "ideal if you have it". */
function meansSomethingElse(part: Part, copula: number, index: number): boolean {
  const { tokens, next } = part;
  const following = tokens[index + 1];
  if (is(following, "to") || is(tokens[index + 2], "me")) return true;
  if (wordOf(following)?.participle && !isChoosable(following) && !ADJUSTS.has(lemmaOf(following))) return true;
  if (has(tokens.slice(copula, index + 12), "necessarily automatically")) return true;
  if (next?.links.includes("if") && is(next.tokens[1], "have know")) return true;
  return lowerAt(tokens, index).endsWith("ed") && citesSource(part);
}

/** "38 Hz is the safest choice", "a shorter run would be better". */
function ranksInPredicate(part: Part, copula: number, index: number): boolean {
  const { tokens, previous } = part;
  const clause = before(tokens, copula, Math.min(REACH, copula - (is(tokens[0], "i") ? firstContentIndex(tokens) : 0)));
  // In "the takeaway is that cooler is better", the subject follows "that".
  const subject = clause.slice(
    clause.findLastIndex((token, at) => at > 0 && is(token, "that") && is(clause[at - 1], "is")) + 1,
  );
  const after = tokens.slice(index + 1, index + 12);
  // "It is advisable that it be raised."
  if (is(after[0], "that") && is(subject[0], "it"))
    return APPROVING.has(lowerAt(tokens, index)) && !has(after, "you") && !pointsElsewhere(after);
  const head = nounPhraseAt(after, 0).at(-1);
  // "It" and ", which" take their meaning from the clause before.
  const isAnaphor = subject.every((token) => CONDITIONALS.has(token.lower) || is(token, "it that this"));
  const meant = isAnaphor && previous ? previous.tokens.slice(-8) : subject;
  const valued = hasValue(meant);
  // "That's a sensible thing to ask" praises the question.
  if (!valued && has(after.map(lemmaOf), "ask wonder question")) return false;
  const isAction = wordOf(subject[0])?.gerund === true;
  if (pointsElsewhere(after) && (!(valued || isAction) || isPerson(head))) return false;
  // "We are not safe" and "he is better" tell how someone fares.
  if (is(subject.at(-1), "we he she") && !hasValue(after)) return false;
  if (!canBeChosen(part, subject, copula, valued && isChoosable(head))) return false;

  if (!isAction && describesThing(tokens[index], subject, after)) return false;

  const strong = APPROVING.has(lowerAt(tokens, index));
  if (head && wordOf(head)?.noun && !isChoosable(head)) {
    return strong && valued && referentOf([head]) === "thing" && !isOfTheInquiry(head);
  }
  if (valued) return true;
  if (referentAt(subject) === "pronoun") {
    const conditional = hasWord(subject, CONDITIONALS);
    return conditional || (strong && isChoosable(head));
  }
  return strong || isAction || isChoosable(head) || meant.some((token) => isChoice(token) || isChoosable(token));
}

/** "The prices are reasonable" and "the 16 MP camera is perfect for selfies" give a thing's qualities, and pick nothing. */
function describesThing(adjective: Token | undefined, subject: readonly Token[], after: readonly Token[]): boolean {
  const head = subject.at(-1);
  // "The nights will be comfortable" is a forecast.
  if (is(head, "will"))
    return (
      is(adjective, "safe comfortable fair good") && after.length === 0 && !hasValue(subject) && !subject.some(isChoice)
    );
  if (!is(subject[0], "the its their") || !wordOf(head)?.noun || isChoosable(head) || subject.some(isChoice))
    return false;
  if (!is(adjective, "reasonable perfect ideal suitable attractive ample")) return false;
  return after.length === 0
    ? !hasValue(subject)
    : is(after[0], "for") && !has(after, "the this that these you your our");
}

function canBeChosen(part: Part, subject: readonly Token[], copula: number, isValuedChoice: boolean): boolean {
  if (subject.some(isDocument) || is(subject[0], "there")) return false;
  if (wordOf(subject[0])?.gerund && isHarmless(actionAt(part, copula - subject.length))) return false;
  const about = referentAt(subject);
  return is(about, "discourse paper") ? isValuedChoice : !is(about, "document person speaker");
}

/** A best day or a best result is history. */
const OF_THE_RECORD = "recorded observed logged measured result day month week shift estimate";

/** "The optimal value is 80", "a good starting point would be 120". */
function ranksInSubject(part: Part, index: number): boolean {
  const { tokens } = part;
  const rest = tokens.slice(index + 1, index + REACH);
  const verbAt = rest.findIndex((token) => COPULAS.has(token.lower) || is(token, `${PAST} lies sits`));
  const isInsidePhrase = index > 4 && hasWord(before(tokens, index, 8), PREPOSITIONS);
  if (
    verbAt < 0 ||
    is(tokens[index - 1], "has have had") ||
    is(rest[verbAt], PAST) ||
    isInsidePhrase ||
    citesSource(part)
  )
    return false;

  const named = rest.slice(0, verbAt);
  if (named.some(isDocumentOrPerson) || has(named, OF_THE_RECORD)) return false;
  const ranks = APPROVING.has(lowerAt(tokens, index)) || is(tokens[index], "right correct good fair solid");
  return (ranks || named.some(isChoosable)) && namesChoice(rest.slice(verbAt + 1, verbAt + 8));
}

function namesChoice(words: readonly Token[]): boolean {
  for (const [index, token] of words.entries()) {
    if (is(token, "not") || isPerson(token)) return false;
    if (isValueAt(words, index) || isChoice(token) || is(token, "current middle")) return true;
  }
  return false;
}
