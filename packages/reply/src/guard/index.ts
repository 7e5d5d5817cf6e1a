export {
  type Generate,
  type GenerateWithTools,
  type Guarded,
  type GuardedReply,
  type GuardTool,
  guardReply,
} from "./guard-reply";
export type { GuardAttempt, GuardOptions } from "./options";
export type { GuardReport } from "./settlement";
