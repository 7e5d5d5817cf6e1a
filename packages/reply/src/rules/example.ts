import type { BuiltInRule } from "@claimgate/grounding/internal";
import type { RuleInfo } from "@claimgate/verdict";
import type { Docket } from "../claims/docket";

export type ReplyRule = BuiltInRule<Docket>;
export type RuleDocs = Pick<RuleInfo<{ messages: unknown[] }>, "fix" | "examples">;

/** Builds a rule's examples: a question, one call and its result, and then any reply. */
export function after(question: string, name: string, args: object, result: unknown) {
  return (reply: string) => ({
    messages: [
      { role: "user", content: question },
      {
        role: "assistant",
        tool_calls: [{ id: "call_1", type: "function", function: { name, arguments: JSON.stringify(args) } }],
      },
      { role: "tool", tool_call_id: "call_1", content: typeof result === "string" ? result : JSON.stringify(result) },
      { role: "assistant", content: reply },
    ],
  });
}
