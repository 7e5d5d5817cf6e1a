import { expect, it } from "vitest";
import { readPromptMessage } from "./prompt-message";
import { readMessages, readMessagesFrom } from "./read-messages";

const call = { toolCallId: "c1", toolName: "get_price" };

it("reads an AI SDK prompt as the reader of every format does", () => {
  const prompt = [
    { role: "system", content: "Be brief." },
    { role: "user", content: [{ type: "text", text: "How much?" }] },
    { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
    { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "json", value: 12 } }] },
  ];
  const { entries } = readMessagesFrom(prompt, 0, readPromptMessage);
  expect(entries.map(({ kind }) => kind)).toEqual(["system", "user", "call", "result"]);
  expect(entries).toEqual(readMessages(prompt).entries);
});

it("refuses a role that it does not know, and so takes no evidence from it", () => {
  const { findings } = readMessagesFrom([{ role: "critic", content: "It is $5." }], 0, readPromptMessage);
  expect(findings.map(({ rule }) => rule)).toEqual(["input_invalid"]);
});
