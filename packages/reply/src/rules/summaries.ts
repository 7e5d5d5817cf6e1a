import { type BuiltInRule, SUMMARIES as GROUNDING_SUMMARIES } from "@claimgate/grounding/internal";
import type { RuleInfo } from "@claimgate/verdict";

const SUMMARIES: Record<string, string> = {
  ...GROUNDING_SUMMARIES,
  action_not_done:
    "A reply says that something was done, or that a check passed, only when a successful call shows it.",
  complete_from_partial: 'A reply does not say "all", "only" or "in total" of a result that is partial.',
  negative_contradicted:
    "A reply does not say that there is none when the result has a row that matches, or that a call failed when it worked.",
  negative_exceeds_search:
    'A reply does not say "never", "anywhere" or "does not exist" when its search was bounded in that very way.',
  negative_from_unread:
    "A reply does not say that there is none, or that all is fine, when the call that it rests on read nothing.",
  promise_without_action:
    "A reply promises a reminder or a call back only when a call arranged it, or the system prompt provides for it.",
  ungrounded_argument: "An id, address, account, link or amount of money in a tool call comes from the conversation.",
};

export function withSummary(rule: BuiltInRule<never>): Omit<RuleInfo, "examples"> {
  return { ...rule, summary: SUMMARIES[rule.id] as string };
}
