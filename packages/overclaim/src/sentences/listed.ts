import type { Claim, ClaimFinder } from "./claim";
import { foldText, isAbout, type Lookup } from "./lookup";
import { EXEMPTION, NON_EXISTENCE, WRONGNESS } from "./packs";

const SENTENCE_END = /[\n\r\u2028\u2029]|[.!?]\s/g;

interface Packs {
  nonExistence: RegExp;
  wrongness: RegExp;
}

/** Finds the version 1 phrases. */
export const findListedClaim = finderOf({ nonExistence: NON_EXISTENCE, wrongness: WRONGNESS });

/** Finds a team's own phrases, by the same rules. */
export function literalFinder(nonExistence: readonly string[], wrongness: readonly string[]): ClaimFinder {
  return finderOf({ nonExistence: anyLiteral(nonExistence), wrongness: anyLiteral(wrongness) });
}

function anyLiteral(phrases: readonly string[]): RegExp {
  const escaped = phrases.map((phrase) => foldText(phrase.trim()).replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<!\\w)(?:${escaped.join("|").replace(/\s+/g, "\\s+") || "(?!)"})(?!\\w)`);
}

function finderOf(packs: Packs): ClaimFinder {
  return (text, lookup, searched) => {
    // Most strings hold no phrase at all, and need not be divided into sentences.
    const folded = foldText(text);
    if (!packs.wrongness.test(folded) && (searched || !packs.nonExistence.test(folded))) return undefined;
    for (let start = 0; start < text.length; ) {
      SENTENCE_END.lastIndex = start;
      const end = SENTENCE_END.test(text) ? SENTENCE_END.lastIndex : text.length;
      const claim = claimIn(text.slice(start, end), start, lookup, searched, packs);
      if (claim) return claim;
      start = end;
    }
    return undefined;
  };
}

function claimIn(sentence: string, offset: number, lookup: Lookup, searched: boolean, packs: Packs): Claim | undefined {
  const folded = foldText(sentence);
  const missing = searched ? null : packs.nonExistence.exec(folded);
  const match = missing ?? packs.wrongness.exec(folded);
  if (!match || !isAbout(folded, lookup.terms) || (!missing && EXEMPTION.test(folded))) return undefined;
  // Where folding moves the characters, the whole sentence is the nearest sure span.
  const [from, length] = folded.length === sentence.length ? [match.index, match[0].length] : [0, sentence.length];
  const span = { start: offset + from, end: offset + from + length };
  return { kind: missing ? "non-existence" : "wrongness", words: match[0], span };
}
