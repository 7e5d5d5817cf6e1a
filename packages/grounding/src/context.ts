import type { Reading } from "@claimgate/text";
import type { TracedFigure } from "./trace";

/** The input of the gate, as its rules' examples and the CLI's records give it. */
export interface GroundingInput {
  text: string;
  evidence: readonly unknown[];
}

/** What a rule of your own for the `"grounding"` gate is given. */
export interface GroundingContext {
  text: string;
  reading: Reading;
  /** Every figure of the text, with its support. */
  readonly figures: readonly TracedFigure[];
}
