export {
  checkSemantics,
  checkTools,
  createToolsGate,
  type SemanticsFinding,
  type SemanticsFindingCode,
  type SemanticsReport,
  TOOL_RULES,
  type ToolsGate,
} from "./check";
export { CatalogError, readCatalog, type SearchDeclaration, type SemanticsCatalogEntry } from "./entries";
export {
  type CheckSemanticsOptions,
  SEMANTICS_RULE_SETS,
  type SemanticsRuleSet,
  TOOL_PHRASE_LISTS,
  type ToolsOptions,
} from "./options";
export type { ToolSample } from "./sample";
