import { expect, it } from "vitest";
import { checkConversation, checkReply, readMessages } from "../index";

const ask = { role: "user", content: "Do I have any refunds?" };
const none = { role: "assistant", content: "You have no refunds." };
const rulesOn = (...between) => checkReply([ask, ...between, none]).findings.map(({ rule }) => rule);
const assistant = (...content) => ({ role: "assistant", content });
const refunds = { name: "list_refunds", arguments: "{}" };
const sdkCall = { toolCallId: "c", toolName: "list_refunds" };

it.each([
  ["no array", { messages: [] }, []],
  ["a hole", [ask, null], [1]],
  ["Bedrock", [{ role: "assistant", content: [{ text: "Hi" }] }], [0, "content", 0]],
  ["an unknown item with text", [{ type: "note", content: "Hi" }], [0]],
  ["an unknown part with a sentence", [assistant({ type: "card", rows: [{ a: "It is $9." }] })], [0, "content", 0]],
  ["text under another key", [{ role: "assistant", text: "Hi" }], [0]],
  ["content that is an object", [{ role: "assistant", content: { text: "Hi" } }], [0, "content"]],
  ["an unknown part", [assistant({ type: "speech", words: "Hi" })], [0, "content", 0]],
  ["a tool message with no id", [{ role: "tool", content: "[]" }, none], [0]],
  ["a call with no function", [{ role: "assistant", tool_calls: [{ id: "c" }] }], [0, "tool_calls", 0]],
])("refuses %s, and says what it expected", (_, messages, path) => {
  const expected = {
    ok: false,
    findings: [{ rule: "input_invalid", path, message: expect.stringMatching(/^Expected .*Anthropic/) }],
  };
  expect(checkReply(messages)).toMatchObject(expected);
  expect(checkConversation(messages)).toMatchObject([expected]);
});

it.each([
  [
    "a legacy function call",
    [
      { role: "assistant", content: null, function_call: refunds },
      { role: "function", name: "list_refunds", content: "Error: 500" },
    ],
  ],
  [
    "a result before its call",
    [
      { type: "function_call_output", call_id: "c", output: "Error: 500" },
      { type: "function_call", call_id: "c", ...refunds },
    ],
  ],
  ["a result with no call", [{ role: "tool", tool_call_id: "c", content: "Error: 500" }]],
  ["a hosted MCP error", [{ type: "mcp_call", id: "c", ...refunds, error: "gone" }]],
  ["an MCP call that awaits approval", [{ type: "mcp_approval_request", id: "c", ...refunds }]],
  ["a failed hosted search", [{ type: "file_search_call", id: "c", queries: ["refunds"], status: "failed" }]],
  [
    "a shell that timed out",
    [
      { type: "shell_call", call_id: "c", action: { commands: ["refunds"] } },
      { type: "shell_call_output", call_id: "c", output: [{ stdout: "", stderr: "", outcome: { type: "timeout" } }] },
    ],
  ],
  [
    "a server tool's error",
    [
      assistant(
        { type: "server_tool_use", id: "c", name: "web_search", input: {} },
        {
          type: "web_search_tool_result",
          tool_use_id: "c",
          content: { type: "web_search_tool_result_error", error_code: "max_uses_exceeded" },
        },
      ),
    ],
  ],
  [
    "a denied execution",
    [
      assistant({ type: "tool-call", ...sdkCall, input: {} }),
      { role: "tool", content: [{ type: "tool-result", ...sdkCall, output: { type: "execution-denied" } }] },
    ],
  ],
  [
    "a denied UI tool",
    [{ role: "assistant", parts: [{ type: "dynamic-tool", ...sdkCall, input: {}, state: "output-denied" }] }],
  ],
])("takes %s as unread", (_, between) => {
  expect(rulesOn(...between)).toEqual(["negative_from_unread"]);
});

it("takes a hosted search whose results are not shown as read", () => {
  expect(
    rulesOn({ type: "file_search_call", id: "c", queries: ["refunds"], status: "completed", results: null }),
  ).toEqual([]);
});

it("takes documents as evidence, and neither reasoning nor encoded media", () => {
  const passes = (role, part) =>
    checkReply([
      { role, content: [part] },
      { role: "assistant", content: "It costs 4821." },
    ]).ok;
  expect(
    passes("user", { type: "document", source: { type: "text", media_type: "text/plain", data: "Price: 4821" } }),
  ).toBe(true);
  expect(
    passes("user", { type: "document", source: { type: "base64", media_type: "application/pdf", data: "4821" } }),
  ).toBe(false);
  expect(passes("assistant", { type: "reasoning", text: "It costs 4821." })).toBe(false);
});

it("keeps rows whose type happens to be that of a content part", () => {
  const rows = [{ type: "file", name: "a.txt", size: 3 }];
  const { entries } = readMessages([
    { role: "tool", content: [{ type: "tool-result", ...sdkCall, output: { type: "json", value: rows } }] },
  ]);
  expect(entries[0].parts).toEqual([{ path: [0, "content", 0, "output", "value"], value: rows }]);
});

it.each([
  ["a bare string part", assistant("It is $9.")],
  ["a refusal", { role: "assistant", content: null, refusal: "It is $9." }],
  ["an audio part's transcript", assistant({ type: "output_audio", transcript: "It is $9." })],
])("checks the words of %s", (_, reply) => {
  expect(checkReply([ask, reply]).findings).toMatchObject([{ rule: "ungrounded_figure" }]);
});

it("takes an AI SDK `tool-error` part as a failure", () => {
  const parts = [
    { type: "tool-call", ...sdkCall, input: {} },
    { type: "tool-error", ...sdkCall, error: "down" },
  ];
  expect(rulesOn(assistant(...parts))).toEqual(["negative_from_unread"]);
});
