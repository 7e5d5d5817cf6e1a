import type { Reading } from "@claimgate/text";
import type { Inquiry } from "./support/claim";
import type { Quote, QuoteFault } from "./support/quotes";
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

/** What the built-in rules are given. */
export interface Judged extends GroundingContext {
  inquiry: Inquiry;
  misquotes: readonly { quote: Quote; fault: QuoteFault }[];
}
