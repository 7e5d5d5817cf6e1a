// The other files here are the first release's: its exports, its rule ids, its READMEs' examples and a configuration.
// Its baseline and its database are tested beside the code that reads them, in each `upgrade.test.ts`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, it } from "vitest";
import { entryPoints, published, root } from "../../scripts/release/packages";
import { examplesIn } from "../support/readme";
import released from "./exports.json";
import rules from "./rules.json";

const here = fileURLToPath(new URL(".", import.meta.url));
const node = (args, options) => execFileSync(process.execPath, args, { encoding: "utf8", cwd: root, ...options });
const claimgate = (args, input?) => node(["apps/cli/dist/claimgate.js", ...args], { input });

it("still has every function and type", () => {
  const entries = published().flatMap(entryPoints);
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { module: ts.ModuleKind.NodeNext, types: [], noLib: true },
  );
  const checker = program.getTypeChecker();
  for (const [specifier, names] of Object.entries(released)) {
    const file = program.getSourceFile(entries.find((entry) => entry.specifier === specifier).types);
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(file)).map(({ name }) => name);
    expect(
      names.split(" ").filter((name) => !exported.includes(name)),
      specifier,
    ).toEqual([]);
  }
});

it("still has every rule", () => {
  const listed = new Set(claimgate(["rules"]).split(/\s+/));
  expect(rules.filter((id) => !listed.has(id))).toEqual([]);
});

const examples = readdirSync(here)
  .filter((file) => file.endsWith(".md"))
  .flatMap((file) =>
    examplesIn(readFileSync(here + file, "utf8")).map((example) => ({ name: file.slice(0, -3), ...example })),
  );

it.each(examples)("still runs an example of $name", ({ name, code, promised }) => {
  const cwd = `${root}${name === "cli" ? "apps" : "packages"}/${name}`;
  expect(node(["--input-type=module"], { cwd, input: code }).trimEnd().split("\n")).toEqual(promised);
});

it("still obeys the configuration", () => {
  const input = { text: "A Fortune 500 firm took 96 crates on 03/04/2026.", evidence: ["2 pallets on 3 April 2026"] };
  const args = ["check", "-", "--format", "jsonl", "--config", `${here}claimgate.config.json`];
  expect(JSON.parse(claimgate(args, JSON.stringify({ gate: "grounding", input })))).toMatchObject({
    ok: true,
    findings: [],
  });
});
