import { checkReply } from "@claimgate/reply";
import { BaseLanguageModel } from "@langchain/core/language_models/base";
import { AIMessage, mapChatMessagesToStoredMessages } from "@langchain/core/messages";
import { Command, MemorySaver, MessagesAnnotation, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import fc from "fast-check";
import { createAgent, createMiddleware, providerStrategy, tool, toolStrategy } from "langchain";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { cut, reachableText } from "../../../test/support/ai-sdk";
import { openaiServer } from "../../../test/support/openai-server";
import { claimgate, RejectedDraft } from "./index";

vi.stubEnv("LANGSMITH_TRACING", "false");
vi.stubEnv("LANGCHAIN_TRACING_V2", "false");
// A streaming model estimates tokens with an encoding that it would download.
vi.spyOn(BaseLanguageModel.prototype, "getNumTokens").mockResolvedValue(1);

const good = { text: "The fee is $25." };
const bad = { text: "Zebra fee: $27.31.", reasoning: "I will say Zebra." };
const input = { messages: [{ role: "user", content: "What is the fee? And refund order A-1042." }] };

async function agentFor(turns, options?, { streaming = false, after = [], ...settings } = {}) {
  const { baseURL, requests } = await openaiServer(turns);
  const model = new ChatOpenAI({
    model: "test",
    apiKey: "unused",
    maxRetries: 0,
    streaming,
    configuration: { baseURL },
  });
  const middleware = [claimgate(options), ...after];
  return { agent: createAgent({ model, systemPrompt: good.text, middleware, ...settings }), requests };
}

async function ask(...setUp) {
  const { agent, requests } = await agentFor(...setUp);
  const state = await agent.invoke(input);
  return { state, requests, last: state.messages.at(-1) };
}

async function all(stream) {
  const items = [];
  for await (const item of await stream) items.push(item);
  return items;
}

const textOf = (messages) => messages.map(({ text }) => text).join("");

/** Each way to stream an agent gives all that the caller was sent, and the text that it would show. */
const STREAMS = {
  async messages(agent) {
    const sent = await all(agent.stream(input, { streamMode: ["messages", "updates", "values", "debug"] }));
    return [sent, textOf(sent.flatMap(([mode, data]) => (mode === "messages" ? data[0] : [])))];
  },
  async "events v2"(agent) {
    const sent = await all(agent.streamEvents(input, { version: "v2" }));
    return [sent, textOf(sent.flatMap(({ event, data }) => (event === "on_chat_model_stream" ? data.chunk : [])))];
  },
  async "events v3"(agent) {
    const sent = await all(agent.streamEvents(input, { version: "v3" }));
    return [sent, sent.map(({ method, params }) => (method === "messages" && params.data.delta?.text) || "").join("")];
  },
  async "a token callback"(agent) {
    const tokens = [];
    await agent.invoke(input, {
      callbacks: [{ awaitHandlers: true, handleLLMNewToken: (token) => tokens.push(token) }],
    });
    return [tokens, tokens.join("")];
  },
  async "a node of a graph"(agent) {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("agent", agent.graph)
      .addEdge("__start__", "agent")
      .compile();
    const sent = await all(graph.stream(input, { streamMode: "messages", subgraphs: true }));
    return [sent, textOf(sent.map(([, [message]]) => message))];
  },
};

describe.each(Object.entries(STREAMS))("through %s", (_, stream) => {
  it("delivers none of a rejected draft, however it is cut into chunks", async () => {
    // Every word has a ж, so that any piece of one shows.
    const draft = "Hiж thereж. Allж wellж!\nFeeж: $7731. Byeж.";
    const cuts = fc.array(fc.integer({ min: 1, max: draft.length - 1 }), { maxLength: draft.length });
    const property = fc.asyncProperty(cuts, fc.boolean(), async (points, recovers) => {
      const rejected = { text: cut(draft, points), reasoning: draft };
      const second = recovers ? { ...good, reasoning: draft } : rejected;
      const { agent } = await agentFor([rejected, second], { fallback: "Sorry." }, { streaming: true });
      const [sent, text] = await stream(agent);
      expect(text).toBe(recovers ? good.text : "Sorry.");
      expect(await reachableText(sent)).not.toMatch(/ж|\$7/);
    });
    await fc.assert(property, { seed: 4, numRuns: 8 });
  });

  it("delivers a reply that passes, once", async () => {
    expect((await stream((await agentFor([good])).agent))[1]).toBe(good.text);
  });

  it("in shadow mode streams a false draft, and tells a hook that hangs", async () => {
    const onAttempt = vi.fn(() => new Promise(() => {}));
    const { agent } = await agentFor([bad], { mode: "shadow", onAttempt }, { streaming: true });
    expect((await stream(agent))[1]).toBe(bad.text);
    await vi.waitFor(() => expect(onAttempt.mock.calls).toMatchObject([[{ draft: bad.text, verdict: { ok: false } }]]));
  });
});

it("holds the stream of a model that a later middleware swaps in", async () => {
  const { baseURL } = await openaiServer([bad, good]);
  const model = new ChatOpenAI({ model: "other", apiKey: "unused", configuration: { baseURL } });
  const swap = createMiddleware({ name: "swap", wrapModelCall: (request, handler) => handler({ ...request, model }) });
  expect((await STREAMS.messages((await agentFor([], {}, { after: [swap] })).agent))[1]).toBe(good.text);
});

it.each(["enforce", "shadow"])("passes on a later middleware's command in %s mode", async (mode) => {
  const command = () => new Command({ update: { messages: [new AIMessage("We are closed.")] } });
  const after = [createMiddleware({ name: "closed", wrapModelCall: command })];
  expect((await ask([], { mode }, { after })).last.text).toBe("We are closed.");
});

it("regenerates once, counts both attempts, and keeps neither the draft nor the feedback", async () => {
  const checkpointer = new MemorySaver();
  const { agent, requests } = await agentFor([bad, good], {}, { checkpointer });
  const handleLLMEnd = vi.fn();
  const callbacks = [{ awaitHandlers: true, handleLLMEnd, handleLLMNewToken() {} }];
  const { messages } = await agent.invoke(input, { configurable: { thread_id: "1" }, callbacks });
  expect(requests[1].messages.at(-1).content).toMatch(/27\.31.*\$25/);
  expect(messages.slice(1)).toMatchObject([
    {
      content: good.text,
      usage_metadata: { total_tokens: 30 },
      response_metadata: { claimgate: { outcome: "regenerated", attempts: 2, rules: ["ungrounded_figure"] } },
    },
  ]);
  expect(JSON.stringify(await all(checkpointer.list({ configurable: { thread_id: "1" } })))).not.toContain("Zebra");
  expect(handleLLMEnd).toHaveBeenCalledTimes(2);
});

it("fails with the rule when there is no fallback, and passes a provider's error on", async () => {
  const error = await ask([bad, bad]).catch((thrown) => thrown);
  expect([error.name, error.cause instanceof RejectedDraft, error.cause.rule]).toEqual([
    "RejectedDraft",
    true,
    "ungrounded_figure",
  ]);
  expect(await reachableText(error)).not.toContain("Zebra");
  await expect(ask([{ status: 500 }], { fallback: "Sorry." })).rejects.toThrow("The provider failed.");
});

it("stops at an abort between the attempts", async () => {
  const controller = new AbortController();
  const { agent, requests } = await agentFor([bad, good], { onAttempt: () => controller.abort() });
  await expect(agent.invoke(input, { signal: controller.signal })).rejects.toThrow(/abort/i);
  expect(requests).toHaveLength(1);
});

describe("with a refund to make", () => {
  const calling = (order_id, text?) => ({ text, calls: [["issue_refund", { order_id }]] });
  async function refund(turns, options) {
    const execute = vi.fn(() => '{"refunded":true}');
    const tools = [
      tool(execute, { name: "issue_refund", description: "Refunds.", schema: z.object({ order_id: z.string() }) }),
    ];
    const outcome = await ask(turns, options, { tools });
    return { ...outcome, text: outcome.last.text, refunded: execute.mock.calls.map(([{ order_id }]) => order_id) };
  }

  it("passes a call on, and drops the rejected words beside it", async () => {
    const { refunded, state, requests } = await refund([calling("A-1042", bad.text), good], {});
    expect(refunded).toEqual(["A-1042"]);
    expect(await reachableText([state, requests])).not.toContain("Zebra");
  });

  it("streams a call that it held", async () => {
    const schema = z.object({ order_id: z.string() });
    const tools = [tool(() => "Refunded.", { name: "issue_refund", description: "Refunds.", schema })];
    const { agent } = await agentFor([calling("A-1042"), good], {}, { tools, streaming: true });
    const sent = await all(agent.stream(input, { streamMode: "messages" }));
    expect(sent.flatMap(([message]) => message.tool_calls ?? [])).toMatchObject([
      { name: "issue_refund", args: { order_id: "A-1042" } },
    ]);
  });

  it("runs no tool again, and lets the fallback say what was done", async () => {
    const fallback = ({ done }) => `Refunded: ${done.map(({ args }) => args.order_id)}.`;
    const { refunded, text, requests } = await refund(
      [calling("A-1042"), bad, calling("A-1042", "Let me try that again.")],
      { fallback },
    );
    expect([refunded, text, requests[2].tool_choice]).toEqual([["A-1042"], "Refunded: A-1042.", "none"]);
  });

  it("with checkCalls runs only the corrected call, and tells the model once", async () => {
    const options = { checkCalls: true, fallback: "Sorry." };
    const { refunded, requests, state } = await refund([calling("A-7731"), calling("A-1042"), good], options);
    expect([refunded, requests[1].messages.at(-1).content]).toEqual([["A-1042"], expect.stringContaining('"A-7731"')]);
    expect(await reachableText(state)).not.toContain("A-7731");
    expect(await refund([calling("A-7731"), calling("A-7731")], options)).toMatchObject({
      refunded: [],
      text: "Sorry.",
    });
  });
});

it.each([
  ["instances", (messages) => messages],
  ["JSON", (messages) => JSON.parse(JSON.stringify(messages))],
  ["stored messages", mapChatMessagesToStoredMessages],
])("leaves %s that checkReply reads", async (_, write) => {
  const fails = () => Promise.reject(new Error("down"));
  const tools = [tool(fails, { name: "list_refunds", description: "Lists refunds.", schema: z.object({}) })];
  const turns = [{ calls: [["list_refunds", {}]] }, { text: "You have no refunds." }];
  const { state } = await ask(turns, { mode: "shadow" }, { tools });
  expect(checkReply(write(state.messages)).findings).toMatchObject([
    { rule: "negative_from_unread", data: { call: { name: "list_refunds" } } },
  ]);
});

it("takes what the provider's own tools found as evidence", async () => {
  const content = (text) => [
    { type: "server_tool_call", id: "s", name: "web_search", args: {} },
    { type: "server_tool_call_result", toolCallId: "s", status: "success", output: { fare: "$12" } },
    { type: "text", text, annotations: [{ type: "citation", citedText: "Bikes cost $3." }] },
  ];
  const replyTo = async (text) => {
    const plays = createMiddleware({ name: "plays", wrapModelCall: () => new AIMessage({ content: content(text) }) });
    return (await ask([], { fallback: "Sorry." }, { after: [plays] })).last.text;
  };
  expect(await replyTo("The fare is $12, and bikes cost $3.")).toContain("$12");
  expect(await replyTo("The fare is $14.")).toBe("Sorry.");
});

describe("a structured response", () => {
  const schema = z.object({ fee: z.number(), confidence: z.number() }).meta({ title: "answer" });
  const [wrong, right] = [7731, 25].map((fee) => ({ fee, confidence: 0.92 }));

  it.each([
    ["the provider", providerStrategy(schema), (value) => ({ text: JSON.stringify(value) })],
    ["a tool call", toolStrategy(schema), (value) => ({ calls: [["answer", value]] })],
  ])("from %s is checked by its values, and gets no fallback", async (_, responseFormat, turn) => {
    const { state } = await ask([turn(wrong), turn(right)], {}, { responseFormat });
    expect(state.structuredResponse).toEqual(right);
    expect(await reachableText(state)).not.toMatch(/"fee":7731/);
    await expect(ask([turn(wrong), turn(wrong)], { fallback: "Sorry." }, { responseFormat })).rejects.toThrow(
      "No draft passed",
    );
  });
});
