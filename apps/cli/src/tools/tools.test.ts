import { expect, it } from "vitest";
import { claimgate, inFolder } from "../../test/support";

const CATALOG = `{"tools": [
  {"name": "get_order", "results": [], "refusals": ["Order 'A1' does not exist."]},
  {"name": "list_docks", "resultClass": "inventory",
   "result": [7, 9]}
]}`;
const catalogOf = (entry) => JSON.stringify([{ name: "get_order", results: [], ...entry }]);
const tools = (stdin, ...flags) => claimgate(["tools", "-", ...flags], { stdin });

it("names the tool, the field, and the line and column", async () => {
  inFolder({ "catalog.json": CATALOG });
  const { code, stdout } = await claimgate(["tools", "catalog.json"]);
  expect(code).toBe(1);
  expect(stdout).toContain(
    "catalog.json:2:65  warning  refusal-asserts-absence\n  tool get_order, field refusals[0]\n",
  );
  expect(stdout).toContain(
    "catalog.json:4:14  error  inventory-without-coverage\n  tool list_docks, result 0, field coverage\n",
  );
  expect(stdout).toContain("Checked 2 tools and 1 result: 1 error, 1 warning.");
});

it("prints the report as JSON", async () => {
  expect(JSON.parse((await tools(CATALOG, "--json")).stdout)).toMatchObject({
    ok: false,
    checkedTools: 2,
    checkedResults: 1,
    findings: [
      { tool: "get_order", code: "refusal-asserts-absence", severity: "warning", field: "refusals[0]", line: 2 },
      { tool: "list_docks", resultIndex: 0, line: 4, column: 14 },
    ],
  });
});

it.each([
  [{ refusals: ["'A1' does not exist"] }, [], 0],
  [{ refusals: ["'A1' does not exist"] }, ["--rules=overclaim"], 1],
  [{ refusals: ["Could not find 'A1'"] }, ["--strict"], 0],
  [{ refusals: ["Could not find 'A1'"] }, ["--strict", "--wide"], 1],
  [{ resultClass: "triage" }, ["--rules=overclaim"], 0],
  [{ resultClass: "triage" }, ["--strict"], 1],
])("exits on %j under %j with %i", async (entry, flags, code) => {
  expect((await tools(catalogOf(entry), ...flags)).code).toBe(code);
});

it.each([
  [["a.json", "--loose"], "unknown option"],
  [["a.json", "--rules=overclaim,other"], 'Unknown rule set "other"'],
  [[], "missing required argument"],
  [["a.json", "a.json"], "too many arguments"],
  [["none.json"], "none.json: no such file"],
  [["empty.json"], "empty.json: is empty"],
  [["cut.json"], "cut.json:2:8: is not one JSON value"],
  [["bad.json"], 'bad.json:2:31: The catalog\'s [0].resultClass must be "triage" or "inventory".'],
])("exits 2 on %j", async (args, message) => {
  const bad = '[\n {"name": "a", "resultClass": "list", "results": []}]';
  inFolder({ "a.json": "[]", "empty.json": "", "cut.json": '[\n{"name"', "bad.json": bad });
  expect(await claimgate(["tools", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("takes its options from the configuration too", async () => {
  const config = { strict: true, wideReading: true, severities: { "unsampled-tool-class": "off" } };
  inFolder({ "claimgate.config.json": JSON.stringify(config) });
  expect((await tools(catalogOf({ resultClass: "triage" }))).code).toBe(0);
  expect((await tools(catalogOf({ refusals: ["Could not find 'A1'"] }))).code).toBe(1);
});

it("keeps a tool's name from reaching the terminal as an escape", async () => {
  const { stdout } = await tools(catalogOf({ name: "a\u001b[2J\n::error::b", resultClass: "triage" }));
  expect(stdout).toContain("tool a\\u001b[2J ::error::b,");
});
