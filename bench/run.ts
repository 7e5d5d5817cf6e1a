import { benchAccuracy } from "./accuracy";
import { SPLITS } from "./accuracy/data";
import { benchCatalog } from "./catalog";
import { benchFirstToken } from "./first-token";
import { benchGates, benchPeers } from "./gates";
import { benchHostile, benchScaling } from "./growth";
import { benchHistory } from "./history";
import { benchLatency } from "./latency";
import { benchLog, benchLogMemory } from "./log";
import { benchProxy } from "./proxy";
import { benchRealReplies } from "./real-replies";
import { benchStartUp } from "./start-up";

const args = process.argv.slice(2);
// A split is named straight after `accuracy`. Anywhere else it is an unknown benchmark.
const splitAt = args.indexOf("accuracy") + 1;
const split = splitAt > 0 ? SPLITS.find((name) => name === args[splitAt]) : undefined;
if (split) args.splice(splitAt, 1);

const BENCHMARKS: Record<string, () => unknown> = {
  gates: benchGates,
  peers: benchPeers,
  latency: benchLatency,
  history: benchHistory,
  "first-token": benchFirstToken,
  log: benchLog,
  "log-memory": benchLogMemory,
  proxy: benchProxy,
  catalog: benchCatalog,
  "real-replies": benchRealReplies,
  accuracy: () => benchAccuracy(split ?? "dev"),
  scaling: benchScaling,
  hostile: benchHostile,
  "start-up": benchStartUp,
};

const names = args.length > 0 ? args : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}
for (const name of names) await BENCHMARKS[name]?.();
