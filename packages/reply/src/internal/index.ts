// Shared between claimgate's own packages, which are released together. It may change in any release.
// With the gate here too, the two entries are built as one chunk, which compresses better in a bundle.
export { createReplyGate } from "../gate";
export { Guard, type Step } from "../guard/guard";
export type { Draft, Settlement } from "../guard/settlement";
export type { Thread } from "../guard/thread";
export { readAnyMessage } from "../messages/any-message";
export { readPromptMessage } from "../messages/prompt-message";
export { joinParts } from "../messages/reply-text";
