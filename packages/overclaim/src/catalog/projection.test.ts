import { expect, it, vi } from "vitest";
import { absent, coverage } from "../builders";
import { checkSemantics } from "./index";

const absence = absent({ what: "A1", checked: ["open orders"] });
const ledger = (result) => coverage(result, { checked: ["today"] });
const asking = (candidates) => ({ af_semantics: true, clarify: { question: "Which?", candidates } });
const nested = (depth, wrap, seed) => Array.from({ length: depth }).reduce((inner) => wrap(inner), seed);

function findings(...projections) {
  return checkSemantics([{ name: "export", results: [], projections }]).findings.map(
    ({ code, field }) => `${code.split("-").at(-1)} ${field.replace("projections", "")}`,
  );
}
const unchanged = (value) => findings({ before: value, after: value });

it("allows 15 wrappers and 16 containers, and no more", () => {
  expect(unchanged(nested(15, ledger, {}))).toEqual([]);
  expect(unchanged(nested(16, ledger, {}))).toEqual([`unreadable [0]${".result".repeat(17)}`]);
  expect(unchanged(asking(nested(15, (inner) => [inner], 1)))).toEqual([]);
  expect(unchanged(asking(nested(16, (inner) => [inner], 1)))).toEqual(["unreadable [0].result.clarify"]);
});

it.each([
  ["NaN", [Number.NaN]],
  ["a BigInt", [1n]],
  ["a class instance", [new Date(0)]],
  ["a hole", new Array(2 ** 32 - 1)],
  ["too many values", Array(10_000).fill(0)],
  ["too many characters", ["x".repeat(65_536)]],
])("cannot compare %s", (_, candidates) => {
  expect(unchanged(asking(candidates))).toEqual(["unreadable [0].result.clarify"]);
});

it("reports a getter, even on a mark, and never calls it or toJSON", () => {
  const get = vi.fn();
  const withGetter = (value, key) => Object.defineProperty({ ...value }, key, { get, enumerable: true });
  expect(unchanged(withGetter(absence, "note"))).toEqual(["unreadable [0].result.note"]);
  expect(unchanged(withGetter(absence, "af_absent"))).toEqual(["unreadable [0].result.af_absent"]);
  expect(unchanged(withGetter(ledger(1), "result"))).toEqual(["unreadable [0].result.result"]);
  expect(unchanged(asking([{ toJSON: get }]))).toEqual(["unreadable [0].result.clarify"]);
  expect(get).not.toHaveBeenCalled();
});

it("reports a wrapper that holds itself, on either side", () => {
  const loop = ledger(null);
  loop.result = loop;
  expect(findings({ before: ledger(1), after: loop })).toEqual(["unreadable [0].result.result"]);
  expect(findings({ before: loop, after: asking([1n]) })).toEqual(["unreadable [0].result.result"]);
  expect(findings({ before: "no declarations", after: loop })).toEqual([]);
});

it("lists every change before anything unreadable", () => {
  const pairs = [
    { before: asking([1n]), after: 1 },
    { before: absence, after: { ...absence, looked_for: "A2", more: 1 } },
  ];
  expect(findings(...pairs)).toEqual(["changed [1].result.looked_for", "unreadable [0].result.clarify"]);
});
