import { FINITE_AUXILIARIES, PREPOSITIONS } from "../en/closed-classes";
import { upTo } from "../lists";
import { definePhrases } from "../match/phrases";
import type { Token } from "../reading";
import { lowerAt, type Tokens } from "../tokens";
import { wordSet } from "../word-set";
import type { Phrase } from "./predicate";

/** The parts of a statement, as a negation or a like cue divides it. */
export interface Denial {
  /** What is spoken of: the words before the cue, and the A and B of "neither A nor B has X". */
  subject: Token[];
  /** What is denied, as alternatives: "no errors or warnings" has two. */
  denied: Token[][];
  rest: Token[];
}

const CARRIERS = definePhrases([
  "of",
  "carries/contains/includes/involves/mentions/requires/uses",
  "evidence/indication/instances/mention/record/records/sign/signs/trace of",
]);
const ENDS_A_NOUN_PHRASE = wordSet(`be been including regarding that who which where when you i we it they anywhere yet
  ever today tomorrow yesterday tonight this last next right ( :`);
/** These finish a verb as often as they open a phrase: "no one is off", "nothing is past due". */
const PARTICLES = wordSet("up down out off past behind outside inside above below beyond around along without per");

const endsNounPhrase = ({ lower }: Token) =>
  ENDS_A_NOUN_PHRASE.has(lower) || FINITE_AUXILIARIES.has(lower) || (PREPOSITIONS.has(lower) && !PARTICLES.has(lower));

export function denialOf(tokens: Tokens, cue: Phrase, subjectEnd = cue.from): Denial {
  const carried = CARRIERS.endAt(tokens, cue.to + Number(lowerAt(tokens, cue.to) === "any"));
  const words = tokens.slice(Math.max(cue.to, carried));
  const [owners, phrase, isWhole] = ownersIn(words, tokens, cue);
  const nouns = isWhole ? phrase : upTo(phrase, endsNounPhrase);
  const denied: Token[][] = [[]];
  for (const token of nouns) {
    if (/^(?:or|nor|and|,)$/.test(token.lower)) denied.push([]);
    else denied.at(-1)?.push(token);
  }
  const subject = [...withoutRemark(tokens.slice(0, subjectEnd)), ...owners];
  return { subject, denied, rest: phrase.slice(nouns.length) };
}

/** Takes the owners from the words after a cue. `isWhole` says that all the rest is what is denied. */
function ownersIn(words: Token[], tokens: Tokens, { from, to }: Phrase): [Token[], Token[], isWhole: boolean] {
  const isNeither = lowerAt(tokens, from) === "neither";
  const isPredicate = lowerAt(tokens, from) === "not" || lowerAt(tokens, from - 1) === "is";
  const verb = isPredicate ? -1 : words.slice(0, 8).findIndex((token) => /^(?:has|have|had)$/.test(token.lower));
  const named = isNeither && from === 0 ? endOfNames(words) : -1;
  if (verb < 0 && named > 0) return [words.slice(0, named), words.slice(named), true];
  const isList = isNeither || lowerAt(tokens, to) === "of" || lowerAt(tokens, to - 1) === "one";
  const takesNoun = /^(?:an?|any)$|(?<!e[dn]|nt|id|ne|de)$/.test(words[verb + 1]?.lower ?? "been");
  if (!((isList || verb === 1) && verb > 0 && takesNoun)) return [[], words, false];
  // A common noun among the owners names their class, and so narrows nothing.
  const owners = words.slice(0, verb).filter((token) => isNeither || !/^[a-z]+$/.test(token.text));
  return [owners, words.slice(verb + 1), false];
}

/** In "Ash Court nor Elm House allows pets", where the names end and a verb follows. */
function endOfNames(words: readonly Token[]): number {
  const nor = words.findIndex((token) => token.lower === "nor");
  const end = words.findIndex((token, index) => index > nor && token.kind === "word" && token.text === token.lower);
  const verb = lowerAt(words, end);
  return nor > 0 && end > nor + 1 && /(?:s|ed)$/.test(verb) && !FINITE_AUXILIARIES.has(verb) ? end : -1;
}

/** Leaves out an opening remark such as "Rest assured,". A label and a phrase such as "In May," are kept. */
function withoutRemark(tokens: Token[]): Token[] {
  const comma = tokens.findIndex((token) => token.lower === ",");
  const isRemark =
    comma >= 0 &&
    comma <= 3 &&
    tokens.at(-1)?.lower !== "," &&
    tokens.at(-2)?.lower !== "," &&
    !PREPOSITIONS.has(lowerAt(tokens, 0)) &&
    tokens[comma + 1]?.text === tokens[comma + 1]?.lower;
  return isRemark ? tokens.slice(comma + 1) : tokens;
}
