import { type Clause, definePhrases, spanOf, type Token } from "@claimgate/text";
import {
  FINITE_AUXILIARIES,
  finiteIn,
  isPlural,
  lowerAt,
  MODALS,
  PREPOSITIONS,
  QUESTION_WORDS,
} from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { OPERATES } from "./actions";
import {
  finiteVerbFrom,
  firstContentIndex,
  has,
  is,
  isAdverbial,
  isWrittenAsName,
  lemmaOf,
  REACH,
  skipAdverbs,
  startsNounPhrase,
} from "./words";

export const ACTS_AS_CONJUNCTION = definePhrases(["next/every/each/any time *", "the next time *", "as soon/long as"]);

const OPENS_MAIN_CLAUSE = definePhrases([
  "then/just/simply/please/maybe *",
  "do not",
  "go for/ahead",
  "you/i really/probably/definitely? should/could/can/may/might/must/would/need",
  "i think/suggest/recommend",
  "it can/may/might/would/could",
]);

/** Verbs after which a clause or a bare verb is only their object: "if you think you should", "if it helps him sleep". */
const EMBEDS = "think feel say know believe mean decide find let help make see hear watch";

/** "I, personally, would wait" is one clause: the commas round an adverb part no subject or modal from its verb. */
export function withoutAsideCommas(tokens: readonly Token[]): Token[] {
  const opensAside = (at: number) =>
    is(tokens[at], ",") &&
    is(tokens[at + 2], ",") &&
    is(tokens[at - 1], "i we you would should could must") &&
    isAdverbial(tokens[at + 1]) &&
    (MODALS.has(lowerAt(tokens, at + 3)) || !is(tokens[at - 1], "you"));
  return tokens.filter((_, at) => !opensAside(at) && !opensAside(at - 2));
}

/** Puts in the comma that a hasty writer leaves out after a condition or an opening phrase: "if it sticks just tap it". */
export function partedAtRunOns(clauses: readonly Clause[]): Clause[] {
  let isOpen = false;
  return clauses.flatMap(partedAtSo).flatMap((clause, index, all) => {
    const { tokens, links, pause } = clause;
    const isCondition = has(links, "if when once") || ACTS_AS_CONJUNCTION.endAt(tokens, 0) >= 0;
    isOpen =
      (isCondition && startsAfresh(clause, all[index - 1]?.tokens)) || (isOpen && pause === "" && has(links, "and or"));
    const next = all[index + 1];
    const hasComma = next?.pause === "," && next.links.length === 0;
    let at = -1;
    if (isOpen && !hasComma) at = endOfCondition(tokens);
    else if (!isOpen && index === 0) at = commandAfterPhrase(tokens);
    if (at < 0) return clause;
    isOpen = false;
    const [condition, main] = [tokens.slice(0, at), tokens.slice(at)];
    return [
      { ...spanOf(condition), tokens: condition, pause, links },
      { ...spanOf(main), tokens: main, pause: ",", links: [] },
    ];
  });
}

/** Whether a clause follows a pause or mere openers, so that its main clause is still to come. */
function startsAfresh({ tokens, links, pause }: Clause, earlier: readonly Token[] = []): boolean {
  if (pause !== "" || links.length > 1 || is(earlier.at(-1), "so")) return true;
  return firstContentIndex([...earlier.slice(0, REACH), ...tokens.slice(0, 1)]) >= earlier.length;
}

/** The reader has no lexicon, so it cannot tell "it leaks so try a new seal" from "it leaks so much". */
function partedAtSo(clause: Clause): Clause[] {
  const { tokens, pause, links } = clause;
  const at = tokens.findIndex(
    (token, index) => index > 0 && is(token, "so") && !is(tokens[index - 1], "do") && opensResult(tokens, index + 1),
  );
  if (at < 0) return [clause];
  const [reason, result] = [tokens.slice(0, at), tokens.slice(at + 1)];
  return [
    { ...spanOf(reason), tokens: reason, pause, links },
    { ...spanOf(result), tokens: result, pause: ",", links: ["so"] },
  ];
}

/** After "so", a word that is also an adjective is a verb unless "be" calls for one: "so open the lid", "it is so open". */
function opensResult(tokens: readonly Token[], from: number): boolean {
  const word = wordOf(tokens[skipAdverbs(tokens, from)]);
  const isDegree = word?.adjective && is(lemmaOf(tokens[from - 2]), "be is are was were not feel look seem get");
  return is(tokens[from], "never you please") || Boolean(word?.base && word.usuallyVerb && !isDegree);
}

/**
 * "Using a spudger lift the cable" and "to clear it open the valve", but not "in winter owners drain the pipes" or
 * "in the long run the costs are lower".
 */
function commandAfterPhrase(tokens: readonly Token[]): number {
  const isMeans = is(tokens[0], "using");
  const at = isMeans || is(tokens[0], "with in on from at for to") ? mainClauseIn(tokens, 1) : -1;
  if (!OPERATES.has(lowerAt(tokens, at))) return -1;
  const hasSubject = !isMeans && tokens.slice(0, at).some(({ lower }) => isPlural(lower));
  return hasSubject || finiteVerbFrom(tokens, at + 1) >= 0 ? -1 : at;
}

function endOfCondition(tokens: readonly Token[]): number {
  // "If needed" has no subject or verb to look past.
  if (is(tokens[0], "needed necessary possible required desired done finished ready") && wordOf(tokens[1])?.base)
    return 1;
  const pronoun = tokens.slice(0, 3).findIndex((token) => is(token, "i you he she it we they that this"));
  return mainClauseIn(
    tokens,
    pronoun < 0 ? (finiteIn(tokens, 0, Math.min(tokens.length, REACH)) ?? 1) : skipAdverbs(tokens, pronoun + 1),
  );
}

function mainClauseIn(tokens: readonly Token[], after: number): number {
  const end = Math.min(tokens.length, REACH);
  for (let at = after + 1; at < end; at++) {
    const previous = lowerAt(tokens, at - 1);
    const endsInYou = previous === "you" && (PREPOSITIONS.has(lowerAt(tokens, at - 2)) || is(tokens[at], "i"));
    const isBound = (is(previous, "i we they he she you to who not") && !endsInYou) || FINITE_AUXILIARIES.has(previous);
    if (isBound || QUESTION_WORDS.has(previous) || is(lemmaOf(tokens[at - 1]), EMBEDS)) continue;
    if (OPENS_MAIN_CLAUSE.endAt(tokens, at) >= 0 && previous !== "that") return at;
    const [word, next] = [wordOf(tokens[at]), tokens[at + 1]];
    const isCommand =
      word?.base &&
      word.usuallyVerb &&
      !isWrittenAsName(tokens[at] as Token) &&
      next &&
      (startsNounPhrase(next) || wordOf(next)?.gerund);
    const isNoun = startsNounPhrase(tokens[at - 1] as Token) || PREPOSITIONS.has(previous);
    if (isCommand && (!isNoun || is(previous, "it up out off")) && !has(tokens.slice(0, at).map(lemmaOf), EMBEDS))
      return at;
  }
  return -1;
}
