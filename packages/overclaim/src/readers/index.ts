export type {
  CoverageItem,
  CoverageLedger,
  EffectsEnvelope,
  ResultStatus,
  SemanticEnvelope,
  ToolAbsence,
} from "../wire/shapes";
export { type McpResult, readMcpResult } from "./mcp";
export {
  absencesIn,
  isAbsence,
  isDeclared,
  isEffectsEnvelope,
  isLedger,
  isNotReadResult,
  isSemanticEnvelope,
} from "./recognise";
export { readToolResult, type ToolResultReading } from "./tool-result";
