import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import { ASKED, BAD, GOOD, KEY, proxied } from "../../test/proxy";

const openai = ({ url }) => new OpenAI({ baseURL: `${url}/v1`, apiKey: KEY, maxRetries: 0 }).chat.completions;
const anthropic = ({ url }) => new Anthropic({ baseURL: url, apiKey: KEY, maxRetries: 0 }).messages;

const ofCompletion = ({ choices: [{ message, finish_reason }], usage }) => ({
  text: message.content ?? "",
  calls: (message.tool_calls ?? []).map((call) => [call.function.name, JSON.parse(call.function.arguments)]),
  callsTools: finish_reason === "tool_calls",
  tokens: usage.total_tokens,
});
const ofMessage = ({ content, stop_reason, usage }) => ({
  text: content.map(({ text }) => text ?? "").join(""),
  calls: content.filter(({ type }) => type === "tool_use").map(({ name, input }) => [name, input]),
  callsTools: stop_reason === "tool_use",
  tokens: usage.input_tokens + usage.output_tokens,
});

const CLIENTS = {
  openai: (proxy, body) => openai(proxy).create(body).then(ofCompletion),
  "openai, streaming": (proxy, body) => openai(proxy).stream(body).finalChatCompletion().then(ofCompletion),
  anthropic: (proxy, body) => anthropic(proxy).create(body).then(ofMessage),
  "anthropic, streaming": (proxy, body) => anthropic(proxy).stream(body).finalMessage().then(ofMessage),
};

describe.each(Object.entries(CLIENTS))("%s", (name, client) => {
  const isOpenAI = name.startsWith("openai");
  const tools = [isOpenAI ? { type: "function", function: { name: "refund" } } : { name: "refund", input_schema: {} }];
  const ask = (proxy, changes) => client(proxy, { ...ASKED, ...changes });
  const said = (text, tokens) => ({ text, calls: [], callsTools: false, tokens });

  it("gets a reply that passes, with one call and its own key", async () => {
    const proxy = await proxied([{ text: GOOD }]);
    expect(await ask(proxy)).toEqual(said(GOOD, 15));
    expect(proxy.requests).toMatchObject([{ body: ASKED, headers: { host: new URL(proxy.upstream.url).host } }]);
    expect(JSON.stringify(proxy.requests[0].headers)).toContain(KEY);
  });

  it("gets the second draft, which can run no tool, and the usage of both", async () => {
    const proxy = await proxied([{ text: BAD }, { text: GOOD }]);
    expect(await ask(proxy, { tools })).toEqual(said(GOOD, 30));
    const { messages, tool_choice } = proxy.requests[1].body;
    expect([messages.length, messages[2].content, tool_choice.type ?? tool_choice]).toEqual([
      3,
      expect.stringContaining("$27"),
      "none",
    ]);
  });

  it("gets the fallback when the second draft calls a tool all the same", async () => {
    const proxy = await proxied([{ text: BAD }, { text: GOOD, calls: [["refund", {}]] }], { fallback: "Sorry." });
    expect(await ask(proxy, { tools })).toEqual(said("Sorry.", 30));
  });

  it("gets the fallback when both drafts fail, or else an error", async () => {
    const turns = () => [{ text: BAD }, { text: BAD }];
    expect(await ask(await proxied(turns(), { fallback: "Sorry." }))).toEqual(said("Sorry.", 30));
    await expect(ask(await proxied(turns()))).rejects.toMatchObject({ status: 422, type: "claimgate_rejected" });
  });

  it("gets the calls of a step without its false words", async () => {
    const calls = [["refund", { order: "A-1" }]];
    expect(await ask(await proxied([{ text: BAD, calls }]))).toEqual({ text: "", calls, callsTools: true, tokens: 15 });
  });

  it("does not get a call with an invented id, when calls are checked", async () => {
    const messages = [{ role: "user", content: "Refund order A-1042." }];
    const [wrong, right] = ["A-1043", "A-1042"].map((order_id) => [["refund", { order_id }]]);
    const proxy = await proxied([{ calls: wrong }, { calls: right }], { checkCalls: true });
    expect(await ask(proxy, { messages, tools })).toEqual({ text: "", calls: right, callsTools: true, tokens: 30 });
    expect(proxy.requests[1].body.tool_choice).toBeUndefined();
  });

  it("gets the first draft in shadow mode", async () => {
    expect(await ask(await proxied([{ text: BAD }], { mode: "shadow" }))).toEqual(said(BAD, 15));
  });

  it.each(["enforce", "shadow"])("gets the upstream's error in %s mode", async (mode) => {
    const body = JSON.stringify({ type: "error", error: { type: "rate_limit_error", message: "Slow down." } });
    const error = await ask(await proxied([{ status: 429, body, headers: { "retry-after": "7" } }], { mode })).catch(
      (thrown) => thrown,
    );
    expect([error.status, error.headers.get("retry-after"), error.message]).toEqual([
      429,
      "7",
      expect.stringContaining("Slow down."),
    ]);
  });
});

describe("Anthropic's own forms", () => {
  it("takes the system prompt and the provider's searches as evidence", async () => {
    const blocks = [
      { type: "server_tool_use", id: "s1", name: "web_search", input: { query: "toll" } },
      {
        type: "web_search_tool_result",
        tool_use_id: "s1",
        content: [{ type: "web_search_result", title: "The toll is $7" }],
      },
    ];
    const text = "The toll is $7, and the deposit is $90.";
    const proxy = await proxied([{ blocks, text: BAD }, { text }]);
    const { content } = await anthropic(proxy)
      .stream({ ...ASKED, system: "The deposit is $90." })
      .finalMessage();
    expect(content).toMatchObject([...blocks, { type: "text", text }]);
    expect(proxy.requests[1].body.messages[1].content).toEqual([...blocks, { type: "text", text: BAD }]);
  });

  it("judges a prefill with the text that goes on from it, and gives it to the second draft too", async () => {
    const prefill = { role: "assistant", content: "It is $" };
    const proxy = await proxied([{ text: "27." }, { text: "25." }]);
    const { content } = await anthropic(proxy).create({ ...ASKED, messages: [...ASKED.messages, prefill] });
    expect(content).toEqual([{ type: "text", text: "25." }]);
    expect(proxy.requests[1].body.messages).toMatchObject([
      {},
      { content: [{ text: "It is $27." }] },
      { role: "user" },
      prefill,
    ]);
  });
});

it("gives no fallback sentence to a client that parses JSON", async () => {
  const turn = { text: JSON.stringify({ answer: BAD }) };
  const proxy = await proxied([turn, turn], { fallback: "Sorry." });
  await expect(openai(proxy).create({ ...ASKED, response_format: { type: "json_object" } })).rejects.toMatchObject({
    status: 422,
  });
});
