import type { Span } from "@claimgate/verdict";
import type { Lookup } from "./lookup";

/** Words that call the thing looked up missing, or the input mistaken. */
export interface Claim {
  kind: "non-existence" | "wrongness";
  words: string;
  span: Span;
}

/** Finds the first claim in a text. After a search, a tool may say that it found nothing, so only wrongness counts. */
export type ClaimFinder = (text: string, lookup: Lookup, searched: boolean) => Claim | undefined;
