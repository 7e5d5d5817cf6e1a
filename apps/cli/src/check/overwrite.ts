import { type BigIntStats, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { type Io, UsageError } from "../command";
import { findInputs } from "../input/files";
import { STDIN } from "../input/source";
import { realPathOf } from "./draft-file";
import { checkInputs, type Run } from "./stream";

/** Throws if writing to `output` would destroy a file that the run needs, under whatever name it is reached. */
export async function refuseToOverwrite(output: string, run: Run, baselines: readonly string[], io: Io): Promise<void> {
  const existing = await statOf(output);
  if (existing && !existing.isFile()) return;
  const refusal = (role: string) => new UsageError(`${output} ${role}. Write the report somewhere else.`);
  const roles = {
    "is one of the inputs": run.inputs.files.filter((file) => file !== STDIN),
    "is the configuration": run.config.file === undefined ? [] : [run.config.file],
    "is the baseline": baselines,
  };
  const identity = await identityOf(output);
  for (const [role, files] of Object.entries(roles)) {
    for (const file of files) if ((await identityOf(file)) === identity) throw refusal(role);
  }
  if (!existing || !run.inputs.files.includes(STDIN)) return;
  const descriptor = "fd" in io.stdin ? io.stdin.fd : undefined;
  if (typeof descriptor === "number" && inodeOf(fstatSync(descriptor, { bigint: true })) === identity) {
    throw refusal("is one of the inputs");
  }
  // A pipe does not tell which file it comes from.
  if (await holdsRecords(output, run, io)) throw refusal("holds records, and may be what standard input reads");
}

function statOf(file: string): Promise<BigIntStats | undefined> {
  return stat(file, { bigint: true }).catch(() => undefined);
}

function inodeOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

async function identityOf(file: string): Promise<string> {
  const stats = await statOf(file);
  return stats ? inodeOf(stats) : realPathOf(file).catch(() => file);
}

async function holdsRecords(file: string, { config, job }: Run, io: Io): Promise<boolean> {
  const inputs = await findInputs([file], [], io);
  for await (const results of checkInputs({ inputs, config, job, threads: 1 }, io)) {
    if (results.length > 0) return results.some((result) => !("error" in result));
  }
  return false;
}
