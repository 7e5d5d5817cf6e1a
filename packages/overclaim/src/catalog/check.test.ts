import { ConfigError, defineRule } from "@claimgate/verdict";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { absent, coverage } from "../builders";
import { readToolResult } from "../readers";
import { CatalogError, checkSemantics, checkTools } from "./index";

const among = { argument: "id", source: "the export", measuredAt: "today", count: 0 };
const typo = absent({ what: "A1", among, tryInstead: "A1 is a typo." });
const entry = (fields) => ({ name: "get_order", results: [], ...fields });
const nested = (wrap, seed) => Array.from({ length: 200_000 }).reduce((inner) => wrap(inner), seed);

describe("checkTools", () => {
  it("gives paths and spans into the catalog as it was written", () => {
    expect(checkTools({ tools: [{ name: "get_order", result: coverage(typo, { checked: ["today"] }) }] })).toEqual({
      ok: true,
      findings: [
        {
          rule: "absence-asserts-wrongness",
          severity: "warning",
          message: expect.stringContaining('"typo"'),
          path: ["tools", 0, "result", "result", "try_instead"],
          span: { start: 8, end: 12 },
          data: { tool: "get_order", field: "try_instead", resultIndex: 0 },
        },
      ],
    });
  });

  it("takes severities, phrases and rules of a team's own", () => {
    const noBlanks = defineRule({
      id: "no_blanks",
      gate: "tools",
      severity: "warning",
      summary: "A result is not blank.",
      check: ({ kind, value }) => (kind === "result" && value === "" ? [{ message: "Say something." }] : []),
    });
    const { findings } = checkTools([entry({ results: [typo, ""], refusals: ["'A1' is M.I.A", "'A1' is MxIxA"] })], {
      rules: ["overclaim", noBlanks],
      severities: { "absence-asserts-wrongness": "off" },
      phrases: { nonExistence: ["is m.i.a"] },
    });
    expect(findings).toMatchObject([
      { rule: "refusal-asserts-absence", severity: "error", data: { field: "refusals[0]" } },
      { rule: "no_blanks", path: [0, "results", 1], data: { tool: "get_order", resultIndex: 1 } },
    ]);
  });

  it.each([
    { rules: ["other"] },
    { rules: "overclaim" },
    { strict: "yes" },
    { stict: true },
    { phrases: { wrongness: "x" } },
  ])("throws on the options %j", (options) => expect(() => checkTools([], options)).toThrow(ConfigError));
});

it.each([
  [null, []],
  [[7], [0]],
  [[entry({ name: " " })], [0, "name"]],
  [[entry({ resultClass: "list" })], [0, "resultClass"]],
  [[entry({ results: undefined })], [0, "results"]],
  [[entry({ refusals: "no" })], [0, "refusals"]],
  [[entry({ projections: [{ before: 1 }] })], [0, "projections", 0]],
  [[entry({ search: { source: { said: [] }, subject: {}, arguments: [] } })], [0, "search", "subject", "said"]],
])("refuses the catalog %j", (catalog, path) => {
  expect(() => checkSemantics(catalog)).toThrow(CatalogError);
  expect(checkTools(catalog)).toMatchObject({ ok: false, findings: [{ rule: "input_invalid", path }] });
});

describe("any sample at all", () => {
  function codesOn(sample, options) {
    const samples = { results: [sample], refusals: [sample], projections: [{ before: sample, after: sample }] };
    const { findings } = checkSemantics([entry({ resultClass: "inventory", ...samples })], options);
    readToolResult(sample);
    return findings.map(({ code }) => code);
  }

  it("is read to a depth of 200,000", () => {
    expect(codesOn(nested((inner) => [inner], "'A1' does not exist"))).toContain("refusal-asserts-absence");
    expect(codesOn(nested((result) => ({ af_coverage: {}, result }), typo))).toContain("absence-asserts-wrongness");
    const hints = nested((more) => ({ more, text: "A1 is a typo" }), null);
    expect(codesOn({ ...typo, hints })).toContain("absence-asserts-wrongness");
  });

  const cycle = { text: "'A1' does not exist" };
  cycle.self = cycle;
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  const trap = () => {
    throw new Error("called");
  };
  const throwing = Object.defineProperty({ toJSON: trap }, "what", { get: trap, enumerable: true });
  const hostile = new Proxy({}, { ownKeys: trap, getOwnPropertyDescriptor: trap, getPrototypeOf: trap, get: trap });
  const ODD = [cycle, proxy, throwing, hostile, 1n, Symbol("s"), null, undefined, trap, new Array(2 ** 32 - 1)];
  const KEYS = `checked not_checked looked_for result af_coverage series facts grain provenance period coverage clarify
    not_covered content structuredContent effects status text value what why facet authoritative _meta __proto__`;

  it("breaks no rule", () => {
    const marks = fc.constantFrom(
      {},
      typo,
      { af_semantics: true },
      { af_coverage: {} },
      { content: [], isError: true },
    );
    const keys = fc.constantFrom(...KEYS.split(/\s+/));
    const { plan } = fc.letrec((tie) => ({
      plan: fc.oneof(
        { maxDepth: 3 },
        fc.record({ odd: fc.nat(ODD.length - 1) }),
        fc.jsonValue({ maxDepth: 1 }),
        fc.array(tie("plan"), { maxLength: 2 }),
        tie("shape"),
      ),
      shape: fc
        .tuple(marks, fc.dictionary(keys, tie("plan"), { maxKeys: 4 }))
        .map(([mark, fields]) => ({ ...mark, ...fields })),
    }));
    // The odd values go in last, since fast-check itself cannot hold them.
    const sampleOf = (planned) =>
      JSON.parse(JSON.stringify(planned), (_, value) => (value?.odd in ODD ? ODD[value.odd] : value));
    const holds = (planned, wideReading) =>
      !codesOn(sampleOf(planned), { rules: ["overclaim"], wideReading }).includes("rule_failed");
    fc.assert(fc.property(plan, fc.boolean(), holds), { seed: 1, numRuns: 1500 });
  });
});
