import { readBlocks } from "./blocks";
import { fold } from "./fold";
import { markInlineLists } from "./inline-lists";
import { readQuotations } from "./quotations";
import type { Reading } from "./reading";
import { readSentences } from "./sentences";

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
