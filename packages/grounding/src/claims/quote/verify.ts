import { shares } from "@claimgate/text/internal";
import type { Corpus } from "../../evidence/corpus";
import { isArgument, type Node } from "../../evidence/node";
import type { Inquiry } from "../inquiry";
import { type Ruling, supported, TALK_OF_CODE, unchecked } from "../support";
import { NEGATIONS, type Quote } from "./find";

export type QuoteFault = "not_in_evidence" | "negation_dropped";

/** Words of the source that may be left out with no ellipsis, as when "he said" interrupts a sentence. */
const MAX_SKIPPED = 5;
const MAX_ELIDED = 80;
const MAX_PASSAGE = 20_000;

export interface QuoteRuling extends Ruling {
  /** Absent when the quotation is sound, or asserts nothing. */
  fault?: QuoteFault;
}

export function verifyQuote(quote: Quote, inquiry: Inquiry): QuoteRuling {
  const { node, dropsNegation } = sourceOf(quote, inquiry) ?? sourceOf(quote, inquiry, inquiry.store.printed) ?? {};
  if (node && !dropsNegation) return supported("the source has these words", [node]);
  if (node) return { state: "contradicted", by: [node], why: "the source has a negation", fault: "negation_dropped" };
  if (!VOUCHING.includes(quote.stance)) return unchecked("the words are not given as a source's");
  const isMusing = inquiry.isAboutCode && !quote.isReported;
  if (isMusing) return unchecked(TALK_OF_CODE);
  return { state: "missing", by: [], why: "the evidence does not have these words", fault: "not_in_evidence" };
}

/** In a question, an order or a condition, quoted words are what a screen might say, and not what a source did. */
const VOUCHING: readonly Quote["stance"][] = ["asserted", "reported", "disowned"];

function sourceOf(
  { parts, negated }: Quote,
  inquiry: Inquiry,
  corpus?: Corpus,
): { node: Node; dropsNegation: boolean } | undefined {
  const first = parts[0]?.[0];
  let found: ReturnType<typeof sourceOf>;
  const length = Math.min(MAX_PASSAGE, parts.flat().length * 30 + parts.length * MAX_ELIDED * 8);
  // Most quotations are exact, and their opening words find them far sooner than the first word alone.
  for (const opening of first === undefined ? [] : new Set([parts[0]?.slice(0, 4).join(" "), first])) {
    for (const { words, at, node } of inquiry.occurrences(` ${opening} `, corpus)) {
      // The model's own words are a source only as what it sent.
      if ((isArgument(node) && !node.source.call?.isDone) || !inquiry.spend(length / 100)) continue;
      const skipped = follow(parts, words.slice(at + 1, at + length).split(" "));
      if (!skipped) continue;
      const [second = "", last = ""] = ` ${words.slice(Math.max(0, at - 30), at)}`.split(" ").slice(-2);
      const endsSentence = () => new RegExp(`${last}[.!?]\\W{1,5}${first}`, "i").test(`${node.value}`);
      const followsNegation =
        (NEGATIONS.has(last) && !endsSentence()) ||
        (/^(?:be|been|ever|longer|yet|always)$/.test(last) && NEGATIONS.has(second));
      found = { node, dropsNegation: (followsNegation && !negated) || shares(skipped, NEGATIONS) };
      if (!found.dropsNegation) return found;
    }
  }
  return found;
}

/** Finds the quotation's words in order, and returns the words of the source that it leaves out close by. */
function follow(parts: readonly string[][], source: readonly string[]): string[] | undefined {
  const skipped: string[] = [];
  let at = 0;
  let allowance = MAX_SKIPPED;
  for (const [index, words] of parts.entries()) {
    if (index > 0) {
      const resumes = source.findIndex(
        (word, place) => place >= at && word === words[0] && (words.length < 2 || source[place + 1] === words[1]),
      );
      if (resumes < 0 || resumes - at > MAX_ELIDED) return undefined;
      // A negation in the middle of a long elision belongs to some other statement.
      skipped.push(...source.slice(at, resumes).filter((_, offset, gap) => offset < 2 || offset >= gap.length - 4));
      at = resumes;
    }
    for (const word of words) {
      while (source[at] !== word) {
        if (allowance-- === 0 || at >= source.length) return undefined;
        skipped.push(source[at++] as string);
      }
      at++;
    }
  }
  return skipped;
}
