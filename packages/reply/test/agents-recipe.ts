import { checkReply } from "@claimgate/reply";
import type { AgentInputItem, AgentOutputType, OutputGuardrail } from "@openai/agents";

export const claimGuardrail: OutputGuardrail<AgentOutputType, { input: string | AgentInputItem[] }> = {
  name: "claimgate",
  async execute({ agent, context, details }) {
    const instructions = { role: "system", content: (await agent.getSystemPrompt(context)) ?? "" };
    const { input } = context.context;
    const asked = typeof input === "string" ? [{ role: "user", content: input }] : input;
    const { ok, findings } = checkReply([instructions, ...asked, ...(details?.output ?? [])]);
    // The SDK prints `outputInfo` in its error, so this gives rule ids and none of the draft's words.
    return { tripwireTriggered: !ok, outputInfo: findings.map(({ rule }) => rule) };
  },
};
