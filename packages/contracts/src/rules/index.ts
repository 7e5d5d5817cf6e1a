import type { RuleInfo } from "@claimgate/verdict";
import { advisoryWithoutEvidence } from "./advisory-without-evidence";
import { missingDeferral, missingScopeBanner, noClarifyingQuestion } from "./blank-fields";
import { citationNotRetrieved } from "./citation-not-retrieved";
import type { Example } from "./examples";
import { figureWithoutData } from "./figure-without-data";
import { languageUnsupported } from "./language-unsupported";
import { noProcedureNoRefusal } from "./no-procedure-no-refusal";
import { prerequisiteNotVerbatim } from "./prerequisite-not-verbatim";
import { recommendationGiven } from "./recommendation-given";
import { rowCountMismatch } from "./row-count-mismatch";
import type { BuiltInRule } from "./rule";
import { schemaInvalid } from "./schema-invalid";
import { stepSequenceEmitted } from "./step-sequence-emitted";
import { stepsReproduced } from "./steps-reproduced";
import { supersededCitation } from "./superseded-citation";
import { synthesisedSteps } from "./synthesised-steps";
import { uncitedReference } from "./uncited-reference";
import { ungroundedFigure } from "./ungrounded-figure";
import { zeroRowsNotDeclared } from "./zero-rows-not-declared";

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

/** Every rule that a contract can report. */
export const CONTRACT_RULES: readonly RuleInfo<Example>[] = [
  schemaInvalid,
  ...OPTIONAL_RULES,
  ...OF_EVERY_CONTRACT,
  languageUnsupported(true),
];
