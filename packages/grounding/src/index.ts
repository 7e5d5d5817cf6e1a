export type { GroundingContext, GroundingInput } from "./context";
export type { EvidenceIndex } from "./evidence-index";
export { checkGrounding, createGroundingGate, GROUNDING_RULES, type GroundingGate, traceFigures } from "./gate";
export { GROUNDING_PHRASE_LISTS, type GroundingOptions } from "./options";
export type { Support } from "./support/claim";
export type { FigureKind, TracedFigure } from "./trace";
