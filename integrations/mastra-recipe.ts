import { claimgate } from "@claimgate/ai-sdk";
import { Agent, type ToolsInput } from "@mastra/core/agent";
import { wrapLanguageModel } from "ai";

export const supportAgent = (model: Parameters<typeof wrapLanguageModel>[0]["model"], tools: ToolsInput) =>
  new Agent({
    id: "support",
    name: "Support",
    instructions: "Answer questions about refunds.",
    model: wrapLanguageModel({ model, middleware: claimgate({ fallback: "Sorry, I could not confirm that." }) }),
    tools,
  });
