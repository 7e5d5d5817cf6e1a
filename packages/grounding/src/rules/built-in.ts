import type { Rule } from "@claimgate/verdict";
import type { Examination } from "../examination";

export type BuiltInRule<Context = Examination> = Omit<Rule<Context>, "summary" | "fix" | "examples">;

/** Only a list of the rules and a rejected draft show these, so a bundle that has neither leaves them out. */
export const SUMMARIES: Record<string, string> = {
  language_unsupported: "In other languages than English, only figures, dates and times are checked.",
  ungrounded_citation:
    "A cited source must have been given, and must hold the sentence's figures, names and quotations.",
  ungrounded_field: "A statement about a record's flag, status or category must agree with that record.",
  ungrounded_figure: "Every figure, date, time, identifier, URL and email address must be supported by the evidence.",
  ungrounded_name:
    "A name or file path given as a finding, and code shown as already existing, must be in the evidence.",
  ungrounded_quote: "Words given as a quotation must be in the evidence, in order and with no negation dropped.",
  unverified_figure: "A figure is not in the evidence, but may be general knowledge or worked out.",
  wrong_comparison:
    "A ranking, a comparison of two records, a trend, a peak, a range or a score must agree with the records.",
};
