import { expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply } from "../index";

const text = (value) => ({ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) });
const rulesOf = (result, reply) =>
  checkReply(conversation("Show my files.", [["list_files", {}, result]], reply)).findings.map(({ rule }) => rule);
const [NONE, ALL] = ["You have no files.", "These are all of your files: a.pdf."];
const rows = [{ name: "a.pdf" }];

it.each([
  ["with a `resultType`", { resultType: "complete", content: [text(rows)] }],
  ["as an array", { structuredContent: rows }],
  ["as a wrapped string", { content: [text("x")], structuredContent: { result: JSON.stringify(rows) } }],
  ["as links", { content: [text("Files:"), { type: "resource_link", uri: "file:///a.pdf", name: "a.pdf" }] }],
  ["beside a last page's mark", { content: [text(rows), text({ nextCursor: null })] }],
  ["beside a summary", { content: [text("Showing 1 of 1 files.")], structuredContent: { files: rows } }],
])("reads MCP rows %s", (_, result) => {
  expect([rulesOf(result, NONE), rulesOf(result, ALL)]).toEqual([["negative_contradicted"], []]);
});

it.each([
  { content: [text("Showing 1 of 57 files.")], structuredContent: { files: rows } },
  { content: [text(rows), text({ nextCursor: "abc" })] },
  { content: [], structuredContent: { result: JSON.stringify({ files: rows, has_more: true }) } },
])("finds the further page in %j", (result) => expect(rulesOf(result, ALL)).toEqual(["complete_from_partial"]));

it("takes a request for input as unread", () => {
  expect(rulesOf({ resultType: "input_required", requestState: "abc" }, NONE)).toEqual(["negative_from_unread"]);
});

it("pairs a Gemini response that has no id with its call", () => {
  const messages = [
    { role: "user", parts: [{ text: "Show my files." }] },
    { role: "model", parts: [{ functionCall: { id: "c1", name: "list_files", args: {} } }] },
    { role: "user", parts: [{ functionResponse: { name: "list_files", response: { error: "down" } } }] },
    { role: "model", parts: [{ text: NONE }] },
  ];
  expect(checkReply(messages).findings).toMatchObject([
    { message: expect.stringContaining("down"), data: { call: { id: "c1" } } },
  ]);
});

it.each([
  [[{ name: "a.pdf" }, { name: "b.pdf" }], ["negative_contradicted"]],
  [["Error:", "connection timed out"], ["negative_from_unread"]],
  [[[], []], []],
])("reads the parts %j of a tool message as one result", (parts, rules) => {
  const messages = conversation("Show my files.", [["list_files", {}, ""]], NONE);
  messages[2].content = parts.map(text);
  expect(checkReply(messages).findings.map(({ rule }) => rule)).toEqual(rules);
});
