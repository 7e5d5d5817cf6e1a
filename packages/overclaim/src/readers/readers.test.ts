import { expect, it } from "vitest";
import { absent, coverage, semantic } from "../builders";
import { absencesIn, isAbsence, isDeclared, isLedger, isNotReadResult, readMcpResult, readToolResult } from "./index";

const absence = absent({ what: "A1", checked: ["open orders"], notChecked: [{ what: "the archive", kind: "scope" }] });
const mcp = (text, more) => ({ content: [{ type: "text", text }], ...more });

it("finds an absence under ledgers, and nowhere else", () => {
  expect(absencesIn(coverage(coverage(absence, { checked: ["a"] }), { checked: ["b"] }))).toEqual([absence]);
  expect(absencesIn({ data: absence })).toEqual([]);
  expect(absencesIn(coverage(absence, { checked: "declared" }))).toEqual([]);
});

it("keeps the declared form apart", () => {
  const forms = [absent({ what: "A1", checked: "declared" }), coverage(1, { checked: "declared" })];
  expect(forms.filter(isDeclared)).toEqual(forms);
  expect(forms.filter((form) => isAbsence(form) || isLedger(form))).toEqual([]);
});

it("takes only an exact effects envelope for a result that read nothing", () => {
  const envelope = { content: "no", effects: [], status: "denied" };
  expect(isNotReadResult(envelope)).toBe(true);
  for (const change of [{ status: "absent" }, { trace: 1 }, { effects: [{ kind: "log" }] }]) {
    expect(isNotReadResult({ ...envelope, ...change })).toBe(false);
  }
});

it("reads MCP results, and leaves other data with a content key alone", () => {
  expect(readMcpResult(mcp("down", { isError: true }))).toMatchObject({ isError: true, texts: ["down"], data: "down" });
  expect(readMcpResult(mcp('{"rows":[]}')).data).toEqual({ rows: [] });
  expect(readMcpResult(mcp("2 rows", { structuredContent: { n: 2 } })).data).toEqual({ n: 2 });
  expect(readMcpResult({ content: [{ type: "image", data: "" }] }).hasMedia).toBe(true);
  for (const data of [{ content: [], totalPages: 0 }, { content: [{ id: 1 }] }, { content: "x" }, null]) {
    expect(readMcpResult(data)).toBeUndefined();
  }
});

it("gathers what every wrapper declares", () => {
  const ledger = coverage(absence, { checked: ["today"], inProgress: ["the import"] });
  expect(readToolResult(JSON.stringify(mcp(JSON.stringify(ledger))))).toEqual({
    data: absence,
    status: "absent",
    lookedFor: "A1",
    checked: [{ what: "today" }, { what: "open orders" }],
    notChecked: [{ what: "the archive", kind: "scope" }],
    cannotCover: [],
    inProgress: [{ what: "the import" }],
    hasNextPage: false,
  });
  const page = semantic({ edges: [{ from: "a", to: "b", kind: "feeds" }], paging: { next: 0 } });
  expect(readToolResult(page)).toMatchObject({ status: undefined, hasNextPage: true });
  expect(readToolResult({ content: absence, effects: [], status: "failure" }).status).toBe("failure");
});

it("ends on a ledger that holds itself", () => {
  const ledger = coverage(null, { checked: ["a"] });
  ledger.result = ledger;
  expect(absencesIn(ledger)).toEqual([]);
  expect(readToolResult(ledger).checked).toEqual([{ what: "a" }]);
});
