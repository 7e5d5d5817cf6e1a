import type { RuleInfo } from "@claimgate/verdict";
import { advisoryWithoutEvidence, advisoryWithoutEvidenceExamples } from "./advisory-without-evidence";
import { blankFieldExamples, missingDeferral, missingScopeBanner, noClarifyingQuestion } from "./blank-fields";
import { citationNotRetrieved, citationNotRetrievedExamples } from "./citation-not-retrieved";
import type { Example, Examples } from "./examples";
import { figureWithoutData, figureWithoutDataExamples } from "./figure-without-data";
import { languageUnsupported, languageUnsupportedExamples } from "./language-unsupported";
import { noProcedureNoRefusal, noProcedureNoRefusalExamples } from "./no-procedure-no-refusal";
import { prerequisiteNotVerbatim, prerequisiteNotVerbatimExamples } from "./prerequisite-not-verbatim";
import { recommendationGiven, recommendationGivenExamples } from "./recommendation-given";
import { rowCountMismatch, rowCountMismatchExamples } from "./row-count-mismatch";
import type { BuiltInRule } from "./rule";
import { schemaInvalid, schemaInvalidExamples } from "./schema-invalid";
import { stepSequenceEmitted, stepSequenceEmittedExamples } from "./step-sequence-emitted";
import { stepsReproduced, stepsReproducedExamples } from "./steps-reproduced";
import { supersededCitation, supersededCitationExamples } from "./superseded-citation";
import { synthesisedSteps, synthesisedStepsExamples } from "./synthesised-steps";
import { uncitedReference, uncitedReferenceExamples } from "./uncited-reference";
import { ungroundedFigure, ungroundedFigureExamples } from "./ungrounded-figure";
import { zeroRowsNotDeclared, zeroRowsNotDeclaredExamples } from "./zero-rows-not-declared";

const OF_EVERY_CONTRACT = [supersededCitation, citationNotRetrieved, ungroundedFigure];

export const OPTIONAL_RULES = [
  rowCountMismatch,
  zeroRowsNotDeclared,
  figureWithoutData,
  uncitedReference,
  noProcedureNoRefusal,
  synthesisedSteps,
  stepSequenceEmitted,
  stepsReproduced,
  prerequisiteNotVerbatim,
  recommendationGiven,
  advisoryWithoutEvidence,
  missingDeferral,
  missingScopeBanner,
  noClarifyingQuestion,
];

/** A built-in rule that a contract can ask for. Those on citations, figures and language apply to every contract. */
export type ContractRuleId = (typeof OPTIONAL_RULES)[number]["id"];

export function rulesFor(ids: readonly ContractRuleId[]): BuiltInRule[] {
  const strict = [synthesisedSteps, stepSequenceEmitted, recommendationGiven].some(({ id }) => ids.includes(id));
  return [...OPTIONAL_RULES.filter(({ id }) => ids.includes(id)), ...OF_EVERY_CONTRACT, languageUnsupported(strict)];
}

export const BUILT_IN_RULES: readonly RuleInfo<Example>[] = [
  schemaInvalid,
  ...OPTIONAL_RULES,
  ...OF_EVERY_CONTRACT,
  languageUnsupported(true),
];

/** The gate runs these rules without their examples, which leaves those out of a bundle. */
const EXAMPLES: Record<string, Examples> = {
  advisory_without_evidence: advisoryWithoutEvidenceExamples,
  citation_not_retrieved: citationNotRetrievedExamples,
  figure_without_data: figureWithoutDataExamples,
  language_unsupported: languageUnsupportedExamples,
  missing_deferral: blankFieldExamples("deferral"),
  missing_scope_banner: blankFieldExamples("scope_banner"),
  no_clarifying_question: blankFieldExamples("clarifying_question"),
  no_procedure_no_refusal: noProcedureNoRefusalExamples,
  prerequisite_not_verbatim: prerequisiteNotVerbatimExamples,
  recommendation_given: recommendationGivenExamples,
  row_count_mismatch: rowCountMismatchExamples,
  schema_invalid: schemaInvalidExamples,
  step_sequence_emitted: stepSequenceEmittedExamples,
  steps_reproduced: stepsReproducedExamples,
  superseded_citation: supersededCitationExamples,
  synthesised_steps: synthesisedStepsExamples,
  uncited_reference: uncitedReferenceExamples,
  ungrounded_figure: ungroundedFigureExamples,
  zero_rows_not_declared: zeroRowsNotDeclaredExamples,
};

/** Every rule that a contract can report. */
export const CONTRACT_RULES: readonly RuleInfo<Example>[] = BUILT_IN_RULES.map((rule) => ({
  ...rule,
  examples: EXAMPLES[rule.id],
}));
