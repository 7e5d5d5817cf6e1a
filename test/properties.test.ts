import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardText } from "./support/awkward-text";
import { casesOf, GATES, outcomeOf } from "./support/gates";
import { flagged } from "./support/rule-examples";

const RUNS = { seed: 8, numRuns: 100 };

function deepFreeze(value) {
  if (typeof value === "object" && value !== null)
    for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  return value;
}

/** A copy of a JSON value with its nth node, counted depth first, replaced by `change(node)`. */
function mutated(root, nth, change) {
  const size = (node) =>
    typeof node === "object" && node ? Object.values(node).reduce((sum, inner) => sum + size(inner), 1) : 1;
  let left = 1 + (nth % (size(root) - 1));
  const visit = (node) => {
    if (left-- === 0) return change(node);
    if (typeof node !== "object" || node === null) return node;
    return Array.isArray(node)
      ? node.map(visit)
      : Object.fromEntries(Object.entries(node).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(root);
}

const POISON = '{"__proto__": {"polluted": true, "ok": true}, "constructor": {"prototype": {"polluted": true}}}';

describe.each(Object.entries(GATES))("the %s gate", (gate, { check, rootOf = (input) => input, textOf, withText }) => {
  const inputs = casesOf(gate).map(({ input }) => input);
  const anInput = fc.nat(inputs.length - 1).map((index) => inputs[index]);
  const broken = ({ findings }) => findings.filter(({ rule }) => rule === "rule_failed");

  it("gives any input a verdict, the same one each time, and does not change it", () => {
    const damaged = fc.tuple(anInput, fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 2 }), awkwardText));
    fc.assert(
      fc.property(damaged, ([input, nth, value]) => {
        const given = deepFreeze(mutated(input, nth, () => value));
        // Bad options throw, by design.
        fc.pre(JSON.stringify(given.options) === JSON.stringify(input.options));
        const verdict = check(given);
        expect(broken(verdict)).toEqual([]);
        expect(verdict.ok).toBe(verdict.findings.every(({ severity }) => severity !== "error"));
        expect(check(structuredClone(given))).toEqual(verdict);
      }),
      RUNS,
    );
  });

  it("takes no harm from __proto__ keys", () => {
    const poisoned = (node) => (node?.constructor === Object ? { ...JSON.parse(POISON), ...node } : "__proto__");
    fc.assert(
      fc.property(anInput, fc.nat(), (input, nth) => {
        const given = { ...mutated(input, nth, poisoned), options: input.options };
        expect(broken(check(given))).toEqual([]);
        expect({}.polluted).toBeUndefined();
      }),
      RUNS,
    );
  });

  if (!textOf) return;
  const withProse = anInput.filter((input) => typeof textOf(input) === "string");

  it("underlines words of the original text", () => {
    fc.assert(
      fc.property(withProse, awkwardText, (input, prefix) => {
        const given = withText(input, `${prefix}\n\n${textOf(input)}`);
        for (const finding of check(given).findings.filter(({ span }) => span)) {
          const words = flagged(rootOf(given), finding);
          expect(words).toHaveLength(finding.span.end - finding.span.start);
          expect(words).not.toBe("");
        }
      }),
      RUNS,
    );
  });

  it.each([
    [
      "bold marks",
      (text, nth) =>
        text.replace(/(?<=^| )[\w$%]+(?=$|[ ,])/gm, (word, at) => ((at + nth) % 3 === 0 ? `**${word}**` : word)),
    ],
    [
      "curly quotes",
      (text) =>
        text
          .replace(/(?<=^|[\s(])"/g, "“")
          .replace(/"/g, "”")
          .replace(/(?<=^|[\s(])'/g, "‘")
          .replace(/'/g, "’"),
    ],
    ["CRLF", (text) => text.replace(/\r?\n/g, "\r\n")],
    ["zero-width characters", (text) => text.replace(/(?<=^| )(\w)(\w+)(?=$|[ ,.])/gm, "$1\u200b$2")],
  ])("is not swayed by %s", (_, restyle) => {
    fc.assert(
      fc.property(withProse, fc.nat(2), (input, nth) => {
        const restyled = withText(input, restyle(textOf(input), nth));
        expect(outcomeOf(check(restyled)), textOf(restyled)).toBe(outcomeOf(check(input)));
      }),
      RUNS,
    );
  });
});
