// Shared between claimgate's own packages, which are released together. It may change in any release.
export type { Attribution } from "../claims/citation/verify";
export { ASSUMED } from "../claims/figure/claim";
export { IN_CONVERSATION } from "../claims/figure/conversation";
export type { Inquiry } from "../claims/inquiry";
export {
  notAsserted,
  type Ruling,
  supported,
  TALK_OF_CODE,
  type Ties,
  tracedClaim,
  unchecked,
} from "../claims/support";
export { calendarKey } from "../evidence/calendar";
export { plainWords } from "../evidence/corpus";
export { jsonIn } from "../evidence/decode/json";
export { type Fact, fieldsOf, Node, rootOf, type Source, type SourceCall } from "../evidence/node";
export { factsUnder, isEntry, isNamed, isWithin, recordOf } from "../evidence/records";
export { isPartOfSheet, nameOfPair } from "../evidence/sheets";
export { sampleOf } from "../evidence/shelf";
export { Store } from "../evidence/store";
export { isContainer, isObject, isStrings } from "../evidence/values";
export { Examination, examine } from "../examination";
export { type CheckedFigures, FigureIndex } from "../figure-index";
export type { Link } from "../link/link";
export { shortestOf } from "../lists";
export { phrasesOf, type Settings, settingsOf } from "../options";
export { CONVERSATION_RULES } from "../rules";
export { type BuiltInRule, SUMMARIES } from "../rules/built-in";
export { documented } from "../rules/documented";
