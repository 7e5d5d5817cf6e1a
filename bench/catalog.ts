import { writeFileSync } from "node:fs";
import { builtUrl, gates, medianOf, node, report, rounded, stopwatch, withScratchFile } from "./support/measure";

const SAMPLES = 10_000;
const ROUNDS = 9;
const { absent, coverage, semantic } = gates.overclaim;

const provenance = { measuredAt: "2026-03-02T06:00:00Z", source: "the order export" };
const among = { argument: "order_id", count: 812, ...provenance };

/** One sample in ten overclaims. */
const absence = (id: string, index: number) =>
  absent({
    what: id,
    among,
    tryInstead: index % 10 === 0 ? `${id} is probably a typo.` : `Look for ${id} in the archive.`,
  });
const ledger = (id: string) =>
  coverage([{ id, total: 12.5 }], { checked: ["open orders"], notChecked: ["the archive"] });
const envelope = (id: string) => semantic({ facts: [{ entity: id, total: 12.5 }], provenance });
const refusal = (id: string, index: number) => ({
  text: index % 10 === 0 ? `Order ${id} does not exist.` : `Order ${id} was not looked up: the export is locked.`,
  argument: "order_id",
  value: id,
});

const samples = (make: (id: string, index: number) => unknown) =>
  Array.from({ length: SAMPLES }, (_, index) => make(`ORD-${100_000 + index}`, index));

const CATALOGS = {
  absences: () => ({ results: samples(absence) }),
  "mixed results": () => ({
    results: samples((id: string, index: number) => [absence, ledger, envelope][index % 3]?.(id, index)),
  }),
  refusals: () => ({ results: [], refusals: samples(refusal) }),
};

const FLOOR = String.raw`JSON.parse(text); text.match(/\w+|\S/g)`;
const CHECK = `checkSemantics(JSON.parse(text), { rules: ["overclaim"] })`;

/** Runs a job once, in a process that has run nothing else. */
function coldTime(job: string, file: string): number {
  const script = `import { readFileSync } from "node:fs";
    import { checkSemantics } from "${builtUrl("overclaim")}";
    const text = readFileSync(process.argv[1], "utf8");
    const elapsed = (${stopwatch})();
    ${job};
    console.log(String(elapsed()));`;
  return Number(node(["--input-type=module", "-e", script, file]));
}

export function benchCatalog(): Promise<void> {
  return withScratchFile("catalog.json", async (file) => {
    const rows = [];
    for (const [catalog, make] of Object.entries(CATALOGS)) {
      writeFileSync(file, JSON.stringify([{ name: "get_order", ...make() }]));
      const [base = 0, own = 0] = await medianOf(ROUNDS, [() => coldTime(FLOOR, file), () => coldTime(CHECK, file)]);
      rows.push({ catalog, ms: rounded(own), "× floor": rounded(own / base) });
    }
    report("10,000 samples with distinct lookup values, cold, parsing included. The target for results is 1.5.", rows);
  });
}
