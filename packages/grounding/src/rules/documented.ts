import type { RuleInfo } from "@claimgate/verdict";
import type { GroundingInput, RuleDocs } from "../context";
import { type BuiltInRule, SUMMARIES } from "./built-in";
import { languageUnsupportedDocs } from "./language-unsupported";
import { ungroundedCitationDocs } from "./ungrounded-citation";
import { ungroundedFieldDocs } from "./ungrounded-field";
import { ungroundedFigureDocs } from "./ungrounded-figure";
import { ungroundedNameDocs } from "./ungrounded-name";
import { ungroundedQuoteDocs } from "./ungrounded-quote";
import { unverifiedFigureDocs } from "./unverified-figure";
import { wrongComparisonDocs } from "./wrong-comparison";

const DOCS: Record<string, RuleDocs> = {
  language_unsupported: languageUnsupportedDocs,
  ungrounded_citation: ungroundedCitationDocs,
  ungrounded_field: ungroundedFieldDocs,
  ungrounded_figure: ungroundedFigureDocs,
  ungrounded_name: ungroundedNameDocs,
  ungrounded_quote: ungroundedQuoteDocs,
  unverified_figure: unverifiedFigureDocs,
  wrong_comparison: wrongComparisonDocs,
};

/** A rule with its summary, its fix and its examples. The gate runs it without them, which leaves them out of a bundle. */
export function documented(rule: BuiltInRule): RuleInfo<GroundingInput> {
  return { ...rule, summary: SUMMARIES[rule.id] as string, ...DOCS[rule.id] };
}
