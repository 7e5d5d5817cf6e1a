import type { Node } from "@claimgate/grounding/internal";
import { excerpt } from "@claimgate/text";
import type { Search } from "../session/searches";

/** Why a negative, or a claim to be complete, does not stand. */
export interface Fault {
  state: "contradicted" | "missing";
  /** The search that it was held against, and the row that says otherwise. */
  search: Search | undefined;
  node?: Node;
  /** What is wrong, as the rest of a sentence that opens with the claim. */
  why: string;
  /** What could honestly be said. */
  instead: string;
  data?: object;
}

/** Text from a tool, on one line and short enough for a message. */
export function brief(text: string): string {
  return excerpt(text, { start: 0, end: text.length }).trim();
}
