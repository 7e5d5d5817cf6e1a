import { foreignPassages, type Located, type Reading, read, type Sentence } from "@claimgate/text";
import type { Rule } from "@claimgate/verdict";
import type { Lexicon } from "./vocabulary";

/** What a rule of the `realizer` gate is given. */
export interface RealizerContext {
  text: string;
  reading: Reading;
  /** The sentences that English grammar applies to: not fenced code, and not another language. */
  sentences: Sentence[];
  /** The passages in another language. */
  foreign: Located[];
  /** The shared lexicon and the team's vocabulary. */
  lookUp: Lexicon;
}

export type RealizerRule = Rule<RealizerContext, { text: string }>;

export function contextOf(text: string, lookUp: Lexicon): RealizerContext {
  const reading = read(text);
  const foreign = foreignPassages(reading);
  let next = 0;
  const sentences = reading.sentences.filter(({ start, block }) => {
    while ((foreign[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return block.kind !== "code" && start < (foreign[next]?.start ?? Number.POSITIVE_INFINITY);
  });
  return { text, reading, sentences, foreign, lookUp };
}
