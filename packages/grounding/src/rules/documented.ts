import type { RuleExamples, RuleInfo } from "@claimgate/verdict";
import type { GroundingInput } from "../context";
import { languageUnsupportedExamples } from "./language-unsupported";
import { ungroundedCitationExamples } from "./ungrounded-citation";
import { ungroundedFieldExamples } from "./ungrounded-field";
import { ungroundedFigureExamples } from "./ungrounded-figure";
import { ungroundedNameExamples } from "./ungrounded-name";
import { ungroundedQuoteExamples } from "./ungrounded-quote";
import { unverifiedFigureExamples } from "./unverified-figure";
import { wrongComparisonExamples } from "./wrong-comparison";

const EXAMPLES: Record<string, RuleExamples<GroundingInput>> = {
  language_unsupported: languageUnsupportedExamples,
  ungrounded_citation: ungroundedCitationExamples,
  ungrounded_field: ungroundedFieldExamples,
  ungrounded_figure: ungroundedFigureExamples,
  ungrounded_name: ungroundedNameExamples,
  ungrounded_quote: ungroundedQuoteExamples,
  unverified_figure: unverifiedFigureExamples,
  wrong_comparison: wrongComparisonExamples,
};

/** A rule with its examples. The gate runs it without them, which leaves them out of a bundle. */
export function documented(rule: RuleInfo): RuleInfo<GroundingInput> {
  return { ...rule, examples: EXAMPLES[rule.id] };
}
