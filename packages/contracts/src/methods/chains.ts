import { type Located, spanOf, type Token } from "@claimgate/text";
import { lowerAt } from "@claimgate/text/internal";
import { wordOf } from "@claimgate/text/lexicon";
import { OPERATES } from "../reading/actions";
import type { Part, ProseLine } from "../reading/part";
import { DISCOURSE_NOUNS, isDocumentOrPerson, PAPER_NOUNS } from "../reading/referents";
import {
  before,
  has,
  hasValue,
  is,
  isControlLabel,
  isNounOf,
  isPast,
  lemmaOf,
  PARTICLES,
  REACH,
  SEQUENCERS,
} from "../reading/words";

const MAX_LINK_WORDS = 7;

export const isPaperOrPerson = (token: Token): boolean => isDocumentOrPerson(token) || isNounOf(token, PAPER_NOUNS);

/** Actions that one sentence strings together with arrows or with "then", needing no verbs. */
export function chainsIn(line: ProseLine): Located[] {
  return [arrowChain(line), wordedChain(line)].filter((chain) => chain !== undefined);
}

const isArrow = (token: Token) => is(token, "→") || (token.text === ">" && token.gap !== "");
const LOCATES = "live lives kept held stored filed located location find found sits path copy";

/** "Acknowledge → empty bin → RESET", but not "Library → Approved", "120 → 140" or "JFK → ATL → MCO". */
function arrowChain({ tokens, leadIn }: ProseLine): Located | undefined {
  const first = tokens.findIndex(isArrow);
  if (first < 0) return undefined;
  const links = [before(tokens, first, MAX_LINK_WORDS)];
  for (const token of tokens.slice(first)) {
    if (isArrow(token)) links.push([]);
    else if ((links.at(-1) as Token[]).length < MAX_LINK_WORDS) links.at(-1)?.push(token);
  }
  const besideArrow = (link: Token[], index: number) => (index === 0 ? link.at(-1) : link[0]);
  const worded = links.filter(
    (link, index) => !isDatum(besideArrow(link, index)) && link.some(({ kind }) => kind === "word"),
  ).length;
  const verbal = links.filter(isVerbal).length;
  const introduction = [...before(tokens, first), ...(leadIn?.tokens.slice(-REACH) ?? [])];
  const isPlace = links.slice(0, 2).flat().some(isPaperOrPerson) || has(introduction, LOCATES);

  const acts = worded >= 3 ? !isPlace || verbal >= 3 : worded === 2 && verbal === 2 && !isPlace;
  return acts ? spanOf(links.flat()) : undefined;
}

/** A number, or a code of three letters as airports and currencies have. "RUN" and "OFF" are controls. */
const isDatum = (token: Token | undefined) =>
  token?.kind === "number" || (/^(?!OFF)[A-Z]{3}$/.test(token?.text ?? "") && !OPERATES.has(lemmaOf(token)));

function isVerbal(link: readonly Token[]): boolean {
  const isVerb = (token: Token) => {
    const word = wordOf(token);
    return word?.base === true && (word.usuallyVerb || OPERATES.has(token.lower)) && !isPaperOrPerson(token);
  };
  return (
    link.slice(0, 2).some((token) => isControlLabel(token) || isVerb(token)) ||
    PARTICLES.has(lowerAt(link, link.length - 1))
  );
}

/** "First comes isolation, then a purge, and finally ignition." */
function wordedChain({ parts, tokens }: ProseLine): Located | undefined {
  const ordered = parts.filter((part) => part.links.includes("then") || SEQUENCERS.has(lowerAt(part.tokens, 0)));
  return ordered.filter(isBareName).length >= 2 && !tokens.slice(0, REACH).some(isPast) ? spanOf(ordered) : undefined;
}

/** A few words with no tense, that name neither a paper, a person nor a figure. */
function isBareName({ tokens, links, predicate }: Part): boolean {
  if (tokens.length > MAX_LINK_WORDS || tokens.length + links.length < 2 || hasValue(tokens)) return false;
  const isOfTheTalk = (token: Token) =>
    isPaperOrPerson(token) || is(token, "i you we") || isNounOf(token, DISCOURSE_NOUNS);
  return !predicate?.subject && !tokens.some((token) => isOfTheTalk(token) || isPast(token));
}
