// Shared between claimgate's own packages, which are released together. It may change in any release.
export type { Attribution } from "../claims/citation/verify";
export { ASSUMED } from "../claims/figure/claim";
export { IN_CONVERSATION } from "../claims/figure/conversation";
export type { Inquiry } from "../claims/inquiry";
export { type Ruling, type Ties, tracedClaim } from "../claims/support";
export { plainWords } from "../evidence/corpus";
export { jsonIn } from "../evidence/decode/json";
export { type Fact, fieldsOf, Node, type Source, type SourceCall } from "../evidence/node";
export { factsUnder, isEntry, isNamed, isWithin, recordOf } from "../evidence/records";
export { isPartOfSheet, nameOfPair } from "../evidence/sheets";
export { sampleOf } from "../evidence/shelf";
export { Store } from "../evidence/store";
export { Examination, examine } from "../examination";
export { type CheckedFigures, FigureIndex } from "../figure-index";
export type { Link } from "../link/link";
export { type Settings, settingsOf } from "../options";
export { CONVERSATION_RULES } from "../rules";
export { documented } from "../rules/documented";
