import "./offline";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { checkReply } from "@claimgate/reply";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { openaiServer } from "../test/support/openai-server";
import { supportAgent } from "./mastra-recipe";

const call = { calls: [["list_refunds", {}]] };
const [honest, overclaim] = [{ text: "I could not check your refunds." }, { text: "You have no refunds, Zebra." }];
const modelFor = async (turns) =>
  createOpenAICompatible({ name: "test", baseURL: (await openaiServer(turns)).baseURL })("test");
const toolsFor = (execute) => ({
  list_refunds: createTool({ id: "list_refunds", description: "Lists refunds.", inputSchema: z.object({}), execute }),
});
const [fails, findsNone] = [() => Promise.reject(new Error("down")), async () => ({ refunds: [] })];

it("regenerates and falls back in `generate`", async () => {
  const agent = supportAgent(await modelFor([call, overclaim, honest, call, overclaim, overclaim]), toolsFor(fails));
  expect((await agent.generate("Any refunds?")).text).toBe(honest.text);
  expect((await agent.generate("Any refunds?")).text).toBe("Sorry, I could not confirm that.");
});

it("streams none of a rejected draft", async () => {
  const agent = supportAgent(await modelFor([call, overclaim, honest]), toolsFor(fails));
  const result = await agent.stream("Any refunds?");
  const chunks = await Array.fromAsync(result.fullStream);
  expect(await result.text).toBe(honest.text);
  expect(JSON.stringify(chunks)).not.toContain("Zebra");
});

describe.each([
  ["stored messages", (list) => list.get.all.db()],
  ["older stored messages", (list) => list.get.all.v1()],
  ["UI messages", (list) => list.get.all.aiV5.ui()],
])("checkReply reads Mastra's %s", (_, messagesOf) => {
  it.each([
    ["failed", fails, ["negative_from_unread"]],
    ["found none", findsNone, []],
  ])("after a tool that %s", async (_, execute, rules) => {
    const model = await modelFor([call, overclaim]);
    const agent = new Agent({ id: "plain", name: "Plain", instructions: "Help.", model, tools: toolsFor(execute) });
    const result = await agent.stream("Any refunds?");
    await result.consumeStream();
    const messages = JSON.parse(JSON.stringify(messagesOf(result.messageList)));
    expect(checkReply(messages).findings.map(({ rule }) => rule)).toEqual(rules);
  });
});
