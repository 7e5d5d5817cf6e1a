import { checkReply } from "@claimgate/reply";
import type { AgentInputItem, OutputGuardrail } from "@openai/agents";

export const claimGuardrail: OutputGuardrail<"text", { input: AgentInputItem[] }> = {
  name: "claimgate",
  async execute({ agent, context, details }) {
    const instructions = { role: "system", content: (await agent.getSystemPrompt(context)) ?? "" };
    const { ok, findings } = checkReply([instructions, ...context.context.input, ...(details?.output ?? [])]);
    // The SDK prints `outputInfo` in its error, so this gives rule ids and none of the draft's words.
    return { tripwireTriggered: !ok, outputInfo: findings.map(({ rule }) => rule) };
  },
};
