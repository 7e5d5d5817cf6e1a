import type { Reading } from "@claimgate/text";
import type { Inquiry } from "./support/claim";
import type { Quote, QuoteFault } from "./support/quotes";
import { type TracedFigure, traced } from "./trace";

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
export class Judged implements GroundingContext {
  readonly text: string;
  readonly reading: Reading;
  readonly inquiry: Inquiry;
  readonly misquotes: readonly { quote: Quote; fault: QuoteFault }[];
  private traces: TracedFigure[] | undefined;

  constructor(reading: Reading, inquiry: Inquiry, misquotes: Judged["misquotes"]) {
    this.text = reading.source;
    this.reading = reading;
    this.inquiry = inquiry;
    this.misquotes = misquotes;
  }

  get figures(): readonly TracedFigure[] {
    this.traces ??= this.inquiry.claims.map((claim) => traced(claim, this.text));
    return this.traces;
  }
}
