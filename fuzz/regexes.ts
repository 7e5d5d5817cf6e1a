// Checks every regular expression literal in the source for super-linear backtracking.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import ts from "typescript";
import { installOnDemand } from "../scripts/on-demand";

interface Diagnosis {
  status: "safe" | "vulnerable" | "unknown";
  complexity?: { summary: string };
  attack?: { pattern: string };
}
const recheck: { check(source: string, flags: string, options: object): Promise<Diagnosis> } = installOnDemand(
  new URL(".", import.meta.url),
)("recheck");

/** Each literal, with the first place that it stands. */
const literals = new Map<string, string>();
const files = execSync("git ls-files packages/*/src apps/*/src apps/*/page", { encoding: "utf8" }).split("\n");
for (const file of files.filter((name) => /(?<!\.test)\.tsx?$/.test(name))) {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  const visit = (node: ts.Node): void => {
    if (ts.isRegularExpressionLiteral(node) && !literals.has(node.text)) {
      literals.set(node.text, `${file}:${source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1}`);
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
}

let faults = 0;
for (const [literal, place] of literals) {
  const end = literal.lastIndexOf("/");
  const { status, complexity, attack } = await recheck.check(literal.slice(1, end), literal.slice(end + 1), {
    timeout: 60_000,
  });
  if (status === "safe") continue;
  faults++;
  console.log(`${place} ${literal}\n  ${complexity?.summary ?? "not decided"} ${attack?.pattern ?? ""}`);
}
console.log(`${literals.size} regular expressions, ${faults} not shown to be linear.`);
process.exit(faults > 0 ? 1 : 0);
