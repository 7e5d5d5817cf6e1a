import { readBlocks } from "./blocks";
import { fold } from "./fold";
import { markInlineLists } from "./inline-lists";
import { readQuotations } from "./quotations";
import type { Reading } from "./reading";
import { readSentences } from "./sentences";

/** The longest text that a gate checks, in UTF-16 code units. A longer one gets `input_too_large`. */
export const MAX_TEXT_LENGTH = 2_000_000;

/** Reads plain text or Markdown in time linear in its length. Every offset in the result indexes `source`. */
export function read(source: string): Reading {
  const reading: Reading = { source, blocks: readBlocks(fold(source)), sentences: [], quotations: [] };
  for (const block of reading.blocks) {
    block.tokens = markInlineLists(block.tokens, block.marker?.ordered === true);
    readQuotations(block.tokens, reading.quotations);
    readSentences(block, reading.sentences);
  }
  return reading;
}
