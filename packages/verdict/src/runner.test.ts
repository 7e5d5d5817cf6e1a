import { describe, expect, it } from "vitest";
import { FAIL_CLOSED_RULES } from "./fail-closed";
import { ConfigError, createRunner, defineRule, failClosed, nearestName, refuse } from "./index";

const rule = (id, check, extra = {}) =>
  defineRule({ id, gate: "demo", severity: "error", summary: "A demo.", check, ...extra });
const noPrices = rule("no_prices", function* (text) {
  const start = text.indexOf("$");
  if (start >= 0) yield { message: "A price.", span: { start, end: start + 1, kind: "token" }, data: { start } };
});

describe("createRunner", () => {
  it("stamps the id and severity on each report, and keeps only the offsets of a span", () => {
    expect(createRunner("demo", [noPrices])("a $")).toStrictEqual({
      ok: false,
      findings: [
        { rule: "no_prices", severity: "error", message: "A price.", span: { start: 2, end: 3 }, data: { start: 2 } },
      ],
    });
  });

  it("applies severities", () => {
    const run = (setting) => createRunner("demo", [noPrices], { severities: { no_prices: setting } })("$");
    expect(run("warning")).toMatchObject({ ok: true, findings: [{ severity: "warning" }] });
    expect(run("off")).toEqual({ ok: true, findings: [] });
  });

  it("runs only the custom rules of its own gate", () => {
    const rules = [noPrices, { ...noPrices, id: "elsewhere", gate: "other" }];
    expect(createRunner("demo", [], { rules })("$").findings.map((f) => f.rule)).toEqual(["no_prices"]);
  });

  it("fails closed on a rule that throws, even a warning, and still runs the rest", () => {
    const broken = rule("broken", () => JSON.parse("{"), { severity: "warning" });
    const { ok, findings } = createRunner("demo", [broken, noPrices])("$");
    expect(ok).toBe(false);
    expect(findings.map((f) => f.rule)).toEqual(["rule_failed", "no_prices"]);
    expect(findings[0].message).toContain('Rule "broken"');
  });

  it("caps a flood of doubts without losing the error behind it", () => {
    const flood = rule("flood", function* () {
      for (let i = 0; i < 2000; i++) yield { message: "Perhaps.", severity: "warning" };
      yield { message: "Certainly." };
    });
    const { ok, findings } = createRunner("demo", [flood])("");
    expect([ok, findings.length]).toEqual([false, 501]);
  });

  it.each([
    [{ severities: { no_price: "off" } }, 'Did you mean "no_prices"?'],
    [{ severities: { no_prices: "warn" } }, '"error", "warning" or "off"'],
    ...FAIL_CLOSED_RULES.map(({ id }) => [{ severities: { [id]: "off" } }, "stays an error"]),
    [{ severities: [] }, "must map rule ids"],
    [{ rules: [noPrices] }, "Two demo rules"],
    [{ rules: noPrices }, "must be an array"],
    [{ rules: [null] }, "needs an `id`"],
    [{ rules: [{ ...noPrices, id: "mine", check: undefined }] }, "`check` function"],
  ])("rejects the options %j", (options, fix) => {
    expect(() => createRunner("demo", [noPrices], options)).toThrow(ConfigError);
    expect(() => createRunner("demo", [noPrices], options)).toThrow(fix);
  });

  it("leaves the ids of other gates alone", () => {
    expect(createRunner("demo", [noPrices], { severities: { ungrounded_quote: "off" } })("$").ok).toBe(false);
  });
});

it("refuses unreadable input and work that throws", () => {
  expect(refuse("input_too_large", "Too long.", ["text"])).toEqual({
    ok: false,
    findings: [{ rule: "input_too_large", severity: "error", message: "Too long.", path: ["text"] }],
  });
  expect(failClosed("demo", () => JSON.parse("{"))).toMatchObject({ ok: false, findings: [{ rule: "rule_failed" }] });
});

it.each([
  ["locael", "locale"],
  ["max_warnings", "maxWarnings"],
  ["unit", "units"],
  ["rules", undefined],
])("finds the name nearest to %s", (typed, nearest) => {
  expect(nearestName(typed, ["locale", "maxWarnings", "units"])).toBe(nearest);
});

describe("a rule with kinds", () => {
  const report = (kind, severity) => ({ message: kind, severity, data: { kind } });
  const figures = rule("figures", (reports) => reports, { kinds: ["money", "date"] });
  const run = (severities, reports) => createRunner("demo", [figures], { severities })(reports);

  it("drops only the kind that is off", () => {
    expect(run({ "figures:date": "off" }, [report("date"), report("money")]).findings).toMatchObject([
      { message: "money" },
    ]);
  });

  it("names the kinds when given another", () => {
    expect(() => run({ "figures:time": "off" }, [])).toThrow("Its kinds are money, date.");
  });

  it("reports an error that comes after a flood of warnings", () => {
    expect(run({ "figures:date": "warning" }, [...Array(600).fill(report("date")), report("money")]).ok).toBe(false);
    expect(run({}, [...Array(600).fill(report("date", "warning")), report("money")]).ok).toBe(false);
  });
});

it.each([{ id: "no prices" }, { gate: "" }, { severity: "fatal" }, { summary: 7 }])(
  "rejects a rule with %j",
  (extra) => {
    expect(() => rule("no_prices", () => [], extra)).toThrow(ConfigError);
  },
);
