import type { Token } from "@claimgate/text";
import { FINITE_AUXILIARIES, isPlural, lowerAt, PREPOSITIONS, verbFormOf } from "@claimgate/text/internal";
import { isClosedWord, wordOf } from "@claimgate/text/lexicon";
import { type Part, partsAfter } from "../reading/part";
import {
  finiteVerbFrom,
  has,
  is,
  isAdverbial,
  isPast,
  isWrittenAsName,
  mayBeNoun,
  REACH,
  startsNounPhrase,
} from "../reading/words";

/** Whether a finite verb follows, which makes the opening words its subject. */
export function hasOwnVerb(part: Part, from: number): boolean {
  // Neither a label nor the word that attaches it is the verb: "Look for an option called “Data used”".
  const isOfLabel = (token: Token, next: Token | undefined) =>
    token.quoted !== part.tokens[0]?.quoted || (is(token, "called named labelled labeled") && is(next, '"'));
  const words = part.tokens
    .slice(from - 1, from + REACH)
    .filter((token, at, all) => at === 0 || !isOfLabel(token, all[at + 1]));
  const end = words.findIndex(
    (token, at) => at > Number(is(token, "as")) && is(token, "that so as where how what you it they"),
  );
  if (end < 0) return verbIn(words) || resumesAfterAside(part) || subjectGoesOn(part);
  // Cut off from its clause, the verb of "Chart also shows that…" would read as a noun.
  return is(words[end - 1], "shows states") || verbIn(words.slice(0, end));
}

/** A base form can agree with a plural subject further back: "Blockages at the bottom come under…". */
function verbIn(words: readonly Token[]): boolean {
  const plural = words.findIndex((token) => is(token, "both all") || (wordOf(token)?.plural ?? isPlural(token.lower)));
  const agrees = (token: Token, at: number) => {
    const [previous, next] = [words[at - 1] as Token, words[at + 1]];
    if (plural < 0 || at <= plural || !next || !wordOf(token)?.base || !wordOf(token)?.usuallyVerb) return false;
    const followsSubject =
      is(previous, "all both each") || (!isClosedWord(previous.lower) && wordOf(previous)?.noun !== false);
    return followsSubject && !isWrittenAsName(token) && (PREPOSITIONS.has(next.lower) || startsNounPhrase(next));
  };
  const finite = finiteVerbFrom(words, 0);
  // In "Drain used oil", the participle belongs to the noun after it. In "Bell Wireless adjusted prices", it does not.
  const modifies =
    (finite === 1 || words[finite - 1]?.kind === "number" || wordOf(words[0])?.usuallyVerb) &&
    wordOf(words[finite])?.participle &&
    mayBeNoun(words[finite + 1]) &&
    !isAdverbial(words[finite + 1]);
  return (finite > 0 && !modifies) || FINITE_AUXILIARIES.has(lowerAt(words, 0)) || words.some(agrees);
}

const MAX_LISTED = 5;

/** "Pump 3, which feeds the boiler, is offline", but not "Open valve 3, which is red, followed by valve 4". */
function resumesAfterAside(part: Part): boolean {
  if (!has(part.next?.links ?? [], "which however")) return false;
  const { tokens = [], links = [] } =
    partsAfter(part, MAX_LISTED).find(({ pause, links }) => is(pause, ", )") && !has(links, "which")) ?? {};
  return (
    links.every((link) => is(link, "however")) &&
    (FINITE_AUXILIARIES.has(lowerAt(tokens, 0)) || (isPast(tokens[0]) && !is(tokens[1], "by in on with")))
  );
}

/** Two things take no singular verb, so "Drain tank 3 and the alarm clears" has two clauses. */
function hasSingularVerb(words: readonly Token[]): boolean {
  const finite = finiteVerbFrom(words, 0);
  return wordOf(words[finite])?.thirdPerson === true && !isPast(words[finite + 1]);
}

/** A subject may go on through a list or round an aside: "Drain valve 7 and the pump (P-1) are covered". */
function subjectGoesOn(part: Part): boolean {
  if (part.next?.pause === "," && part.next.links.length > 0) return false;
  for (const next of partsAfter(part, MAX_LISTED)) {
    if (!next.links.every((link) => is(link, "and or")) || !",()".includes(next.pause)) return false;
    if (next.pause === "(") continue;
    const words = next.tokens.slice(0, 10);
    const [first, second] = words;
    const isVerb = wordOf(first)?.base || (next.links.length > 0 && wordOf(first)?.gerund);
    if ((isVerb && second && startsNounPhrase(second)) || is(first, "i you it we they there")) return false;
    if (has(next.links, "and") && is(first, "the") && hasSingularVerb(words)) return false;
    // One comma parts no subject from its verb, so in "Click on the icon, marked in red" it opens a remark.
    const isRemark = next.previous === part && next.pause === "," && wordOf(first)?.participle;
    const resumes =
      next.links.length === 0 &&
      !isRemark &&
      (wordOf(first)?.thirdPerson || isPast(first) || (!wordOf(first)?.base && verbFormOf(first?.lower ?? "")?.past));
    // A list has an "and" before its verb. With a comma alone, a new clause is spliced on.
    if (
      resumes ||
      (verbIn(words) && (next.links.length > 0 || next.pause === ")" || FINITE_AUXILIARIES.has(first?.lower ?? "")))
    )
      return true;
  }
  return false;
}
