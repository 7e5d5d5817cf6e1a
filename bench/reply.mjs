// Times `checkConversation` on real conversations against a floor: JSON.parse of each line and `match(/\w+|\S/g)`.
// Each copy of the log has other digits, so that only its system prompt can be cached. Build first, then run
// `node bench/reply.mjs`. It needs ../shared/data/tau-bench.
import { existsSync, readFileSync } from "node:fs";
import { checkConversation } from "../packages/reply/dist/index.js";

const COPIES = 10;
const ROUNDS = 5;
const TARGET = 6;

const file = new URL("../../shared/data/tau-bench/airline-gpt-4o.jsonl", import.meta.url);
if (!existsSync(file)) {
  console.warn("Skipping: tau-bench is not in ../shared/data.");
  process.exit(0);
}

const lines = readFileSync(file, "utf8").trim().split("\n");
/** Renames flights, users and payment methods. */
const renumbered = (line, copy) => line.replace(/(?<=HAT|[a-z]_)\d{3,}/g, (digits) => `${copy}${digits}`);

const JOBS = {
  floor: (line) => JSON.parse(line).messages.length + line.match(/\w+|\S/g).length,
  check: (line) => checkConversation(JSON.parse(line).messages).length,
};

function cpuTime(job, log) {
  const start = process.cpuUsage();
  for (const line of log) job(line);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const rounds = Array.from({ length: ROUNDS }, (_, round) => {
  const log = Array.from({ length: COPIES }, (_, copy) =>
    lines.map((line) => renumbered(line, round * COPIES + copy + 1)),
  ).flat();
  return { floor: cpuTime(JOBS.floor, log), check: cpuTime(JOBS.check, log) };
});
const median = (job) => rounds.map((round) => round[job]).sort((a, b) => a - b)[ROUNDS >> 1];
console.table([
  {
    "floor (ms)": Math.round(median("floor")),
    "check (ms)": Math.round(median("check")),
    ratio: Number((median("check") / median("floor")).toFixed(1)),
    target: TARGET,
  },
]);
