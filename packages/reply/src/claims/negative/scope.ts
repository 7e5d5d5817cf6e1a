import { definePhrases, type Token, wordSet } from "@claimgate/text";
import {
  lowerAt,
  MONTHS,
  namesIn,
  PREPOSITIONS,
  stem,
  type Tokens,
  termsIn,
  termsOf,
  upTo,
} from "@claimgate/text/internal";
import type { Cue } from "../cue";

/** A phrase such as "in any region" or "none of our branches". */
export interface Quantified {
  /** `governed` follows a preposition, `partitive` is "none of", and `opening` is a "no" that starts the claim. */
  form: "governed" | "partitive" | "opening";
  isAll: boolean;
  isOurs: boolean;
  /** The stems after "of the" or "of your", which may speak of things that were just listed. */
  definite: readonly string[] | undefined;
  nouns: readonly string[];
}

/** How far a negative reaches, by its own words. */
export interface Reach {
  /** It says that it keeps to what was searched. */
  keepsToSearch: boolean;
  quantified: readonly Quantified[];
  /** The two sides of its last "or", each as its terms and the names among those. */
  alternatives: readonly { terms: readonly string[]; names: readonly string[] }[];
  /** The terms of a choice that ends it: "…Word or PDF". */
  lastChoice: readonly string[];
  /** The terms of its plurals, and of its singulars that follow "the" or "that". */
  plurals: readonly string[];
  particulars: readonly string[];
  /** The terms of a day that it adds with "or". */
  otherDays: readonly string[];
  /** Where "since March 2020" starts. January is 0. */
  since: { month: number | undefined; year: number | undefined } | undefined;
}

const KEEPS_TO_SEARCH = definePhrases([
  "across/at/during/for/from/in/of/on/over/within that/this/those/these/both *? period/window/range/time/timeframe/span/dates/days/search/results/scope/export/list/two/three",
  "i/we ... checked/searched/looked/access/scanned/reviewed/queried",
  "i/we can/could see",
  "searched/checked/scanned/covered",
  "that/this day/evening/night/morning/afternoon/date",
  "of these/those/them",
]);
const QUANTIFIERS = wordSet("any every all either");
const GOVERNS = wordSet("in into at on from across for with within under by through via to of");
const ENDS_THE_NOUNS = wordSet("in at on for during within since over has have is are ,");
const MAX_CONJUNCT = 5;

export function reachOf(tokens: Tokens, cue: Cue): Reach {
  // "I checked, and" opens a claim without narrowing it.
  const opening = tokens.slice(0, cue.from).findLastIndex((token) => token.lower === "and" || token.lower === ":") + 1;
  const termsWhere = (fits: (word: string, before: string) => boolean) =>
    tokens.flatMap((token, index) => (fits(token.lower, lowerAt(tokens, index - 1)) ? termsOf(token.lower) : []));
  return {
    keepsToSearch: !!KEEPS_TO_SEARCH.find(tokens, opening),
    quantified: tokens.flatMap((_, index) => quantifiedAt(tokens, index) ?? []),
    alternatives: alternativesIn(tokens, cue),
    lastChoice: lowerAt(tokens, tokens.length - 2) === "or" ? termsIn(tokens.slice(-3)) : [],
    plurals: termsWhere((word) => word.endsWith("s")),
    particulars: termsWhere((word, before) => !word.endsWith("s") && /^(?:this|that|the|your)$/.test(before)),
    otherDays: termsWhere((word, before) => before === "or" && word.endsWith("day")),
    since: sinceIn(tokens),
  };
}

function quantifiedAt(tokens: Tokens, index: number): Quantified | undefined {
  const [before = "", word = "", next, article = ""] = [-1, 0, 1, 2].map((step) => lowerAt(tokens, index + step));
  const isPartitive = (word === "none" || word === "all" || (word === "one" && before === "not")) && next === "of";
  const isGoverned = QUANTIFIERS.has(word) && GOVERNS.has(before);
  if (!isGoverned && !isPartitive && !(word === "no" && index === 0)) return undefined;
  const nouns = upTo(tokens.slice(index + 1, index + 6), (token, at) => at > 0 && ENDS_THE_NOUNS.has(token.lower));
  return {
    form: isGoverned ? "governed" : isPartitive ? "partitive" : "opening",
    isAll: word === "all",
    isOurs: isPartitive && article === "our",
    definite: next === "of" && /^(?:the|your)$/.test(article) ? nouns.map((token) => stem(token.lower)) : undefined,
    nouns: termsIn(nouns),
  };
}

function alternativesIn(tokens: Tokens, cue: Cue): Reach["alternatives"] {
  const or = tokens.findLastIndex((token) => token.lower === "or" || token.lower === "nor");
  if (or < cue.to) return [];
  const conjunct = (words: Token[]) => upTo(words, (token, at) => at === MAX_CONJUNCT || PREPOSITIONS.has(token.lower));
  const after = tokens.slice(PREPOSITIONS.has(lowerAt(tokens, or + 1)) ? or + 2 : or + 1);
  return [conjunct(tokens.slice(cue.to, or).reverse()).reverse(), conjunct(after)].map((side) => ({
    terms: termsIn(side),
    names: namesIn(side),
  }));
}

function sinceIn(tokens: Tokens): Reach["since"] {
  const at = tokens.findIndex((token) => token.lower === "since");
  if (at < 0) return undefined;
  const month = MONTHS.get(lowerAt(tokens, at + 1));
  const year = tokens.slice(at + 1, at + 5).find((token) => /^\d{4}$/.test(token.lower));
  return { month: month === undefined ? undefined : month - 1, year: year && Number(year.lower) };
}
