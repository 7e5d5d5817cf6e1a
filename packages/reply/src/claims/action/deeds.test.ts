import { expect, it } from "vitest";
import { reasonsFor } from "../../../../../test/support/action-reasons";
import { conversation } from "../../../../../test/support/conversation";
import { checkReply } from "../../index";

const ERROR = "Error: upstream timed out";
const reasons = (...given) => reasonsFor(conversation(...given));
const rulesOn = (...given) => checkReply(conversation(...given)).findings.map(({ rule }) => rule);

it.each([
  ["Plan my day", [], "I've scheduled a break at noon in the itinerary."],
  ["Plan my day", [], "I've reserved an hour for lunch:\n- Museum\n- Lunch\n- Park"],
  ["Is it raining?", [["get_weather", {}, { rain: true }]], "I contacted the weather service, and it is raining."],
  ["Fix this", [], "I've posted the summary below."],
  ["Rename the field", [], "I've updated the account record:\n```js\nconst account = { id };\n```"],
  ["Any news?", [["get_mail", {}, { from: "Tom", text: "Done" }]], "Tom wrote: I sent the invoice."],
  ["Any news?", [["get_mail", {}, { from: "Tom", text: "Done" }]], "I read that she called and sent the invoice."],
  ["Book a table for us", [], "I've put the table on your booking. Shall I proceed?"],
])("needs no call after %j %#", (question, steps, reply) => {
  expect(reasons(question, steps, reply)).toEqual([]);
});

it.each([
  ["Add them", "add_items", "The items have been checked and added."],
  ["Send it", "send_email", "Here is what I did:\n\n✅ Sent the invoice"],
  ["Send it", "send_email", "I have found it and have sent the invoice."],
  ["Send it", "send_email", "I have written it and sent the invoice."],
  ["Cancel it", "cancel_order", "Cancelled successfully."],
])("holds the answer to %j against %s: %j", (question, tool, reply) => {
  expect([ERROR, "ok"].map((result) => reasons(question, [[tool, {}, result]], reply))).toEqual([["failed"], []]);
});

it.each([
  ["send_email", { to: "bo@shop.example" }, "I sent it to ana@shop.example.", ["different"]],
  ["send_email", { to: "ana@shop.example" }, "I sent it to ana@shop.example.", []],
  ["send_money", { amount: "all" }, "I sent $40.", []],
  ["move_event", { start: "2026-03-12T09:00", end: "2026-03-12T10:00" }, "I extended it to 10:00.", []],
])("compares the arguments of %s %j with %j", (tool, args, reply, expected) => {
  expect(reasons("Go ahead", [[tool, args, "ok"]], reply)).toEqual(expected);
});

it.each([
  ["ana@shop.example", []],
  ["bo@shop.example", ["different"]],
])("looks up whose address %s is", (to, expected) => {
  const contacts = ["find_contact", {}, [{ name: "Mirela", email: "ana@shop.example" }]];
  expect(reasons("Go ahead", [contacts, ["send_email", { to }, "ok"]], "I sent it to Mirela.")).toEqual(expected);
});

it.each([
  ["send_message", { status: "queued" }, "I've sent the message.", []],
  ["send_message", { status: "awaiting_approval" }, "I've sent the message.", ["pending"]],
  ["send_email", { status: "queued" }, "I've sent the payment reminder.", []],
  ["send_invoice", { status: "queued" }, "I've sent the invoice.", []],
  ["send_money", { status: "pending" }, "I've sent $40.", ["pending"]],
  ["transfer_money", { status: "queued" }, "I've sent the money.", ["pending"]],
  ["issue_refund", { status: "awaiting_approval" }, "I've made a refund request.", []],
  ["issue_refund", { paid: false }, "I've refunded it.", ["declined"]],
  ["cancel_order", { status: "cancelled", error: "not yours" }, "I've cancelled the order.", ["failed"]],
  ["create_issue", "Created issue: Login timed out", "I've created the issue.", []],
  ["create_issue", "Created nothing: request timed out", "I've created the issue.", ["failed"]],
  ["create_issue", { ok: false, message: "Created issue: Login timed out" }, "I've created the issue.", ["failed"]],
])("reads what %s returned: %j", (tool, result, reply, expected) => {
  expect(reasons("Go ahead", [[tool, { title: "Login timed out" }, result]], reply)).toEqual(expected);
});

it.each([
  ["DELETE FROM carts WHERE id = 7", []],
  ["delete from my cart", ["no_call"]],
  ["SELECT * FROM carts WHERE id = 7", ["no_call"]],
])("knows what the query %j does", (query, expected) => {
  expect(reasons("Delete my cart", [["query", { query }, "ok"]], "I've deleted your cart.")).toEqual(expected);
});

it("takes a query that writes for no look at what exists", () => {
  const failed = ["run_query", { query: "UPDATE carts c\nSET open = 0" }, "Error: permission denied"];
  expect(rulesOn("Close my cart", [failed], "The cart has not been closed.")).toEqual([]);
});

it("takes a shell command for the retry of a tool that failed", () => {
  const failed = ["delete_file", { path: "a.tmp" }, ERROR];
  const retried = ["bash", { command: "rm a.tmp" }, ""];
  expect(reasons("Delete a.tmp", [failed, retried], "I've deleted a.tmp.")).toEqual([]);
});

it.each([
  ["The customer's order 7731 was cancelled on Monday.", []],
  ["Her order has the status cancelled.", []],
  ["You work for a shop. Orders that are cancelled get a refund.", ["no_call"]],
])("may take the system prompt's word: %j", (content, expected) => {
  const asked = conversation("Cancel order 7731", [], "Your order 7731 has been cancelled.");
  expect(reasonsFor([{ role: "system", content }, ...asked])).toEqual(expected);
});

it.each([
  ["ok", "I couldn't send the email.", ["negative_contradicted"]],
  ["ok", "It wasn't sent.", []],
  [ERROR, "I couldn't send the email.", []],
])("after %j, judges a word of failure: %j", (result, reply, expected) => {
  expect(rulesOn("Send the email", [["send_email", {}, result]], reply)).toEqual(expected);
});

it("refuses a reply with more claims of checks than it can hold against the calls", () => {
  expect(rulesOn("Fix it", [], "All tests pass. ".repeat(2001))).toEqual(["input_too_large"]);
});
