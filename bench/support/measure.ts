import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/claimgate.js", import.meta.url));

export const builtUrl = (name: string): string => new URL(`../../packages/${name}/dist/index.js`, import.meta.url).href;

/** The built packages, typed by their source. A loader's transform of the source would distort the times. */
export const gates = {
  text: (await import(builtUrl("text"))) as typeof import("@claimgate/text"),
  grounding: (await import(builtUrl("grounding"))) as typeof import("@claimgate/grounding"),
  contracts: (await import(builtUrl("contracts"))) as typeof import("@claimgate/contracts"),
  reply: (await import(builtUrl("reply"))) as typeof import("@claimgate/reply"),
  overclaim: (await import(builtUrl("overclaim"))) as typeof import("@claimgate/overclaim"),
  intent: (await import(builtUrl("intent"))) as typeof import("@claimgate/intent"),
  realizer: (await import(builtUrl("realizer"))) as typeof import("@claimgate/realizer"),
};

/** The least that any checker of a JSON line must do. */
export const floor = (line: string): unknown => [JSON.parse(line), line.match(/\w+|\S/g)];

/** The lines of a set's case files. */
export function caseLines(set: string): string[] {
  const folder = new URL("../../cases/", import.meta.url);
  const rounds = readdirSync(new URL("regression/", folder)).filter((file) => file.startsWith(`${set}-`));
  const files = [`${set}.jsonl`, ...rounds.map((file) => `regression/${file}`)];
  return files.flatMap((file) => readFileSync(new URL(file, folder), "utf8").trim().split("\n"));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

/**
 * Returns a function that gives the milliseconds since this call. On a busy machine the clock also counts the wait
 * for a core, so the processor time of all threads is given when it is less.
 */
export function stopwatch(): () => number {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  return () => {
    const clock = performance.now() - start;
    const { user, system } = process.cpuUsage(usage);
    return Math.min(clock, (user + system) / 1000);
  };
}

export async function milliseconds(job: () => unknown): Promise<number> {
  const elapsed = stopwatch();
  await job();
  return elapsed();
}

/** The median of each measurement. They take turns, so that a busy moment weighs on all of them alike. */
export async function medianOf(
  rounds: number,
  measures: readonly (() => number | Promise<number>)[],
): Promise<number[]> {
  const results = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) results[index]?.push(await measure());
  }
  return results.map((values) => percentile(values, 0.5));
}

/** The median time of each job. */
export function race(jobs: readonly (() => unknown)[], rounds: number): Promise<number[]> {
  return medianOf(
    rounds,
    jobs.map((job) => () => milliseconds(job)),
  );
}

/** Runs Node, and throws if it fails. */
export function node(args: readonly string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr.slice(-2000)}`);
  return stdout;
}

export async function withScratchFile(name: string, use: (file: string) => unknown): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "claimgate-bench-"));
  try {
    await use(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function report(title: string, rows: readonly object[]): void {
  console.log(`\n${title}`);
  console.table(rows);
}
