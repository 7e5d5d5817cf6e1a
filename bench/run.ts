import { benchCatalog } from "./catalog";
import { benchGates, benchPeers } from "./gates";
import { benchHostile, benchScaling } from "./growth";
import { benchLatency } from "./latency";
import { benchLog, benchLogMemory } from "./log";
import { benchRealReplies } from "./real-replies";
import { benchStartUp } from "./start-up";

const BENCHMARKS: Record<string, () => unknown> = {
  gates: benchGates,
  peers: benchPeers,
  latency: benchLatency,
  log: benchLog,
  "log-memory": benchLogMemory,
  catalog: benchCatalog,
  "real-replies": benchRealReplies,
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
