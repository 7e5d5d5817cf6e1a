import type { GroundingInput } from "@claimgate/grounding";
import { type BuiltInRule, CONVERSATION_RULES, documented } from "@claimgate/grounding/internal";
import type { RuleInfo } from "@claimgate/verdict";
import { actionNotDone, actionNotDoneDocs } from "./action-not-done";
import { completeFromPartial, completeFromPartialDocs } from "./complete-from-partial";
import { after, type RuleDocs } from "./example";
import { negativeContradicted, negativeContradictedDocs } from "./negative-contradicted";
import { negativeExceedsSearch, negativeExceedsSearchDocs } from "./negative-exceeds-search";
import { negativeFromUnread, negativeFromUnreadDocs } from "./negative-from-unread";
import { promiseWithoutAction, promiseWithoutActionDocs } from "./promise-without-action";
import { withSummary } from "./summaries";
import { ungroundedArgument, ungroundedArgumentDocs } from "./ungrounded-argument";

const DOCS: Record<string, RuleDocs> = {
  action_not_done: actionNotDoneDocs,
  complete_from_partial: completeFromPartialDocs,
  negative_contradicted: negativeContradictedDocs,
  negative_exceeds_search: negativeExceedsSearchDocs,
  negative_from_unread: negativeFromUnreadDocs,
  promise_without_action: promiseWithoutActionDocs,
  ungrounded_argument: ungroundedArgumentDocs,
};

/** The gate runs its rules without their docs, which leaves those out of a bundle. */
const withDocs = (rule: BuiltInRule<never>) => ({ ...withSummary(rule), ...DOCS[rule.id] });

export const ARGUMENT_RULES = [ungroundedArgument];
/** Every rule that the gate runs on a tool call. */
export const CALL_RULES: readonly RuleInfo<{ messages: unknown[] }>[] = ARGUMENT_RULES.map(withDocs);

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
  ...CLAIM_RULES.map(withDocs),
  ...CONVERSATION_RULES.map(documented).map(({ examples, ...rule }) => ({
    ...rule,
    gate: "reply",
    examples: examples && {
      valid: examples.valid.map(asConversation),
      invalid: examples.invalid.map(({ input, flags }) => ({ input: asConversation(input), flags })),
    },
  })),
];
