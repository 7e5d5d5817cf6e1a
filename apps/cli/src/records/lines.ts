import type { PromptIntent } from "@claimgate/intent";
import type { Verdict } from "@claimgate/verdict";

export const GATE_NAMES = ["contracts", "grounding", "reply", "call", "tools", "realizer", "intent"] as const;
export type GateName = (typeof GATE_NAMES)[number];

export type RecordId = string | number;

/** One verdict on a record, as `claimgate check --format jsonl` prints it. */
export interface VerdictLine extends Verdict {
  id: RecordId;
  gate: GateName;
  /** Which message of a conversation was judged, from 0. */
  messageIndex?: number;
  /** For `intent`: the dialogue intent's fields and `questionClass`. */
  value?: PromptIntent;
}

/** A record that could not be read. */
export interface ErrorLine {
  id: RecordId;
  error: string;
}

export type RecordLine = VerdictLine | ErrorLine;

/** Thrown on the way to an `ErrorLine`. */
export class UnreadableRecord extends Error {}
