import { spanOf, wordSet } from "@claimgate/text";
import {
  contentIn,
  DETERMINERS,
  definePatterns,
  FUNCTION_WORDS,
  hasWord,
  type Line,
  lowerAt,
  MODALS,
  PREPOSITIONS,
  type Stretch,
  stemClass,
  stemOfWord,
  tokensOf,
  without,
} from "@claimgate/text/internal";
import type { Node } from "../../evidence/node";
import { catalogOf } from "../field/catalog";
import type { Inquiry } from "../inquiry";
import { stanceOf } from "../stance";
import { type CheckedClaim, type Ruling, supported, tiesTo, unchecked } from "../support";
import { COMMON_NOUN } from "./spelling";

const OPENS = definePatterns({
  examples: ["including/include/includes", "such as", "~specialize/~specialise in"],
  holds: ["offer/offers/offering/serves/serving/sells/supports/provides/features"],
});
const JOINS = wordSet(", and or");
const ENDS_AN_ITEM = wordSet("such including like some whether");
/** These say nothing of which thing is meant. */
const GENERIC = stemClass(`option choice service item dish product feature facility amenity capability support variety
  range selection type kind various other many several different popular basic information`);
const MAX_WORDS = 3;

/** Data, or a title with a list of fields under it. */
const isRecord = (node: Node) =>
  node.children !== undefined ||
  (typeof node.value === "string" && /^.{0,100}\n(?:[-=]+\n)?[-*] [^\n:]{1,40}: /.test(node.value));

/** The short noun phrases of a list that ends in "and" or "or". */
function listAt(line: Line, start: number): Stretch[] {
  const { tokens } = line;
  const isWord = (at: number, word = lowerAt(tokens, at)) =>
    /^[\p{L}\d]/u.test(word) && ![FUNCTION_WORDS, PREPOSITIONS, ENDS_AN_ITEM].some((words) => words.has(word));
  const items: Stretch[] = [];
  for (let from = start, isLast = false; items.length < 20; ) {
    if (/^(?:an?|the)$/.test(lowerAt(tokens, from))) from++;
    let to = from;
    while (isWord(to) && to - from <= MAX_WORDS) to++;
    if (to === from || to - from > MAX_WORDS) break;
    items.push({ line, from, to });
    const next = lowerAt(tokens, to);
    // In "sells maps and caters to walkers", the last words open a longer phrase.
    if (isLast) return DETERMINERS.has(next) || PREPOSITIONS.has(next) ? items.slice(0, -1) : items;
    if (!JOINS.has(next)) break;
    for (from = to; JOINS.has(lowerAt(tokens, from)); from++) isLast ||= lowerAt(tokens, from) !== ",";
  }
  return [];
}

/**
 * The things that a text lists as what a record has or offers. Only evidence that is all records is held to this:
 * prose is paraphrased too freely.
 */
export function* itemClaimsIn(inquiry: Inquiry): Generator<CheckedClaim> {
  const { outline, store } = inquiry;
  if (store.roots.length === 0 || !store.roots.every(isRecord)) return;
  let stems: Set<string> | undefined;
  const has = (stem: string) => {
    stems ??= new Set([
      ...store.vocabulary,
      ...[...store.corpus.words, ...catalogOf(store).flags.keys()].map(stemOfWord),
    ]);
    // "Gyroscope" is in the evidence as "gyro".
    const isPart = (part: string, word: string) => part.length > 3 && word.startsWith(part);
    return (
      stems.has(stem) ||
      (inquiry.spend(stems.size / 10) && [...stems].some((own) => isPart(own, stem) || isPart(stem, own)))
    );
  };
  for (const line of outline.lines) {
    for (const { name, to } of OPENS.matchAll(line.tokens)) {
      // "Offers a warm and lively room" joins two adjectives.
      if (name === "holds" && DETERMINERS.has(lowerAt(line.tokens, to))) continue;
      // "The desk can help with anything, including…" tells of no record.
      const items = hasWord(line.tokens, MODALS, to - 30, to) ? [] : listAt(line, to);
      for (const item of items) {
        const statement = outline.statementAt(line, item.from);
        const said = without(contentIn(item), GENERIC);
        // A name or a figure has its own check, and an abstract noun is mostly a paraphrase.
        const { text = "" } = line.tokens[item.from] ?? {};
        const isFigure = line.figures.some((figure) => figure.from <= item.from && item.from < figure.to);
        const isLeft = isFigure || /^\p{Lu}\p{Ll}{2}/u.test(text) || COMMON_NOUN.test(text);
        if (!statement || isLeft || said.length === 0 || !inquiry.spend(10)) continue;
        const stance = stanceOf(item, statement);
        const ruling: Ruling = said.some(has)
          ? supported("the evidence has a word of it")
          : stance === "asserted" && !statement.negation
            ? { state: "outside", by: [], why: "it is listed, but the evidence has no word of it" }
            : unchecked("it is not given as a fact");
        const link = tiesTo([]);
        yield { type: "name", kind: "item", span: spanOf(tokensOf(item)), stance, link, ...ruling };
      }
    }
  }
}
