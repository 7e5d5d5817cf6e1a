// Times a cold check of catalogs of 10,000 samples, each with a lookup value of its own, against a floor:
// JSON.parse and `match(/\w+|\S/g)` on the same file. Build first, then run `node bench/tool-catalog.mjs`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { absent, checkSemantics, coverage, semantic } from "../packages/overclaim/dist/index.js";

const SAMPLES = 10_000;
const ROUNDS = 9;
const TARGET = 1.5;

const provenance = { measuredAt: "2026-03-02T06:00:00Z", source: "the order export" };
const among = { argument: "order_id", count: 812, ...provenance };

/** One sample in ten overclaims. */
const absence = (id, index) =>
  absent({
    what: id,
    among,
    tryInstead: index % 10 === 0 ? `${id} is probably a typo.` : `Look for ${id} in the archive.`,
  });
const ledger = (id) => coverage([{ id, total: 12.5 }], { checked: ["open orders"], notChecked: ["the archive"] });
const envelope = (id) => semantic({ facts: [{ entity: id, total: 12.5 }], provenance });
const refusal = (id, index) => ({
  text: index % 10 === 0 ? `Order ${id} does not exist.` : `Order ${id} was not looked up: the export is locked.`,
  argument: "order_id",
  value: id,
});

const samples = (make) => Array.from({ length: SAMPLES }, (_, index) => make(`ORD-${100_000 + index}`, index));

const CATALOGS = {
  absences: () => ({ results: samples(absence) }),
  "mixed results": () => ({ results: samples((id, index) => [absence, ledger, envelope][index % 3](id, index)) }),
  refusals: () => ({ results: [], refusals: samples(refusal) }),
};

const JOBS = {
  floor: (text) => JSON.parse(text).length + text.match(/\w+|\S/g).length,
  check: (text) => checkSemantics(JSON.parse(text), { rules: ["overclaim"] }).findings.length,
};

/** Runs one job once, in a process that has run nothing else. */
function timeHere(job, file) {
  const text = readFileSync(file, "utf8");
  const start = performance.now();
  const count = JOBS[job](text);
  console.log(JSON.stringify({ ms: performance.now() - start, count }));
}

function compare(name, file) {
  const time = (job) => JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), job, file]));
  const rounds = Array.from({ length: ROUNDS }, () => ({ floor: time("floor"), check: time("check") }));
  const median = (job) => rounds.map((round) => round[job].ms).sort((a, b) => a - b)[ROUNDS >> 1];
  return {
    catalog: name,
    findings: rounds[0].check.count,
    "floor (ms)": Math.round(median("floor")),
    "parse and check (ms)": Math.round(median("check")),
    ratio: Number((median("check") / median("floor")).toFixed(2)),
  };
}

function main() {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-bench-"));
  try {
    const rows = Object.entries(CATALOGS).map(([name, make]) => {
      const file = join(folder, "catalog.json");
      writeFileSync(file, JSON.stringify([{ name: "get_order", ...make() }]));
      return compare(name, file);
    });
    console.table(rows);
    console.log(`Medians of ${ROUNDS} cold runs. The target for a catalog of results is a ratio of at most ${TARGET}.`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (process.argv.length > 2) timeHere(process.argv[2], process.argv[3]);
else main();
