import type { Attribution } from "@claimgate/grounding/internal";
import type { Path, Span } from "@claimgate/verdict";
import type { Part } from "./entries";

/** The text parts of a reply as the one text that a reader sees. */
export interface ReplyText {
  text: string;
  cited: Attribution[];
  /** The part in which a span of `text` starts, and the span within that part. */
  place(span: Span | undefined): { path: Path; span?: Span };
}

export function joinParts(parts: readonly Part<string>[]): ReplyText {
  const starts: number[] = [];
  let text = "";
  let last = "";
  for (const { value } of parts) {
    // Parts that hold whole sentences often have no space between them.
    if (/[.!?:]/.test(last) && /^[A-Z#|*-]/.test(value)) text += "\n";
    starts.push(text.length);
    text += value;
    last = value.at(-1) ?? last;
  }
  const place = (span: Span | undefined) => {
    const index = Math.max(
      0,
      starts.findLastIndex((start) => start <= (span?.start ?? 0)),
    );
    const { path, value } = parts[index] as Part<string>;
    const within = (offset: number) => Math.min(offset - (starts[index] as number), value.length);
    return span ? { path, span: { start: within(span.start), end: within(span.end) } } : { path };
  };
  const cited = starts.flatMap(
    (by, index) => parts[index]?.cited?.map((each) => ({ ...each, start: each.start + by, end: each.end + by })) ?? [],
  );
  return { text, cited, place };
}
