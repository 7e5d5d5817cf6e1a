import type { Span } from "@claimgate/verdict";

/** What a call looked up. With neither names nor values, any quoted span stands in. */
export interface Lookup {
  /** The names of the arguments, folded. */
  names: readonly string[];
  /** Their values, folded. */
  values: readonly string[];
  /** The tool's name, which hints at the kind of thing that it looks up. */
  tool: string;
}

/** Words that call the thing looked up missing, or the input mistaken. */
export interface Claim {
  kind: "non-existence" | "wrongness";
  words: string;
  span: Span;
}

/** Finds the first claim in a text. After a search, a tool may say that it found nothing, so only wrongness counts. */
export type ClaimFinder = (text: string, lookup: Lookup, searched: boolean) => Claim | undefined;
