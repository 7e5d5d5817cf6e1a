// Bundles each gate's check function from the built packages, as a user's bundler would, and holds its size.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./packages";

const TARGET_KB = { plain: 40, withLexicon: 110 };

/** A gate that misses its target has a `limit`: its size when the limit was set, plus 5%. */
const GATES: { gate: string; imported: string; lexicon?: true; limit?: number }[] = [
  { gate: "overclaim", imported: "checkSemantics" },
  { gate: "grounding", imported: "checkGrounding", limit: 57 },
  { gate: "reply", imported: "checkReply", limit: 106 },
  { gate: "ai-sdk", imported: "claimgate", limit: 110 },
  { gate: "intent", imported: "checkIntent", lexicon: true },
  { gate: "realizer", imported: "checkEnglish", lexicon: true },
  { gate: "contracts", imported: "checkAnswer", lexicon: true, limit: 150 },
];

async function bundle(gate: string, imported: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${imported} } from "@claimgate/${gate}";`, resolveDir: join(root, "packages", gate) },
    bundle: true,
    minify: true,
    format: "esm",
    external: ["zod"],
    // The workspace's tsconfig would lead to the sources, which users do not get.
    tsconfigRaw: {},
    write: false,
    logLevel: "error",
  });
  return outputFiles.map(({ text }) => text).join("");
}

const rows: Record<string, object> = {};
const faults: string[] = [];
for (const { gate, imported, lexicon = false, limit: allowance } of GATES) {
  const code = await bundle(gate, imported);
  const size = gzipSync(code, { level: 9 }).length / 1000;
  const target = lexicon ? TARGET_KB.withLexicon : TARGET_KB.plain;
  const limit = allowance ?? target;
  rows[gate] = { imported, size: Number(size.toFixed(1)), target, limit, "meets target": size <= target };
  if (size > limit) faults.push(`${gate} is ${size} KB, over its limit of ${limit} KB.`);
  if (code.includes("Princeton University") !== lexicon) {
    faults.push(lexicon ? `${gate} has lost WordNet's licence notice.` : `${gate} now bundles the lexicon.`);
  }
}

console.log("Bundle sizes in KB of 1,000 bytes, minified and gzipped, without zod:");
console.table(rows);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
