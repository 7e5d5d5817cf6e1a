import type { GroundingInput } from "@claimgate/grounding";
import { CONVERSATION_RULES, documented } from "@claimgate/grounding/internal";
import type { RuleInfo } from "@claimgate/verdict";
import { actionNotDone, actionNotDoneExamples } from "./action-not-done";
import { completeFromPartial, completeFromPartialExamples } from "./complete-from-partial";
import { after, type ReplyExamples } from "./example";
import { negativeContradicted, negativeContradictedExamples } from "./negative-contradicted";
import { negativeExceedsSearch, negativeExceedsSearchExamples } from "./negative-exceeds-search";
import { negativeFromUnread, negativeFromUnreadExamples } from "./negative-from-unread";
import { promiseWithoutAction, promiseWithoutActionExamples } from "./promise-without-action";
import { ungroundedArgument, ungroundedArgumentExamples } from "./ungrounded-argument";

const EXAMPLES: Record<string, ReplyExamples> = {
  action_not_done: actionNotDoneExamples,
  complete_from_partial: completeFromPartialExamples,
  negative_contradicted: negativeContradictedExamples,
  negative_exceeds_search: negativeExceedsSearchExamples,
  negative_from_unread: negativeFromUnreadExamples,
  promise_without_action: promiseWithoutActionExamples,
  ungrounded_argument: ungroundedArgumentExamples,
};

/** The gate runs its rules without their examples, which leaves those out of a bundle. */
const withExamples = (rule: RuleInfo) => ({ ...rule, examples: EXAMPLES[rule.id] });

export const ARGUMENT_RULES = [ungroundedArgument];
/** Every rule that the gate runs on a tool call. */
export const CALL_RULES: readonly RuleInfo<{ messages: unknown[] }>[] = ARGUMENT_RULES.map(withExamples);

export const CLAIM_RULES = [
  negativeFromUnread,
  negativeExceedsSearch,
  negativeContradicted,
  completeFromPartial,
  actionNotDone,
  promiseWithoutAction,
];

const asConversation = ({ text, evidence }: GroundingInput) =>
  after("What did you find?", "look_up", {}, evidence.length === 1 ? evidence[0] : evidence)(text);

/** Every rule that the gate runs on a reply. Grounding's have their examples recast as conversations. */
export const REPLY_RULES: readonly RuleInfo<{ messages: unknown[] }>[] = [
  ...CLAIM_RULES.map(withExamples),
  ...CONVERSATION_RULES.map(documented).map(({ examples, ...rule }) => ({
    ...rule,
    gate: "reply",
    examples: examples && {
      valid: examples.valid.map(asConversation),
      invalid: examples.invalid.map(({ input, flags }) => ({ input: asConversation(input), flags })),
    },
  })),
];
