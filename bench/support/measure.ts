import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
  const blind = readdirSync(new URL("blind/", folder)).filter((file) => file.startsWith(`${set}-`));
  const files = [`${set}.jsonl`, ...blind.map((file) => `blind/${file}`)];
  return files.flatMap((file) => readFileSync(new URL(file, folder), "utf8").trim().split("\n"));
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export async function milliseconds(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** The median time of each job. They take turns, so that a busy moment weighs on all of them alike. */
export async function race(jobs: readonly (() => unknown)[], rounds: number): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) times[index]?.push(await milliseconds(job));
  }
  return times.map((own) => percentile(own, 0.5));
}

/** Runs Node, and throws unless it exits with one of `statuses`. */
export function node(args: readonly string[], statuses = [0]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status === null || !statuses.includes(status))
    throw new Error(`node ${args.join(" ")} failed:\n${stderr.slice(-2000)}`);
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
