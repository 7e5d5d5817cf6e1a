import { describe, expect, it } from "vitest";
import { absent, coverage, DeclarationError, semantic } from "./index";

const note = expect.any(String);
const provenance = { measuredAt: "2026-03-02T06:00:00Z", source: "the feed" };
const among = { argument: "sku", source: "the price list", measuredAt: "2026-03-02T06:00:00Z", count: 2 };
const day = { from: "2026-03-01T00:00Z", to: "2026-03-02T00:00Z" };
const facts = [{ entity: "dock 7" }];
const series = [{ t: 1, entity: "pier", metric: "rain", value: null }];

function fieldRefused(build) {
  try {
    return build();
  } catch (error) {
    expect(error).toBeInstanceOf(DeclarationError);
    expect(error.message).toContain(error.field);
    return error.field;
  }
}

describe("absent", () => {
  it("writes the wire spelling, trimmed and without empty lists", () => {
    const result = absent({
      what: " order A1 ",
      checked: [" open orders "],
      notChecked: [],
      cannotCover: [{ what: "paper orders", why: " never scanned ", short: "paper", kind: "existence" }],
      provenance: { ...provenance, ageSeconds: 0 },
      period: { queried: day, held: "unknown", readAt: null },
      paging: { next: null },
      tryInstead: " Ask the depot. ",
      tryInsteadTool: { tool: "search_archive" },
    });
    expect(result).toStrictEqual({
      af_absent: true,
      outcome: "nothing_found",
      looked_for: "order A1",
      checked: [{ what: "open orders" }],
      cannot_cover: [{ what: "paper orders", why: "never scanned", short: "paper", kind: "existence" }],
      provenance: { measured_at: provenance.measuredAt, source: "the feed", age_seconds: 0 },
      period: { queried: day, held: "unknown", read_at: null },
      paging: { next: null },
      retry_returns_the_same: true,
      try_instead: "Ask the depot.",
      try_instead_tool: { tool: "search_archive" },
      note,
    });
  });

  it("puts the names facet and its gaps first, and never writes the names", () => {
    const result = absent({
      what: "X-9",
      checked: ["the cache"],
      notChecked: ["drafts"],
      among: { ...among, names: ["X-1", "X-2"], partial: true },
    });
    expect(result.checked).toMatchObject([
      { facet: "names", argument: "sku", count: 2, from: "result", why: expect.stringContaining("2026-03-02") },
      { what: "the cache" },
    ]);
    expect(result.not_checked).toEqual([
      { what: "names outside the price list", kind: "scope", relevance: "bears", bears: "source" },
      { what: note, kind: "scope", relevance: "bears", bears: "completeness" },
      { what: "drafts" },
    ]);
    expect(result.provenance).toEqual({ measured_at: among.measuredAt, source: "the price list" });
    expect(JSON.stringify(result)).not.toContain("X-1");
  });

  it("lifts only the first gap for an authoritative list", () => {
    const build = (partial) =>
      absent({ what: "X-9", among: { ...among, partial, authoritative: { why: "one list" } } });
    expect(build(false)).not.toHaveProperty("not_checked");
    expect(build(true).not_checked).toMatchObject([{ bears: "completeness" }]);
  });

  it.each([7, null, " "])("drops %j as advice", (tryInstead) => {
    expect(absent({ what: "A1", checked: "declared", tryInstead })).not.toHaveProperty("try_instead");
  });

  it("suggests the camelCase spelling", () => {
    expect(() => absent({ what: "A1", not_checked: [] })).toThrow("Write `notChecked`");
    expect(() => absent({ what: "A1", checked: ["x"], provenance: { measured_at: "now" } })).toThrow("`measuredAt`");
  });

  it.each([
    ["what", { what: " " }],
    ["checked", { checked: [] }],
    ["checked", { checked: "orders" }],
    ["checked", { checked: "declared", among }],
    ["checked[0]", { checked: [null] }],
    ["checked[0].kind", { checked: [{ what: "x", kind: "scope" }] }],
    ["notChecked[0].kind", { notChecked: [{ what: "x", kind: "other" }] }],
    ["notChecked[0].why", { notChecked: [{ what: "x", why: "" }] }],
    ["cannotCover[0].why", { cannotCover: ["x"] }],
    ["checked[0].short", { checked: [{ what: "x", short: "xx" }] }],
    ["checked[0].short", { checked: [{ what: "x".repeat(99), short: "x".repeat(81) }] }],
    ["checked[0].short", { checked: [{ what: "orders", short: "a\u200bb" }] }],
    ["provenance", { provenance, among }],
    ["provenance.ageSeconds", { provenance: { ...provenance, ageSeconds: -1 } }],
    ["period.held", { period: { queried: day, held: { from: day.to, to: day.from } } }],
    ["resolved", { resolved: [] }],
    ["paging.next", { paging: {} }],
    ["tryInstead", { tryInstead: { tool: "x" } }],
    ["tryInsteadTool", { tryInsteadTool: [{ tool: "x" }] }],
    ["among.source", { among: { ...among, source: "a\nb" } }],
    ["among.count", { among: { ...among, count: 1.5 } }],
    ["among.names", { among: { ...among, names: ["one"] } }],
    ["among.partial", { among: { ...among, partial: "yes" } }],
    ["among.authoritative", { among: { ...among, authoritative: true } }],
  ])("refuses a bad %s", (field, change) => {
    expect(fieldRefused(() => absent({ what: "A1", checked: ["orders"], ...change }))).toBe(field);
  });
});

describe("coverage", () => {
  it("wraps a result, and keeps its key through JSON", () => {
    expect(coverage(undefined, { checked: ["north"], inProgress: [{ what: "south", count: 3 }] })).toStrictEqual({
      af_coverage: { checked: [{ what: "north" }], in_progress: [{ what: "south", count: 3 }], note },
      result: null,
    });
  });

  it("needs some limit, and what was checked beside work in progress", () => {
    expect(coverage(1, { period: { queried: day, held: day } }).result).toBe(1);
    expect(coverage(1, { checked: "declared" }).af_coverage.checked).toBe("declared");
    expect(() => coverage(1, { checked: [] })).toThrow("needs an item");
    expect(fieldRefused(() => coverage(1, { notChecked: ["x"], inProgress: ["y"] }))).toBe("inProgress");
  });
});

describe("semantic", () => {
  it("derives not_covered", () => {
    const result = semantic({
      series,
      grain: { aggregation: "sum", isCounter: false },
      provenance,
      coverage: { notChecked: ["the harbour"], cannotCover: [{ what: "the campus", why: "no gauge" }] },
      render: { default: "chart", chartHint: "bars" },
    });
    expect(result).toMatchObject({
      af_semantics: true,
      grain: { aggregation: "sum", is_counter: false },
      not_covered: ["the harbour", "the campus — no gauge"],
      render: { default: "chart", chart_hint: "bars" },
    });
  });

  it.each([
    ["", { provenance }],
    ["facts", { facts: [], provenance }],
    ["facts[0].entity", { facts: [{}], provenance }],
    ["provenance", { facts }],
    ["grain", { series, provenance }],
    ["grain.isCounter", { series, provenance, grain: { aggregation: "hourly_totals" } }],
    ["coverage", { facts, provenance, coverage: { checked: [] } }],
    ["notCovered", { facts, provenance, notCovered: ["x"] }],
    ["clarify.candidates", { clarify: { question: "Which?" } }],
  ])("refuses a bad %j", (field, declaration) => {
    expect(fieldRefused(() => semantic(declaration))).toBe(field);
  });
});
