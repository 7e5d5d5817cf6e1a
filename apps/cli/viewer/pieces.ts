import type { Span } from "@claimgate/verdict";
import type { Child } from "./dom";

/** Cuts a text at the edges of the spans, and wraps each piece for the first of the items that covers it. */
export function pieces<Item extends { span?: Span }>(
  text: string,
  items: readonly Item[],
  wrap: (words: string, item: Item) => Child,
): Child[] {
  const edges = items
    .flatMap(({ span }) => (span ? [span.start, span.end] : []))
    .filter((at) => at > 0 && at < text.length);
  const runs: { start: number; item: Item | undefined }[] = [];
  for (const start of [...new Set([0, ...edges])].sort((a, b) => a - b)) {
    const item = items.find(({ span }) => span && span.start <= start && start < span.end);
    if (runs.length === 0 || runs.at(-1)?.item !== item) runs.push({ start, item });
  }
  return runs.map(({ start, item }, index) => {
    const words = text.slice(start, runs[index + 1]?.start);
    return item ? wrap(words, item) : words;
  });
}
