import type { Block, Clause, Token } from "@claimgate/text";
import type { Predicate, Statement } from "@claimgate/text/internal";

/** A sentence, tagged from the lexicon and with the words of documents masked. */
export interface ProseLine {
  tokens: Token[];
  statements: readonly Statement[];
  parts: Part[];
  block: Block;
  question: boolean;
  /** Its field holds a label, which is a noun phrase wherever it can be read as one. */
  isLabel: boolean;
  /** A document or a person has come up, for "it" or "them" to stand for. */
  hasAntecedent: boolean;
  /** It only finishes the sentence of the paragraph before. */
  runsOn: boolean;
  /** The heading, column header or sentence that introduces the list or table that this is in. */
  leadIn: ProseLine | undefined;
}

/** A clause, with what its sentence says of who stands behind it. Steps are terse, so one with no verb stands alone. */
export interface Part extends Clause {
  line: ProseLine;
  predicate: Predicate | undefined;
  previous: Part | undefined;
  next: Part | undefined;
  /** It opens with "if", "once", "because" or the like. */
  subordinate: boolean;
  /** From this token on, the words are asked about, denied or supposed, and not asserted. */
  disclaimedFrom: number;
  /** From this token on, the words are a document's. */
  attributedFrom: number;
}

export function partsAfter(part: Part, most: number): Part[] {
  const parts: Part[] = [];
  for (let next = part.next; next && parts.length < most; next = next.next) parts.push(next);
  return parts;
}
