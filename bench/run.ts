// `npm run bench` runs every benchmark, and `npm run bench -- log latency` only those named.
import { fileURLToPath } from "node:url";
import { benchGates, benchPeers } from "./gates";
import { benchHostile, benchScaling } from "./growth";
import { benchLatency } from "./latency";
import { benchLog, benchStartUp } from "./processes";
import { node } from "./support/measure";

const script = (file: string) => () =>
  console.log(`\n${node([fileURLToPath(new URL(file, import.meta.url))], [0, 1])}`);

const BENCHMARKS: Record<string, () => unknown> = {
  gates: benchGates,
  peers: benchPeers,
  latency: benchLatency,
  log: benchLog,
  catalog: script("tool-catalog.mjs"),
  scaling: benchScaling,
  hostile: benchHostile,
  "start-up": benchStartUp,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}
for (const name of names) await BENCHMARKS[name]?.();
