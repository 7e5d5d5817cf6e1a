import { read } from "@claimgate/text";
import { ConfigError, defineRule } from "@claimgate/verdict";
import { describe, expect, it } from "vitest";
import { checkGrounding, createGroundingGate, traceFigures } from "./index";

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe("an index", () => {
  it("checks against what has been added so far, and traces to the caller's paths", () => {
    const index = createGroundingGate().index();
    const reading = read("It is $12.");
    expect(index.check(reading).ok).toBe(false);
    index.add('{"items":[{"price":12}]}', { path: ["messages", 3] });
    expect(index.trace(reading)).toEqual([
      {
        kind: "quantity",
        span: { start: 6, end: 9 },
        text: "$12",
        value: 12,
        support: { path: ["messages", 3, "items", 0, "price"] },
      },
    ]);
  });

  it("remembers what a text worked out, and not what it made up", () => {
    const index = createGroundingGate().index();
    index.add("The fare is $120.");
    expect(index.check("You owe $1,440.").ok).toBe(false);
    index.remember("The total is $120 × 12 = $1,440. Lunch is $19.");
    expect(index.trace("You owe $1,440.")[0].support).toEqual({ derivation: "120 × 12" });
    expect(index.check("Lunch is $19.").ok).toBe(false);
  });

  it("lets an argument be restated as what was searched, but not as a finding", () => {
    const index = createGroundingGate().index();
    index.add({ order: "A-9921", max_price: 70 }, { argument: true });
    expect(index.check("I looked for A-9921 at $70.").ok).toBe(true);
    expect(index.check("A-9921 costs $70.").findings).toHaveLength(2);
  });
});

describe("options", () => {
  it.each([
    ["Due 03/04/2025.", ["2025-04-03"], { locale: "en-GB" }],
    ["It is 2 furlongs.", [{ length_m: 402.3 }], { units: { furlong: "201.168 m" } }],
    ["We sent 2 pallets, not 5 crates.", ["96 crates, 5 crates"], { units: { pallet: "48 crate" }, severities: {} }],
    ["It is a Fortune 500 firm.", [], { phrases: { notFigures: ["Fortune 500"] } }],
    ["It is $5.", [], { severities: { ungrounded_figure: "warning" } }],
  ])("clear %j", (text, evidence, options) => {
    expect(checkGrounding(text, evidence).findings).not.toEqual([]);
    const { ok, findings } = checkGrounding(text, evidence, options);
    expect(ok).toBe(true);
    expect(findings).toHaveLength(options.severities?.ungrounded_figure ? 1 : 0);
  });

  it("add identifier patterns", () => {
    const options = { identifiers: ["bay-[a-z]+"] };
    expect(checkGrounding("Go to bay-east.", ["bay-west"]).ok).toBe(true);
    expect(checkGrounding("Go to bay-east.", ["bay-west"], options).ok).toBe(false);
    expect(checkGrounding("Go to bay-west.", ["bay-west"], options).ok).toBe(true);
  });

  it("give a custom rule the traced figures", () => {
    const rule = defineRule({
      id: "no_sums",
      gate: "grounding",
      severity: "error",
      summary: "Figures are copied, never worked out.",
      check: ({ figures }) =>
        figures.filter(({ support }) => support?.derivation).map(({ span }) => ({ span, message: "Copy it." })),
    });
    expect(rulesOf(checkGrounding("So 20 + 30 = 50.", [20, 30], { rules: [rule] }))).toEqual(["no_sums"]);
  });

  it.each([
    [{ local: "de" }, 'Did you mean "locale"'],
    [{ locale: "not a tag" }, "BCP 47"],
    [{ units: { furlong: 201 } }, '"furlong"'],
    [{ identifiers: ["("] }, "not a regular expression"],
    [{ phrases: { notFigure: [] } }, 'Did you mean "notFigures"'],
    [{ phrases: { notFigures: "x" } }, "array of strings"],
    [null, "must be an object"],
  ])("throw on %j", (options, fix) => {
    expect(() => createGroundingGate(options)).toThrow(ConfigError);
    expect(() => createGroundingGate(options)).toThrow(fix);
  });
});

describe("hard input", () => {
  it("is refused when it has the wrong type or is too large", () => {
    expect(rulesOf(checkGrounding(5, []))).toEqual(["input_invalid"]);
    expect(rulesOf(checkGrounding("Hi", "evidence"))).toEqual(["input_invalid"]);
    expect(rulesOf(checkGrounding("a".repeat(2_000_001), []))).toEqual(["input_too_large"]);
    expect(rulesOf(checkGrounding("1; ".repeat(50_001), [1]))).toEqual(["input_too_large"]);
    expect(rulesOf(checkGrounding("It is 5.", [new Array(2_000_001)]))).toEqual(["input_too_large"]);
  });

  it("may be nested 200,000 deep, or hold a cycle", () => {
    let nested = { price: 12 };
    for (let level = 0; level < 200_000; level++) nested = level % 2 ? { next: nested } : [nested];
    const cycle = { nested };
    cycle.self = cycle;
    expect(checkGrounding("It is $12, not $13.", [cycle]).findings).toMatchObject([{ span: { start: 15, end: 18 } }]);
  });

  it("may have 100,000 rows", () => {
    const rows = Array.from({ length: 100_000 }, (_, row) => ({ id: `R-${row}`, kg: row + 0.5 }));
    expect(checkGrounding("Of 100,000 rows, R-777 weighs 777.5 kg.", [rows]).findings).toEqual([]);
    expect(checkGrounding("R-777 weighs 778.5 kg.", [rows]).findings).toMatchObject([
      { data: { reason: "misattributed" } },
    ]);
  });

  it("may use __proto__ as a key", () => {
    const [figure] = traceFigures("The constructor has 7 parts.", ['{"__proto__":{"constructor":7}}']);
    expect(figure.support).toEqual({ path: [0, "__proto__", "constructor"] });
  });

  it("fails closed when reading the evidence throws", () => {
    const evidence = Object.defineProperty({}, "price", { enumerable: true, get: () => JSON.parse("{") });
    expect(rulesOf(checkGrounding("It is $5.", [evidence]))).toEqual(["rule_failed"]);
  });
});
