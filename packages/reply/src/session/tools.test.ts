import { expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { createReplyGate, createSession } from "../index";
import { toolboxOf } from "./tools";

function doneAfter(steps, options) {
  const session = createSession(options);
  session.add(conversation("Go ahead", steps, "").slice(0, -1));
  return session.done().map(({ name }) => name);
}

it.each([
  [
    "write",
    "issue_refund update_status slack_post_message createReport order_cancel resume_line add_to_list mcp__bank__schedule_payment",
  ],
  ["write", "web-search__send_email search_suite.send_email API-post-calendar-event"],
  ["read", "book-store__get_order get_order order_status email_search listRefunds check_update"],
  ["unknown", "bash weather find_and_replace issue_blockers mcp_fetch_send_email"],
])("takes these names for %s", (effect, names) => {
  for (const name of names.split(" ")) expect([name, toolboxOf()(name).effect]).toEqual([name, effect]);
});

it("lists the writes that succeeded", () => {
  const steps = [
    ["get_order", {}, { id: 1 }],
    ["issue_refund", {}, { refunded: false }],
    ["send_email", {}, "Error: timed out"],
    ["start_deploy", {}, { status: "pending" }],
    ["cancel_order", {}, { status: "cancelled" }],
    ["save_note", {}, ""],
    ["think", {}, "ok"],
    ["delete_note", {}],
  ];
  expect(doneAfter(steps)).toEqual(["cancel_order", "save_note"]);
});

it("forgets them when the user speaks again", () => {
  const session = createSession();
  session.add([...conversation("Save it", [["save_note", {}, "ok"]], "Saved."), { role: "user", content: "Thanks" }]);
  expect(session.done()).toEqual([]);
});

it("takes a team's word, or MCP's hint, over a tool's name", () => {
  const steps = [
    ["mcp__crm__zap", {}, "ok"],
    ["send_preview", {}, "ok"],
  ];
  const listed = [
    { name: "zap", annotations: { readOnlyHint: false } },
    { name: "send_preview", annotations: { readOnlyHint: true } },
  ];
  expect(doneAfter(steps)).toEqual(["send_preview"]);
  expect(doneAfter(steps, { toolEffects: listed })).toEqual(["mcp__crm__zap"]);
  expect(doneAfter(steps, { toolEffects: { zap: ["close a case"], send_preview: "read" } })).toEqual(["mcp__crm__zap"]);
});

it.each([["write"], [{ zap: "writes" }], [{ zap: [] }], [[{ title: "Zap" }]]])("rejects %j", (toolEffects) => {
  expect(() => createReplyGate({ toolEffects })).toThrow(/`toolEffects/);
});

it("reads a listed tool's `does`, and judges one with no hint by its name", () => {
  const toolbox = toolboxOf([{ name: "zap", does: ["close a case"] }, { name: "get_order" }, { name: "check_in" }]);
  expect(["zap", "get_order", "check_in"].map((name) => toolbox(name).effect)).toEqual(["write", "read", "unknown"]);
});
