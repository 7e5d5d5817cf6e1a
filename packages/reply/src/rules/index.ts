import type { GroundingInput } from "@claimgate/grounding";
import { CONVERSATION_RULES } from "@claimgate/grounding/internal";
import type { RuleInfo } from "@claimgate/verdict";
import { actionNotDone } from "./action-not-done";
import { completeFromPartial } from "./complete-from-partial";
import { after } from "./example";
import { negativeContradicted } from "./negative-contradicted";
import { negativeExceedsSearch } from "./negative-exceeds-search";
import { negativeFromUnread } from "./negative-from-unread";
import { promiseWithoutAction } from "./promise-without-action";
import { ungroundedArgument } from "./ungrounded-argument";

export const ARGUMENT_RULES = [ungroundedArgument];
/** Every rule that the gate runs on a tool call. */
export const CALL_RULES: readonly RuleInfo<{ messages: unknown[] }>[] = ARGUMENT_RULES;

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
  ...CLAIM_RULES,
  ...CONVERSATION_RULES.map(({ examples, ...rule }: RuleInfo<GroundingInput>) => ({
    ...rule,
    gate: "reply",
    examples: examples && {
      valid: examples.valid.map(asConversation),
      invalid: examples.invalid.map(({ input, flags }) => ({ input: asConversation(input), flags })),
    },
  })),
];
