export { assertOk } from "./assert";
export type { CallContext } from "./claims/argument/proposal";
export {
  checkCall,
  checkConversation,
  checkReply,
  createReplyGate,
  createSession,
  type ReplyGate,
  traceConversation,
} from "./gate";
export {
  type Generate,
  type GenerateWithTools,
  type GuardAttempt,
  type Guarded,
  type GuardedReply,
  type GuardOptions,
  type GuardReport,
  type GuardTool,
  guardReply,
} from "./guard";
export type { MessageTrace, MessageVerdict } from "./judge";
export type { Entry, Part } from "./messages/entries";
export { readMessages, type Transcript } from "./messages/read-messages";
export { REPLY_PHRASE_LISTS, type ReplyOptions } from "./options";
export type { ResultClassifier, ResultPattern, ToolResults } from "./results/custom";
export type { ResultClass } from "./results/outcome";
export { CALL_RULES, REPLY_RULES } from "./rules";
export type { ReplyContext, ToolCall } from "./scene";
export type { ReplyClaim, ReplyFigure } from "./session/replay";
export type { ProposedCall, ReplySession } from "./session/session";
export type { ListedTool, ToolEffect, ToolEffects } from "./session/tools";
