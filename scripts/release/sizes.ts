// Bundles each gate's check function from the built packages, as a user's bundler would, and holds its size.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./packages";

/** In KB. A gate that misses its `target` is held to a `limit` just above its size, so that it grows no further. */
const GATES: { gate: string; imported: string; target: number; limit?: number; lexicon?: true }[] = [
  { gate: "overclaim", imported: "checkSemantics", target: 40, limit: 48 },
  { gate: "grounding", imported: "checkGrounding", target: 40, limit: 129 },
  { gate: "reply", imported: "checkReply", target: 140, limit: 202 },
  { gate: "ai-sdk", imported: "claimgate", target: 140, limit: 211 },
  { gate: "intent", imported: "checkIntent", target: 110, lexicon: true },
  { gate: "realizer", imported: "checkEnglish", target: 110, lexicon: true },
  { gate: "contracts", imported: "checkAnswer", target: 190, lexicon: true },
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
for (const { gate, imported, target, limit = target, lexicon = false } of GATES) {
  const code = await bundle(gate, imported);
  const size = gzipSync(code, { level: 9 }).length / 1000;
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
