import { readFileSync } from "node:fs";
import { Agent, OpenAIChatCompletionsModel, run, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { expect, it } from "vitest";
import { z } from "zod";
import { conversation } from "../../../test/support/conversation";
import { openaiServer } from "../../../test/support/openai-server";
import { claimGuardrail } from "./agents-recipe";
import { guardedChat } from "./openai-recipe";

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

it("trips the Agents SDK's output guardrail", async () => {
  const call = { calls: [["list_refunds", {}]] };
  const model = new OpenAIChatCompletionsModel(await clientFor([call, overclaim, call, honest]), "test");
  const execute = () => Promise.reject(new Error("down"));
  const tools = [tool({ name: "list_refunds", description: "Lists refunds.", parameters: z.object({}), execute })];
  const agent = new Agent({ name: "Support", model, tools, outputGuardrails: [claimGuardrail] });
  const input = [{ role: "user", content: "Any refunds?" }];
  await expect(run(agent, input, { context: { input } })).rejects.toThrow('triggered: ["negative_from_unread"]');
  expect((await run(agent, input, { context: { input } })).finalOutput).toBe(honest.text);
});

it.each(["openai-recipe.ts", "agents-recipe.ts", "vitest-recipe.test.ts"])(
  "prints %s in the docs as it runs here",
  (file) => {
    const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
    expect(read("../../../docs/recipes.md")).toContain(read(file));
  },
);
