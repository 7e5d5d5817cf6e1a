import { readFileSync } from "node:fs";
import { Agent, OpenAIChatCompletionsModel, run, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { conversation } from "../../../test/support/conversation";
import { openaiServer } from "../../../test/support/openai-server";
import { claimGuardrail } from "./agents-recipe";
import { feeAgent } from "./fee-agent";
import { guardedChat } from "./openai-recipe";
import { guardedAgent } from "./tools-recipe";

setTracingDisabled(true);

const [honest, overclaim] = [{ text: "I could not check your refunds." }, { text: "You have no refunds." }];
const clientFor = async (turns) =>
  new OpenAI({ baseURL: (await openaiServer(turns)).baseURL, apiKey: "unused", maxRetries: 0 });

it("guards the openai client", async () => {
  const messages = conversation("Any refunds?", [["list_refunds", {}, "Error: 500"]], "").slice(0, -1);
  const reply = guardedChat(await clientFor([overclaim, honest, overclaim, overclaim]), "test");
  expect(await reply(messages)).toBe(honest.text);
  expect(await reply(messages)).toBe("Sorry, I could not confirm that.");
});

it.each([
  ["items", [{ role: "user", content: "Any refunds?" }]],
  ["a string", "Any refunds?"],
])("trips the Agents SDK's output guardrail, given %s", async (_, input) => {
  const call = { calls: [["list_refunds", {}]] };
  const model = new OpenAIChatCompletionsModel(await clientFor([call, overclaim, call, honest]), "test");
  const execute = () => Promise.reject(new Error("down"));
  const tools = [tool({ name: "list_refunds", description: "Lists refunds.", parameters: z.object({}), execute })];
  const agent = new Agent({ name: "Support", model, tools, outputGuardrails: [claimGuardrail] });
  await expect(run(agent, input, { context: { input } })).rejects.toThrow('triggered: ["negative_from_unread"]');
  expect((await run(agent, input, { context: { input } })).finalOutput).toBe(honest.text);
});

it("checks the values of an agent's `outputType`", async () => {
  const turns = [27, 25].map((fee) => ({ text: JSON.stringify({ fee, confidence: 0.92 }) }));
  const agent = feeAgent(new OpenAIChatCompletionsModel(await clientFor(turns), "test"));
  const input = "The fee is $25. What is the fee?";
  await expect(run(agent, input, { context: { input } })).rejects.toThrow('triggered: ["ungrounded_figure"]');
  expect((await run(agent, input, { context: { input } })).finalOutput).toEqual({ fee: 25, confidence: 0.92 });
});

it("runs the openai client's tool calls only once they pass", async () => {
  const calling = (order_id) => ({ calls: [["issue_refund", { order_id }]] });
  const client = await clientFor([calling("A-1024"), calling("A-1042"), { text: "Anything else?" }]);
  const runTool = vi.fn(async () => '{"refunded":true}');
  const reply = guardedAgent(client, "test", [], runTool);
  expect(await reply([{ role: "user", content: "Refund order A-1042." }])).toBe("Anything else?");
  expect(runTool.mock.calls).toEqual([["issue_refund", '{"order_id":"A-1042"}']]);
});

it.each([
  "openai-recipe.ts",
  "tools-recipe.ts",
  "agents-recipe.ts",
  "vitest-recipe.test.ts",
  "../../../integrations/mastra-recipe.ts",
  "../../../integrations/promptfoo-recipe.mjs",
  "../../../integrations/gemini-recipe.ts",
])("prints %s in the docs as it runs here", (file) => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../../docs/recipes.md")).toContain(read(file));
});
