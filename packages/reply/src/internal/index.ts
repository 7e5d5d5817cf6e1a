// Shared between claimgate's own packages, which are released together. It may change in any release.
export { Guard, type Step } from "../guard/guard";
export type { Draft, Settlement } from "../guard/settlement";
export type { Thread } from "../guard/thread";
export { readAnyMessage } from "../messages/any-message";
export { readPromptMessage } from "../messages/prompt-message";
export { joinParts } from "../messages/reply-text";
