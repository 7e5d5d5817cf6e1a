import { expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply, createSession } from "../index";

const ALL = "Here are all the members: Ada and Ben.";
const rulesOn = (steps, reply) =>
  checkReply(conversation("Who is in the choir?", steps, reply)).findings.map(({ rule }) => rule);
const page = (number, result) => ["list_members", { page: number }, result];
const first = { members: [{ name: "Ada" }], has_more: true };
const last = { members: [{ name: "Ben" }], has_more: false };

it.each([
  [2, []],
  [3, ["complete_from_partial"]],
])("holds two pages against a total of %i", (total, expected) => {
  const pages = ["Ada", "Ben"].map((name, index) => page(index + 1, { members: [{ name }], total_count: total }));
  expect(rulesOn(pages, ALL)).toEqual(expected);
});

it("merges pages that a link leads to", () => {
  const get = (query, result) => ["get", { url: `https://choir.example/members${query}` }, result];
  expect(rulesOn([get("", first), get("?page=2", last)], ALL)).toEqual([]);
  expect(rulesOn([get("", first), get("?page=2", "Error: timed out")], ALL)).toEqual(["complete_from_partial"]);
});

it("takes empty pages for an empty search", () => {
  expect(rulesOn([page(1, { members: [] }), page(2, { members: [] })], "There are no members.")).toEqual([]);
});

it("takes in a page whose result comes after a check", () => {
  const messages = conversation("Who is in the choir?", [page(1, first), page(2, last)], "").slice(0, -1);
  const session = createSession();
  session.add(messages.slice(0, -1));
  const early = session.check(ALL).ok;
  session.add(messages.slice(-1));
  expect([early, session.check(ALL).ok]).toEqual([false, true]);
});

it("takes the same search in another format for a retry", () => {
  const list = (format, result) => ["list_members", { format }, result];
  const steps = [list("xml", "Error: timed out"), list("json", [])];
  expect(rulesOn(steps, "There are no members.")).toEqual([]);
});
