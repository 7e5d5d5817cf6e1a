import { readFileSync } from "node:fs";
import * as builders from "@claimgate/overclaim/builders";
import { expect, it } from "vitest";
import { claimgate, inFolder } from "../../test/support";

const page = readFileSync(new URL("../../../../docs/tool-results.md", import.meta.url), "utf8");
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];
const check = (entry, ...flags) =>
  claimgate(["tools", "-", "--strict", ...flags], { stdin: JSON.stringify([{ name: "get_order", ...entry }]) });

it("shows the real report", async () => {
  inFolder({ "catalog.json": block("json") });
  const { stdout } = await claimgate(["tools", "catalog.json", "--strict"]);
  expect(block("console")).toBe(`$ claimgate tools catalog.json --strict\n${stdout}`);
});

it("shows a tool whose every branch passes", async () => {
  const source = block("js").split("\nexport ")[1];
  const getOrder = new Function("{ absent, coverage }", `return ${source}`)(builders);
  const nightly = { orders: new Map([["A2", { total: 5 }]]), takenAt: "2026-03-02T06:00:00Z" };
  const entry = {
    results: [getOrder("A1", nightly), getOrder("A2", nightly)],
    refusals: [getOrder("A1", { locked: true })],
  };
  expect((await check(entry, "--rules=overclaim", "--wide")).stdout).toBe(
    "Checked 1 tool and 2 results: no findings.\n",
  );
});

it("shows what each reading makes of a refusal", async () => {
  const rows = [...page.matchAll(/^\| (.*) \| (finding|passes) \| (finding|passes) \|$/gm)].map((row) => row.slice(1));
  const outcome = async (text, ...flags) =>
    ["passes", "finding"][(await check({ results: [], refusals: [text] }, ...flags)).code];
  expect(rows).not.toEqual([]);
  for (const row of rows) expect([row[0], await outcome(row[0]), await outcome(row[0], "--wide")]).toEqual(row);
});
