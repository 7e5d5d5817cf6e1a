import fc from "fast-check";
import { expect, it } from "vitest";
import { checkGrounding, traceFigures } from "./index";

const PIECES =
  `0 1 2 7 12 24 07 1,500 3.5 2024 2024-05-20 14:30 1.2.3 $ € % ° - – / : . , ( ) = + × " ' | # ½ m k s th h30m
  kg mph hours pm of to and a half one seven twenty-first dozen hundred about over by fell total more than says May Mon
  Q1 A-12 web-01 a@example.com https://example.com/a \n \n-`.split(/ +/);

const prose = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom("", " ", " ")), { maxLength: 20 })
  .map((parts) => parts.flat().join(""));
const row = fc.dictionary(
  fc.constantFrom("id", "unit", "total", "price_usd", "wait_ms", "__proto__"),
  fc.oneof(prose, fc.double(), fc.nat(30)),
);
const evidence = fc.array(fc.oneof(prose, fc.array(row, { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 })), {
  maxLength: 3,
});
const runs = { seed: 2, numRuns: 500 };

it("gives the same verdict twice, with no rule failing and the evidence unchanged", () => {
  const property = fc.property(prose, evidence, (text, given) => {
    const before = JSON.stringify(given);
    const verdict = checkGrounding(text, given);
    expect(verdict.findings.filter(({ rule }) => rule === "rule_failed")).toEqual([]);
    expect(checkGrounding(text, given)).toEqual(verdict);
    expect(JSON.stringify(given)).toBe(before);
  });
  fc.assert(property, runs);
});

it("gives every figure a span of the original text", () => {
  const property = fc.property(prose, (text) =>
    traceFigures(text, []).every(({ span }) => span.start >= 0 && span.start < span.end && span.end <= text.length),
  );
  fc.assert(property, runs);
});

it("supports any number however it is grouped, and no other", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 1e12 }).filter((count) => count % 100 !== 0),
    (count) => {
      const text = `We hold ${count.toLocaleString("en")} parts.`;
      return checkGrounding(text, [{ parts: count }]).ok && !checkGrounding(text, [{ parts: count + 1 }]).ok;
    },
  );
  fc.assert(property, runs);
});
