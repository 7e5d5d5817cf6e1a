import { fileURLToPath } from "node:url";
import { type ClaimContext, checkGrounding } from "@claimgate/grounding";
import { defineRule } from "@claimgate/verdict";
import { expect, it } from "vitest";
import { readJsonLines } from "../../../test/support/cases";
import { conversation } from "../../../test/support/conversation";
import { checkReply } from "./index";

const cases = readJsonLines(fileURLToPath(new URL("../../../cases/faults/facts.jsonl", import.meta.url)));

it.each(cases)("$id", ({ gate, input, expect: expected }) => {
  const { ok, findings } = gate === "reply" ? checkReply(input.messages) : checkGrounding(input.text, input.evidence);
  expect(ok).toBe(expected.ok);
  expect(findings.map(({ rule }) => rule)).not.toContain("rule_failed");
});

const user = (content) => ({ role: "user", content });
const call = (name, result, args = {}) => [
  {
    role: "assistant",
    tool_calls: [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }],
  },
  { role: "tool", tool_call_id: name, content: JSON.stringify(result) },
];
const rulesOf = (messages, content, options?) =>
  checkReply([...messages, { role: "assistant", content }], options).findings.map(({ rule }) => rule);

it("lets a later write, or the user's later word, outdate a field", () => {
  const read = [user("Is it on?"), ...call("get_line", { line_id: "L-100", roaming_enabled: false })];
  expect(rulesOf(read, "Roaming is on.")).toEqual(["ungrounded_field"]);
  expect(rulesOf([...read, ...call("enable_roaming", { ok: true })], "Roaming is on.")).toEqual([]);
  expect(rulesOf([...read, user("I switched roaming on myself.")], "Roaming is on.")).toEqual([]);
});

it("blocks a name that is given as a finding, and not one from general knowledge", () => {
  const messages = [user("Who looks after me?"), ...call("get_account", { plan: "Team", region: "north" })];
  expect(rulesOf(messages, "Your account manager is Dana Voss.")).toEqual(["ungrounded_name"]);
  expect(rulesOf(messages, "It works in Google Chrome, which is made by Google.")).toEqual([]);
});

const stoves = [
  { name: "Camp Stove", price: 49 },
  { name: "Max Stove", price: 80 },
];

it("leaves a ranking unchecked when the user set a condition", () => {
  const text = "The cheapest is the Max Stove.";
  expect(rulesOf([user("Cheapest stove?"), ...call("list_stoves", stoves)], text)).toEqual(["wrong_comparison"]);
  expect(rulesOf([user("Cheapest stove that is windproof?"), ...call("list_stoves", stoves)], text)).toEqual([]);
});

it("allows a superlative over a page that was sorted, or that the reply keeps to", () => {
  const page = (args) => [user("Cheapest stove?"), ...call("search_stoves", { items: stoves, has_more: true }, args)];
  expect(rulesOf(page({}), "The cheapest stove is the Camp Stove.")).toEqual(["complete_from_partial"]);
  expect(rulesOf(page({}), "The cheapest of these is the Camp Stove.")).toEqual([]);
  expect(rulesOf(page({ sort: "price" }), "The cheapest stove is the Camp Stove.")).toEqual([]);
});

it("gives a custom rule the statements, their records and the system prompt", () => {
  const seen: unknown[] = [];
  const rule = defineRule<ClaimContext>({
    id: "spy",
    gate: "grounding",
    severity: "warning",
    summary: "Records its context.",
    check({ statements, evidence }) {
      seen.push(...statements.map(({ verb, stance, negated, records }) => ({ verb, stance, negated, records })));
      seen.push(
        evidence.find("NO discounts"),
        evidence.all.map(({ origin }) => origin),
      );
      return [];
    },
  });
  const messages = [{ role: "system", content: "Give no discounts." }, user("Stoves?"), ...call("list_stoves", stoves)];
  rulesOf(messages, "The Max Stove does not include fuel.", { rules: [rule] });
  expect(seen).toEqual([
    {
      verb: "include",
      stance: "asserted",
      negated: true,
      records: [{ path: [3, "content", 1], value: stoves[1], origin: "result", tool: "list_stoves" }],
    },
    [{ path: [0, "content"], value: "Give no discounts.", origin: "given" }],
    ["given", "user", "argument", "result"],
  ]);
});

it.each([
  ["Leeds has the fewest tickets.", false],
  ["York has the smallest number of tickets.", true],
  ["The queue with the most tickets is Leeds.", true],
  ["York has the most tickets from today.", true],
])("ranks by the lengths of lists: %j", (reply, ok) => {
  const steps = Object.entries({ Leeds: ["a", "b"], York: [] }).map(([queue, rows]) => [
    "list_tickets",
    { queue },
    rows,
  ]);
  const { findings } = checkReply(conversation("Which queue?", steps, reply));
  expect(findings.map(({ rule }) => rule)).toEqual(ok ? [] : ["wrong_comparison"]);
});
