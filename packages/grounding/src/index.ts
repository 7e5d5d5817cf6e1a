export type { ValueKind } from "./claims/figure/ruling";
export type { SupportState, TracedClaim } from "./claims/support";
export type {
  ClaimContext,
  EvidenceValue,
  EvidenceView,
  GroundingContext,
  GroundingInput,
  TextStatement,
} from "./context";
export type { EvidenceIndex } from "./evidence-index";
export {
  checkGrounding,
  createGroundingGate,
  GROUNDING_RULES,
  type GroundingGate,
  traceClaims,
  traceFigures,
} from "./gate";
export { GROUNDING_PHRASE_LISTS, type GroundingOptions } from "./options";
export type { FigureKind, Support, TracedFigure } from "./trace";
