import type { Span } from "@claimgate/verdict";
import type { Message } from "../data";

/** A conversation whose last message has been made wrong at `fault`. */
export interface Plant {
  kind: string;
  messages: Message[];
  fault: Span;
}

/** Varies a choice with the reply's index, so that every run plants the same faults. */
export const inTurn = <Item>(items: readonly Item[], at: number): Item | undefined => items[at % items.length];
