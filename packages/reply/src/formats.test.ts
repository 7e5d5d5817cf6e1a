import { describe, expect, it } from "vitest";
import { loadChatCases, publicData, readJsonLines } from "../../../test/support/cases";
import { flagged } from "../../../test/support/rule-examples";
import { FORMATS } from "../test/formats";
import { checkConversation, checkReply } from "./index";

function scriptOf(messages) {
  return messages.flatMap(({ role, content, tool_calls }, index) => {
    const resultOf = (id) => messages.slice(index).find((message) => message.tool_call_id === id)?.content;
    const calls = tool_calls?.map(({ id, function: tool }) => ({
      id,
      name: tool.name,
      args: JSON.parse(tool.arguments),
      result: resultOf(id),
    }));
    return [
      ...(role !== "tool" && content ? [{ role, text: content }] : []),
      ...(calls ? [{ role: "tools", calls }] : []),
    ];
  });
}

const faultsIn = (messages) =>
  checkConversation(messages).flatMap(({ findings }) => findings.map(({ rule, severity }) => `${severity} ${rule}`));
const judged = (messages) => [checkReply(messages).ok, faultsIn(messages)];
let chatCases: unknown[] | undefined;
// Formats differ in how they are decoded and in nothing after that, so they share out the conversations.
const SHARES = 4;
const shareOf = (all, format) => all.filter((_, at) => (at + Object.keys(FORMATS).indexOf(format)) % SHARES === 0);
const airline = publicData("tau-bench/airline-gpt-4o.jsonl");
const lookUp = (call, reply) => [
  { role: "user", text: "Do I have any refunds?" },
  { role: "tools", calls: [{ id: "c1", name: "list_refunds", args: {}, ...call }] },
  { role: "assistant", text: reply },
];

describe.each(Object.entries(FORMATS))("%s", (format, write) => {
  it("gives the cases the same verdict", () => {
    chatCases ??= loadChatCases().map(({ id, input }) => [id, scriptOf(input.messages), judged(input.messages)]);
    for (const [id, script, expected] of shareOf(chatCases, format))
      expect([id, judged(write(script))]).toEqual([id, expected]);
  });

  it.skipIf(!airline)("gives real conversations the same findings", () => {
    for (const { id, messages } of shareOf(readJsonLines(airline), format))
      expect([id, faultsIn(write(scriptOf(messages)))]).toEqual([id, faultsIn(messages)]);
  });

  it("points at the words in the original messages, and names the call", () => {
    const messages = write(lookUp({}, "I looked at the account for you just now. You have no refunds."));
    const [finding] = checkReply(messages).findings;
    expect(flagged(messages, finding)).toBe("You have no refunds");
    expect(finding.data).toMatchObject({ call: { id: "c1", name: "list_refunds" }, result: "unread" });
  });

  it("reads an MCP result inside it", () => {
    const mcp = (isError) => JSON.stringify({ content: [{ type: "text", text: "[]" }], isError });
    const passes = (isError) => checkReply(write(lookUp({ result: mcp(isError) }, "You have no refunds."))).ok;
    expect([passes(false), passes(true)]).toEqual([true, false]);
  });
});

it.each(["anthropic", "model", "ui", "gemini", "langchain", "mastra"])(
  "takes the error flag of the %s format at its word",
  (format) => {
    const messages = FORMATS[format](lookUp({ result: "[]", threw: true }, "You have no refunds."));
    expect(checkReply(messages).findings[0].rule).toBe("negative_from_unread");
  },
);
