export type { CoverageItem, CoverageLedger, SemanticEnvelope, ToolAbsence } from "../wire/shapes";
export { type AbsenceDeclaration, absent } from "./absent";
export { type CoverageDeclaration, coverage } from "./coverage";
export { DeclarationError } from "./declaration";
export { type SemanticDeclaration, semantic } from "./semantic";
