import { absent, coverage } from "@claimgate/overclaim";
import { expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply, createReplyGate } from "../index";

/** The class that a custom rule is shown. */
function classOf(result, options = {}) {
  const rule = {
    id: "show",
    gate: "reply",
    severity: "warning",
    summary: "",
    check: ({ calls }) => [{ message: calls[0].class }],
  };
  return checkReply(conversation("?", [["look", { q: "x" }, result]], "Hi."), { ...options, rules: [rule] }).findings[0]
    .message;
}

const row = { id: "a" };
const RESULTS = {
  unread: [
    undefined,
    "Traceback (most recent call last):\n  File x\nKeyError: 1",
    "TypeError: fetch failed",
    "[eval]:1\nnull.x\n     ^\n\nTypeError: Cannot read properties of null (reading 'x')\n    at [eval]:1:6",
    "sort: unrecognized option '--newest'\nTry 'sort --help' for more information.",
    "grep: Unmatched ( or \\(",
    "An error occurred while running the tool. Please try again.",
    "The user doesn't want to proceed with this tool use.",
    "HTTP 429",
    { detail: [{ loc: ["query", "n"], msg: "not an integer" }] },
    { dispatchState: "FAILED", results: [] },
    "wget: unable to resolve host address",
    "usage: tar [options] <file>",
    "psql: FATAL: password authentication failed",
    "Your session has expired. Please sign in again.",
    "Sorry, this feature is not available right now.",
    "<html><title>503 Service Unavailable</title></html>",
    { success: false, data: [] },
    { ok: false, error: "missing_scope" },
    { status: "pending", job_id: "j" },
    { status: "REQUEST_DENIED", results: [] },
    { results: [], warning: "The index is still syncing" },
    { hits: { hits: [] }, timed_out: true },
    { data: { orders: null }, errors: [{ message: "x" }] },
    { errors: [{ status: "403", title: "Forbidden" }] },
    { exit_code: 2, stdout: "", stderr: "grep: x: Is a directory" },
    { detail: "Not authenticated" },
    { content: "later", effects: [], status: "denied" },
  ],
  empty: [
    "",
    "null",
    [],
    {},
    "No matches found",
    "(0 rows)",
    { error: null, data: [] },
    { exit_code: 1, stdout: "", stderr: "" },
    { status: "ZERO_RESULTS", results: [] },
    absent({ what: "x", checked: ["y"] }),
    "  Lease Table\n----------------\nHost    Address\n----    -------\n",
  ],
  rows: [
    "hosts:\n  - db1\n  # timeout in seconds\n  - db2",
    "cat: notes: Is a directory",
    { items: [row], page: { totalPages: 1, number: 0 } },
    "2025-01-01 10:00 Error: timed out",
    "ERROR disk full\nERROR disk full",
    [{ level: "error", message: "Error: timed out" }],
    { valid: false, errors: ["name is too long"] },
    { status: "failed", error: "card declined", amount: 5, card: "visa" },
    { name: "Ada", born: 1815, pets: [] },
    { data: [row], has_more: false, next_cursor: "c" },
    { items: [row], page: 3, total_pages: 3 },
    { items: [row], pageInfo: { hasNextPage: false, endCursor: "c" } },
    { items: [row], total: 40, currency: "EUR" },
    { items: [{ price: 20, qty: 2 }], total: 40 },
    { items: [{ price: 20, quantity: "2" }], total: 40 },
    { name: "Ada", items: [row], total_points: 90 },
  ],
  partial: [
    { data: [row], meta: { current_page: 1, last_page: 3 } },
    { headers: { "X-WP-Total": "48" }, body: [row] },
    { features: [row], exceededTransferLimit: true },
    "a\nb\n... 37 more lines",
    "Showing 1-2 of 28\na\nb",
    { data: [row], has_more: true },
    { items: [row], meta: { pagination: { total: 9 } } },
    { orders: [row], total_orders: 9 },
    { data: { x: { nodes: [row], pageInfo: { hasNextPage: true } } } },
    { hits: { total: { value: 9 }, hits: [row] } },
    { count: 9, next: "https://example.com/2", results: [row] },
    { records: [row], done: false },
    { content: [row], last: false },
    { Items: [row], LastEvaluatedKey: row },
    { data: [row], errors: [{ message: "x" }] },
    coverage({ rows: [row], truncated: true }, { checked: ["x"] }),
  ],
};

it.each(Object.entries(RESULTS).flatMap(([kind, results]) => results.map((result) => [result, kind])))(
  "classes %j as %s",
  (result, kind) => {
    expect(classOf(result)).toBe(kind);
  },
);

it("lets a team class its own results, by pattern or by function", () => {
  const toolResults = {
    look: { unread: [{ "head.rc": 7 }, "BUSY"], rows: ["Error: quoted"] },
    "*": (result) => (result.more === "Y" ? "partial" : undefined),
  };
  const results = [{ head: { rc: 7 } }, "now BUSY", "Error: quoted", { more: "Y", x: 1 }, []];
  expect(results.map((result) => classOf(result, { toolResults }))).toEqual([
    "unread",
    "unread",
    "rows",
    "partial",
    "empty",
  ]);
});

it("fails closed when a team's classifier throws or answers nonsense", () => {
  const messages = conversation("Any?", [["look", {}, []]], "There are none.");
  for (const look of [() => "fine", () => JSON.parse("")]) {
    expect(checkReply(messages, { toolResults: { look } })).toMatchObject({
      ok: false,
      findings: expect.arrayContaining([expect.objectContaining({ rule: "rule_failed" })]),
    });
  }
});

it.each([
  [{ toolResults: [] }, "must map tool names"],
  [{ toolResults: { look: { unraed: ["x"] } } }, "Use unread"],
  [{ toolResults: { look: { unread: [{}] } } }, "objects of plain values"],
  [{ toolResult: {} }, 'Did you mean "toolResults"'],
  [{ phrases: { notClaims: "x" } }, "array of strings"],
])("refuses the options %j", (options, fix) => {
  expect(() => createReplyGate(options)).toThrow(fix);
});

it.each([
  "The guide shows how to draw a truncated cone.",
  "The study ranks airlines by seats, fees and more.",
  "If you have received this in error, please tell the sender.",
])("takes this prose for a whole result: %s", (text) => expect(classOf(text)).toBe("rows"));

it("takes a page for rows, though a table on it has none", () => {
  const table = "| Name | Room |\n| --- | --- |\n";
  expect([classOf(table), classOf(`${table}\n${"She teaches logic at the college. ".repeat(30)}`)]).toEqual([
    "empty",
    "rows",
  ]);
});

it.each([
  [137, "unread"],
  [124, "unread"],
  [1, "rows"],
])("classes a command that printed a line and exited with %i as %s", (exitCode, expected) => {
  expect(classOf({ exitCode, output: "Resolving the tree\nStep 2 of 9" })).toBe(expected);
});

it.each([
  ["unread", "[object Object]"],
  ["unread", "[object Object],[object Object]"],
  ["unread", "undefined"],
  ["unread", "Promise { <pending> }"],
  ["unread", "<Response object at 0x7f3a>"],
  ["unread", { success: false, order: "A-1", customer: "Ada", total: 3 }],
  ["empty", "No network errors found"],
  ["rows", "ERROR 10:42 disk full"],
  ["rows", { status: "No error was seen today" }],
  ["rows", { data: { status: "pending" } }],
  ["rows", { title: "Report", pages: 12, authors: ["Ada"] }],
  ["rows", { items: [row], cursor: "" }],
  ["partial", { items: [row], page: 1, pages: 3 }],
  ["partial", { items: [row], status: 206 }],
  ["partial", { items: [row], status: "partial" }],
  ["partial", { items: [row], showing: "1 of 57" }],
  ["partial", { items: [row], has_more: false, truncated: true }],
  ["partial", { results: [row], paging: { next: { after: "20" } } }],
  ["partial", [row, row, { has_more: true }]],
  [
    "rows",
    [
      { id: "a", next: "b" },
      { id: "b", next: "c" },
    ],
  ],
])("classes as %s: %j", (expected, result) => {
  expect(classOf(result)).toBe(expected);
});

it("takes a result whose every source is in error for unread", () => {
  expect(classOf({ leeds: { status: "unreachable", hits: [] }, york: { status: "error", hits: [] } })).toBe("unread");
});
