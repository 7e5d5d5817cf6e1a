export { citeLimits, type Facts, identifyProcedure } from "./assemble";
export type { ContractContext, ProseField } from "./context";
export { type Contract, type ContractDefinition, defineContract } from "./contract";
export { type AnswerRequest, ContractViolation, generateAnswer } from "./flow";
export { type AnswerSetting, type AnswerVerdict, type ContractGate, checkAnswer, createContractGate } from "./gate";
export { CONTRACT_PHRASE_LISTS, type ContractOptions } from "./options";
export { CONTRACT_RULES, type ContractRuleId } from "./rules";
export {
  type Answer,
  answerSchemas,
  type Citation,
  type DocumentedLimit,
  type Draft,
  draftSchemas,
  type Observation,
  type ProcedureIdentity,
  type RetrievedEvidence,
  type TimeWindow,
} from "./schemas";
