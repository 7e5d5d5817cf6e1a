import { expect, it } from "vitest";
import { absent, coverage } from "../builders";
import { checkTools } from "../catalog";
import { MCP_CALL_KEY } from "./call";

const mcp = (value, more) => ({
  content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
  ...more,
});
const findings = (result, entry) => checkTools([{ name: "search", result, ...entry }]).findings;
const rules = (result, entry) => findings(result, entry).map(({ rule }) => rule);

it.each([
  [""],
  ["No matches found"],
  ["No matching records were found."],
  ["No results found for your query."],
  ["Found 0 issues"],
  ["No results. Try a different query."],
  [[]],
  [{}],
  [{ entities: [], relations: [] }],
  [{ items: [], total_count: 0, page: 1, has_more: false, next_cursor: null }],
  [{ success: true, data: [], message: "OK" }],
  [{ found: false }],
])("warns that %j is silent on what was searched", (value) => {
  expect(rules(mcp(value))).toEqual(["empty_result_without_scope"]);
});

it.each([
  ["No matches for 'b.txt'"],
  ["No orders found in the March export."],
  ["No results. Searched the titles of open tickets."],

  ["The tank is empty"],
  ["42"],
  ["Started\nError: a line of the log that was read"],
  ["Error handling is covered in chapter 4."],
  [{ results: [], query: "A1", index: "orders" }],
  [{ balance: 0 }],
  [{ success: true, error: null }],
  [{ id: 7, status: "failed", error: "tests failed" }],
  [{ name: "Ada", orders: [] }],
  [absent({ what: "A1", checked: ["open orders"] })],
  [coverage([], { checked: ["open orders"] })],
])("lets %j pass", (value) => {
  expect(rules(mcp(value))).toEqual([]);
});

it("expects no data from an action, and takes an image for data", () => {
  expect(rules({ content: [] })).toEqual(["empty_result_without_scope"]);
  expect(rules({ content: [] }, { name: "deleteOrder" })).toEqual([]);
  expect(rules({ content: [{ type: "image", data: "", mimeType: "image/png" }] })).toEqual([]);
});

it.each([
  ["Error: connect ECONNREFUSED"],
  ["❌ Failed to fetch orders"],
  ["Error listing tables: timeout"],
  ["TypeError: x is undefined"],
  ["503 Service Unavailable"],
  ["a.txt: fine\n---\nb.txt: Error - ENOENT: no such file"],
  [{ error: "rate limited", results: [] }],
  [{ error: { code: 429, message: "slow down" }, request_id: "r1" }],
  [{ ok: false, channel: "general" }],
  [{ statusCode: 500 }],
  [{ status: "Failed" }],
  [{ error: { code: 429 } }],
  [{ isError: true }],
])("warns that %j is a failure, unless it is marked as one", (value) => {
  expect(rules(mcp(value))).toEqual(["failure_as_success"]);
  expect(rules(mcp(value, { isError: true }))).toEqual([]);
});

it("reads an error as a refusal about the arguments of its call", () => {
  const refusal = (text) => mcp(text, { isError: true, _meta: { [MCP_CALL_KEY]: { arguments: { ids: [77] } } } });
  expect(findings(refusal("Order 77 not found"), { resultClass: "triage" })).toMatchObject([
    { rule: "refusal-asserts-absence", path: [0, "result", "content", 0, "text"], data: { field: "content" } },
  ]);
  expect(rules(refusal("Index 'orders' not found"))).toEqual([]);
});

it("checks the wire shapes inside a result", () => {
  const envelope = { af_semantics: true, facts: [{ entity: "dock 7" }] };
  expect(findings({ content: [], structuredContent: envelope })).toMatchObject([
    { rule: "data-without-provenance", path: [0, "result", "structuredContent", "provenance"] },
  ]);
  expect(findings(mcp(envelope))).toMatchObject([{ path: [0, "result", "content"], data: { field: "provenance" } }]);
  expect(rules(mcp(coverage([1], { checked: ["north"] })), { resultClass: "inventory" })).toEqual([]);
});
