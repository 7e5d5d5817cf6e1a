import { definePhrases, wordSet } from "@claimgate/text";
import {
  type Line,
  lowerAt,
  namesIn,
  PREPOSITIONS,
  shares,
  type Tokens,
  termsIn,
  VOUCHES,
} from "@claimgate/text/internal";
import type { Cue } from "./cue";
import { EXCEPTS } from "./marks";

/** How a claim is built around its cue. */
export interface Form {
  /** It is the value of a label or a cell. */
  isLabelled: boolean;
  /** It is one word. */
  isLone: boolean;
  /** A phrase after the cue narrows what is denied. "With wifi" does, and "with the desk" does not. */
  isRestricted: boolean;
  /** The terms of a closing phrase that names a known place: "in your inbox", "on that account". */
  setting: readonly string[];
  /** In "neither leg was cancelled" and "none of the legs", the noun stands for the rows, whatever they are called. */
  isPartitive: boolean;
  /** The cue is a determiner, so a noun follows it. */
  takesNoun: boolean;
  /** The cue is "none" itself. */
  isPronoun: boolean;
  /** The cue negates a verb: "could not find" as against "found no". */
  negatesVerb: boolean;
  /** "I" is its subject. */
  isOfSelf: boolean;
  /** It reports a thought: "…on the footing that there are none". */
  isThought: boolean;
  /** In "the run finished without errors" the words before the cue tell of the whole, and only these names pick out a row. */
  adverbialNames: readonly string[] | undefined;
  /** In "nobody is without a badge", the terms of what is lacked, and of who lacks it. */
  lack: { thing: readonly string[]; owner: readonly string[] } | undefined;
  /** It says something of all: "every window is shut". */
  vouchesForAll: boolean;
  /** Its cue is "all". */
  isAll: boolean;
  /** It follows "not", or an exception such as "apart from". */
  isDenied: boolean;
  followsException: boolean;
  /** It offers the whole: "for the full list, see…". */
  isOffer: boolean;
  /** Words tie it to the rows shown. When they are its predicate ("all 5 are listed") they are the claim itself. */
  pointer: "aside" | "predicate" | undefined;
  /** Its number opens a list of numbers. */
  opensList: boolean;
}

const RESTRICTS = wordSet(`than under over below above before after between until since that which who with about
  regarding without exact exactly`);
const OFFERS = wordSet("can could for need to want will would");
const POINTS_AT_ROWS = definePhrases([
  "across/among/for/from/in/of/on these/those/them",
  "displayed/fetched/listed/loaded/pulled/retrieved/returned/showing/shown/visible",
  "the/those/these/ones/list/rows/table above",
  "i ... see/saw/seen/got/read/checked/reviewed/have/show/received",
  "only sent/given/shown/received",
  "came back",
]);

export function formOf(tokens: Tokens, { kind, from, to }: Cue, line: Line): Form {
  const word = (at: number) => lowerAt(tokens, at);
  const before = tokens.slice(0, from).map((token) => token.lower);
  const that = before.findLastIndex((each, index) => each === "that" && index > 0);
  const lack = tokens.findIndex(
    (token, index) => index >= to && /^(?:without|missing|lacks?|lacking)$/.test(token.lower),
  );
  const pointer = POINTS_AT_ROWS.find(tokens, PREPOSITIONS.has(word(0)) || kind !== "only" ? 0 : from);
  const restricts = (index: number) =>
    RESTRICTS.has(word(index)) &&
    !(word(index) === "with" && /^(?:the|us|our|your)$/.test(word(index + 1))) &&
    !(word(index) === "that" && PREPOSITIONS.has(word(index - 1)));
  const place = tokens.findIndex(
    (_, at) =>
      at >= to && /^(?:[io]n|at|with) (?:the|that|this|y?our|h(?:is|er)|their)$/.test(`${word(at)} ${word(at + 1)}`),
  );
  const states = tokens.slice(to, to + 5).some((token) => /^(?:is|are|was|were|has|have)$/.test(token.lower));
  return {
    isLabelled: line.sentence.block.cell !== undefined || before.includes(":"),
    isLone: tokens.length === 1,
    isRestricted: tokens.some((_, index) => index >= from && restricts(index)),
    setting: place < 0 ? [] : termsIn(tokens.slice(place)),
    isPartitive: (word(from) === "neither" && !tokens.some((token) => token.lower === "nor")) || word(to) === "of",
    takesNoun: /^(?:no|zero|0|a|an|any)$/.test(word(to - 1)) || /^(?:a|an|any)$/.test(word(to)),
    isPronoun: word(from) === "none",
    negatesVerb: word(from) === "not" || word(from) === "unable",
    isOfSelf: before.slice(-3).includes("i"),
    isThought: that > 0 && from - that <= 5 && !VOUCHES.test(word(that - 1)) && !PREPOSITIONS.has(word(that - 1)),
    adverbialNames: word(from) === "without" || word(from - 1) === "with" ? namesIn(tokens.slice(0, from)) : undefined,
    lack:
      lack < 0
        ? undefined
        : { thing: termsIn(tokens.slice(lack + 1, lack + 4)), owner: termsIn(tokens.slice(to, lack)) },
    vouchesForAll: kind === "only" && from === 0 && /^(?:all|every\w*)$/.test(word(0)) && states,
    isAll: word(from) === "all",
    isDenied: before.includes("not"),
    followsException: shares(before, EXCEPTS),
    isOffer: shares(before, OFFERS),
    pointer: pointer && (/^(?:is|are)$/.test(word(pointer.from - 1)) ? "predicate" : "aside"),
    opensList: /^(?:,|and)$/.test(word(from + 2)),
  };
}
