import { describe, expect, it } from "vitest";
import { checkConversation, checkReply, readMessages } from "../index";

const ask = { role: "user", content: "What is the fee?" };
const says = (content) => ({ role: "assistant", content });
const rulesOf = (...messages) => checkReply(messages).findings.map(({ rule }) => rule);
const base64 = (text, encoding = "utf8") => Buffer.from(text, encoding).toString("base64");
const fee = "The fee is €25.";
const dataUrl = `data:text/plain;charset=utf-8;base64,${base64(fee)}`;

describe("an inline text file is evidence", () => {
  it.each([
    ["Responses", { type: "input_file", file_data: dataUrl }],
    ["Responses, by its name", { type: "input_file", filename: "fees.md", file_data: base64(fee) }],
    ["Chat Completions", { type: "file", file: { filename: "fees", file_data: dataUrl } }],
    ["the Agents SDK", { type: "input_file", file: dataUrl }],
    ["AI SDK 6", { type: "file", mediaType: "text/csv", data: base64(fee) }],
    ["AI SDK 6, as bytes", { type: "file", mediaType: "text/plain", data: new TextEncoder().encode(fee) }],
    ["AI SDK 6, as a URL", { type: "file", mediaType: "text/plain", data: new URL(dataUrl) }],
    ["AI SDK 7, as text", { type: "file", mediaType: "text/plain", data: { type: "text", text: fee } }],
    ["AI SDK 7, as data", { type: "file", mediaType: "text", data: { type: "data", data: base64(fee) } }],
    ["a UI message", { type: "file", mediaType: "text/plain", url: `data:text/plain,${encodeURIComponent(fee)}` }],
    ["LangChain", { type: "text-plain", text: fee }],
    ["Gemini", { inlineData: { mimeType: "text/plain", data: base64(fee) } }],
    ["an MCP resource", { type: "resource", resource: { uri: "a", mimeType: "text/plain", blob: base64(fee) } }],
    ["UTF-16", { type: "file", mediaType: "text/plain", data: base64(`\ufeff${fee}`, "utf16le") }],
  ])("in %s", (_, part) => {
    const given = { role: "user", parts: [part] };
    expect(rulesOf(given, says(fee))).toEqual([]);
    expect(rulesOf(given, says("The fee is €27."))).toEqual(["ungrounded_figure"]);
  });

  it.each([
    ["a PDF", "user", { type: "file", mediaType: "application/pdf", data: base64(fee) }],
    ["a link", "user", { type: "file", mediaType: "text/plain", data: "https://example.org/25" }],
    ["the model's own file", "assistant", { type: "file", mediaType: "text/plain", data: base64(fee) }],
  ])("but not %s", (_, role, part) => {
    expect(rulesOf(ask, { role, content: [part] }, says(fee))).toEqual(["ungrounded_figure"]);
  });
});

const url = "https://example.org/fees";
it.each([
  ["Anthropic", (text) => [says([{ type: "text", text, citations: [{ cited_text: fee, url }] }])]],
  ["LangChain", (text) => [{ type: "ai", content: [{ type: "text", text, annotations: [{ citedText: fee, url }] }] }]],
  ["Chat Completions", (text) => [{ ...says(text), annotations: [{ url_citation: { url, title: fee } }] }]],
  ["Responses", (text) => [says([{ type: "output_text", text, annotations: [{ url, title: fee }] }])]],
  [
    "an AI SDK source",
    (text) => [says([{ type: "source", url, providerMetadata: { anthropic: { citedText: fee } } }]), says(text)],
  ],
  [
    "a hosted search",
    (text) => [
      { type: "web_search_call", id: "w", action: { sources: [{ url }] }, results: [{ snippet: fee }] },
      says(text),
    ],
  ],
])("takes what %s cites as evidence", (_, write) => {
  expect(rulesOf(ask, ...write(`${fee} See ${url}.`))).toEqual([]);
  expect(rulesOf(ask, ...write(`The fee is €27. See ${url}-2.`))).toEqual(["ungrounded_figure", "ungrounded_figure"]);
});

it("keeps a sentence whole across its citations", () => {
  const parts = ["The fee is ", "€25", " in all."].map((text) => ({
    type: "text",
    text,
    citations: [{ cited_text: fee }],
  }));
  expect(readMessages([says(parts)]).entries.filter(({ kind }) => kind === "reply")).toHaveLength(1);
});

it.each([
  says([{ type: "fallback", from: { model: "a" }, to: { model: "b" } }]),
  says([{ type: "mcp_tool_listing", tools: [{ name: "a", input_schema: { examples: ["a b"] } }] }]),
  says([{ type: "not_yet_invented", id: "x", encrypted_content: "Eq8", reason: "the window was full" }]),
  { role: "user", content: [{ type: "input_video_reference", file_id: "f" }] },
  { role: "model", parts: [{ thoughtSignature: "Eq8" }, { thought: true, text: fee }] },
  { type: "not_yet_invented", id: "x" },
])("passes over a block that holds no reply: %j", (message) => {
  expect(rulesOf(ask, message, says("Hello."))).toEqual([]);
  expect(rulesOf(ask, message, says(fee))).toEqual(["ungrounded_figure"]);
});

it("takes a shell call as unread only if none of its commands ran", () => {
  const rulesAfter = (...output) =>
    rulesOf(
      { role: "user", content: "Any errors in the log?" },
      { type: "shell_call", call_id: "c", action: { commands: ["grep errors a.log", "grep errors b.log"] } },
      { type: "shell_call_output", call_id: "c", output },
      says("There are no errors in the log."),
    );
  const run = (outcome, stderr = "") => ({ stdout: "", stderr, outcome });
  expect(rulesAfter(run({ type: "timeout" }), run({ type: "exit", exit_code: 2 }, "denied"))).toEqual([
    "negative_from_unread",
  ]);
  expect(rulesAfter(run({ type: "exit", exit_code: 1 }), run({ type: "exit", exit_code: 1 }))).toEqual([]);
});

it("reads the snake case and the nulls of Gemini's Python SDK", () => {
  const part = (fields) => ({ text: null, thought: null, function_call: null, function_response: null, ...fields });
  const after = (response) =>
    rulesOf(
      { parts: [part({ text: "Any refunds?" })] },
      { role: "model", parts: [part({ function_call: { id: null, name: "list_refunds", args: {} } })] },
      { role: "user", parts: [part({ function_response: { id: null, name: "list_refunds", response } })] },
      { role: "model", parts: [part({ text: "You have no refunds." })] },
    );
  expect([after({ result: [] }), after({ error: "gone" })]).toEqual([[], ["negative_from_unread"]]);
});

it("takes what Gemini's code printed as evidence, and a failed run as unread", () => {
  const ran = (outcome) => [
    { executableCode: { code: "print(fee())" } },
    { codeExecutionResult: { outcome, output: "fee: 25 EUR" } },
    { text: fee },
  ];
  expect(checkConversation([ask, { role: "model", parts: ran("OUTCOME_OK") }])).toMatchObject([{ ok: true }]);
  expect(readMessages([{ role: "model", parts: ran("OUTCOME_FAILED") }]).entries[1]).toMatchObject({ failed: true });
});

it("reads a call once, though LangChain holds it twice", () => {
  const content = [{ type: "tool_use", id: "c", name: "fees", input: "" }];
  const { entries } = readMessages([{ type: "ai", content, tool_calls: [{ id: "c", name: "fees", args: { a: 1 } }] }]);
  expect(entries).toMatchObject([{ kind: "call", parts: [{ value: { a: 1 } }] }]);
});

it("reads the chunks of a Gemini stream as one reply", () => {
  const chunks = (...texts) => texts.map((text) => ({ role: "model", parts: [{ text }] }));
  const given = { role: "user", parts: [{ text: fee }] };
  expect(checkConversation([given, ...chunks("The fee is €2", "5.")])).toMatchObject([{ ok: true }]);
  expect(rulesOf(given, ...chunks("The fee is €2", "7.", " Anything else?"))).toEqual(["ungrounded_figure"]);
});

it.each([[[]], [[{ type: "text", text: fee }]]])("judges a Mastra message's text once, with the parts %j", (parts) => {
  expect(rulesOf(ask, says({ format: 2, parts, content: fee }))).toEqual(["ungrounded_figure"]);
});
