import type { ContractContext } from "@claimgate/contracts";
import { checkReply, REPLY_RULES } from "@claimgate/reply";
import { defineRule, type Finding } from "@claimgate/verdict";
import type { Evidence } from "./evidence";

/** The reply gate's other rules, on figures and language, are in every contract already. */
export const RULE_IDS = [
  "negative_from_unread",
  "negative_exceeds_search",
  "negative_contradicted",
  "complete_from_partial",
];

/**
 * The reply gate, as rules to add to a contract. A contract sees the rows, but not the limits that the tools
 * declared, so it cannot tell "none last week" from "never".
 */
export function replyRules(evidence: Evidence) {
  const judged = new Map<string, Finding[]>();
  function findingsOn(answer: string): Finding[] {
    const findings = judged.get(answer) ?? checkReply(conversation(evidence, answer)).findings;
    judged.set(answer, findings);
    return findings;
  }
  return REPLY_RULES.filter(({ id }) => RULE_IDS.includes(id)).map(({ id, summary }) =>
    defineRule<ContractContext>({
      id,
      gate: "contracts",
      severity: "error",
      summary,
      *check({ answer }) {
        for (const { rule, severity, message, span } of findingsOn(answer.answer)) {
          // A gate that could not finish has not passed the answer.
          if (rule === "rule_failed" || rule.startsWith("input_")) throw new Error(message);
          if (rule === id && severity === "error") yield { message, span, path: ["answer"] };
        }
      },
    }),
  );
}

/** The exchange as the reply gate reads it. */
export function conversation(
  { question, calls }: { question: string; calls: { tool: string; input: object; result: unknown }[] },
  answer: string,
) {
  return [
    { role: "user", content: question },
    ...calls.flatMap(({ tool, input, result }, index) => [
      {
        role: "assistant",
        content: null,
        tool_calls: [
          { id: `call_${index}`, type: "function", function: { name: tool, arguments: JSON.stringify(input) } },
        ],
      },
      { role: "tool", tool_call_id: `call_${index}`, content: JSON.stringify(result) },
    ]),
    { role: "assistant", content: answer },
  ];
}
