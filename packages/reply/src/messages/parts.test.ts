import { expect, it } from "vitest";
import { checkConversation, checkReply, createReplyGate, createSession } from "../index";

const ask = { role: "user", content: "Any refunds?" };
const says = (content) => ({ role: "assistant", content });
const rulesOf = (...messages) => checkReply(messages).findings.map(({ rule }) => rule);
const fee = "The fee is €25.";
const NONE = "You have no refunds.";

it.each([
  ["a refusal part", says([{ type: "refusal", refusal: fee }])],
  ["the transcript of OpenAI's audio", { role: "assistant", content: null, audio: { id: "a", transcript: fee } }],
  ["the transcript of Gemini's audio", { role: "model", parts: [{ audioTranscription: { text: fee } }] }],
  ["a LangChain instance from before version 1", { _getType: () => "ai", content: fee }],
])("judges %s", (_, message) => {
  expect(rulesOf(ask, message)).toEqual(["ungrounded_figure"]);
  expect(rulesOf({ role: "user", content: fee }, message)).toEqual([]);
});

it.each([
  ["a UI message's data part", { role: "assistant", parts: [{ type: "data-fees", data: { fee_eur: 25 } }] }],
  ["a Mastra signal", { role: "signal", type: "system-reminder", content: fee }],
  ["a bare string among parts", { role: "user", content: [fee] }],
  [
    "an ArrayBuffer",
    { role: "user", content: [{ type: "file", mediaType: "text/plain", data: new TextEncoder().encode(fee).buffer }] },
  ],
])("takes %s as evidence", (_, message) => {
  expect(rulesOf(ask, message, says(fee))).toEqual([]);
  expect(rulesOf(ask, message, says("The fee is €27."))).toEqual(["ungrounded_figure"]);
});

it.each([
  ["LangChain's removal", { type: "remove", id: "m1", content: fee }],
  ["audio that has only an id", { role: "assistant", audio: { id: "a" } }],
  ["a user's message with no content", { role: "user", content: null }],
  ["a file that Gemini made", { role: "model", parts: [{ inlineData: { mimeType: "text/plain", data: btoa("25") } }] }],
])("takes nothing from %s", (_, message) => {
  expect(rulesOf(ask, message, ask, says(fee))).toEqual(["ungrounded_figure"]);
});

const ui = (part) => [{ role: "assistant", parts: [part] }];
const tool = { toolCallId: "c", toolName: "list_refunds" };
const uiTool = { type: "tool-list_refunds", toolCallId: "c", state: "output-available", input: {}, output: [] };
const invoked = (fields) => ({ type: "tool-invocation", toolInvocation: { ...tool, state: "result", ...fields } });
const tagged = (fields) => [
  says([{ type: "tool-call", ...tool, args: {} }]),
  { role: "tool", content: [{ type: "tool-result", ...tool, result: [], ...fields }] },
];
const gemini = (response) => [
  { role: "model", parts: [{ functionCall: { id: "c", name: "list_refunds", args: {} } }] },
  { role: "function", parts: [{ functionResponse: { name: "list_refunds", response } }] },
];
const hosted = (fields) => [
  says([
    { type: "mcp_tool_use", id: "c", name: "list_refunds", input: {} },
    { type: "mcp_tool_result", tool_use_id: "c", ...fields },
  ]),
];
const blocks = (result) => [
  { type: "ai", content: [{ type: "tool_call", id: "c", name: "list_refunds", args: {} }] },
  { type: "tool", tool_call_id: "c", ...result },
];

it.each([
  ["a preliminary output", ui(uiTool), ui({ ...uiTool, preliminary: true })],
  ["Mastra's preliminary result", ui(invoked({ result: [] })), ui({ ...invoked({ result: [] }), preliminary: true })],
  ["Mastra's error state", ui(invoked({ result: [] })), ui(invoked({ state: "output-error", errorText: "Oh" }))],
  ["the error flag of AI SDK 4", tagged({}), tagged({ isError: true })],
  ["Gemini's error", gemini({ refunds: [], error: null }), gemini({ error: "gone" })],
  ["a hosted call that did not complete", hosted({}), hosted({ status: "incomplete" })],
  ["a tool message with no content", blocks({ content: "[]" }), blocks({})],
])("takes %s for unread", (_, read, unread) => {
  expect([read, unread].map((steps) => rulesOf(ask, ...steps, says(NONE)))).toEqual([[], ["negative_from_unread"]]);
});

it("gives one verdict for a message of several steps", () => {
  const text = (words) => ({ type: "text", text: words });
  const message = { role: "assistant", parts: [text(fee), uiTool, text("Postage is €9.")] };
  expect(checkConversation([ask, message]).map(({ findings }) => findings.length)).toEqual([2]);
});

it("gives one verdict for calls that are sent together", () => {
  const refund = (id) => ({ type: "tool_use", id, name: "refund", input: { order_id: id } });
  const verdicts = createReplyGate().checkCalls([ask, says([refund("B-2001"), refund("B-2002")])]);
  expect(verdicts.map(({ findings }) => findings.length)).toEqual([2]);
});

it("refuses every check once a message could not be read", () => {
  const session = createSession();
  session.add([7]);
  const verdicts = [
    session.check("Hello."),
    session.checkCall({ name: "list_refunds", args: {} }),
    ...createReplyGate().checkCalls([7]),
  ];
  expect(verdicts.map(({ findings }) => findings[0].rule)).toEqual(Array(3).fill("input_invalid"));
});

it("refuses an unknown block too deep to search for words", () => {
  const deep = Array.from({ length: 9 }).reduce((inner) => ({ inner }), {});
  expect(rulesOf(ask, says([{ type: "not_yet_invented", deep }]))).toEqual(["input_invalid"]);
});
