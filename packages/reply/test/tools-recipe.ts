import { guardReply } from "@claimgate/reply";
import type OpenAI from "openai";

type RunTool = (name: string, args: string) => Promise<string>;

export const guardedAgent = (client: OpenAI, model: string, tools: OpenAI.ChatCompletionTool[], runTool: RunTool) =>
  guardReply<OpenAI.ChatCompletionMessageParam>(
    async (messages, feedback, guardTool) => {
      const note = feedback ? [{ role: "user" as const, content: feedback }] : [];
      const tool_choice = feedback ? "none" : "auto";
      for (let step = 0; step < 10; step++) {
        const { choices } = await client.chat.completions.create({
          model,
          tools,
          tool_choice,
          messages: [...messages, ...note],
        });
        const message = choices[0]?.message;
        const calls = message?.tool_calls?.filter((call) => call.type === "function") ?? [];
        if (calls.length === 0) return message?.content ?? "";
        messages.push({ role: "assistant", tool_calls: calls });
        for (const { id, function: tool } of calls) {
          const call = { id, name: tool.name, args: tool.arguments };
          const content = await guardTool(call, () => runTool(call.name, call.args));
          messages.push({ role: "tool", tool_call_id: id, content });
        }
      }
      throw new Error("The model did not finish in 10 steps.");
    },
    {
      checkCalls: true,
      fallback: ({ done }) =>
        `I could not confirm the rest. Done: ${done.map(({ name }) => name).join(", ") || "nothing"}.`,
    },
  );
