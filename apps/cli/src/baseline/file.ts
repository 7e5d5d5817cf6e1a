import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Io, UsageError } from "../command";
import { FileError, readText } from "../input/source";
import { isObject, tryParse } from "../json";
import type { RecordId } from "../records/lines";

/** It holds none of a log's text, so that the file can be committed. `rule` and `id` are there for its reviewers. */
export interface Entry {
  rule: string;
  id?: RecordId;
  fingerprint: string;
  count: number;
}

/** Goes up when the file's form or the making of a fingerprint changes. */
const VERSION = 1;

export async function readEntries(file: string, io: Io): Promise<Entry[]> {
  if (!existsSync(file)) throw new UsageError(`${file}: no such baseline. Add --update-baseline to write it.`);
  const content = tryParse(await readText(file, io));
  if (isObject(content) && typeof content.version === "number" && content.version > VERSION) {
    throw new UsageError(
      `${file} is a version ${content.version} baseline, and this claimgate reads version ${VERSION}. Upgrade claimgate.`,
    );
  }
  const findings = isObject(content) && content.version === VERSION ? content.findings : undefined;
  if (Array.isArray(findings) && findings.every(isEntry)) return findings;
  throw new UsageError(
    `${file} is not a claimgate baseline. Name another file, or delete it and use --update-baseline.`,
  );
}

/** One sorted entry a line, so that a change makes a small diff. */
export async function writeEntries(file: string, entries: readonly Entry[]): Promise<void> {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).sort();
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, `{\n  "version": ${VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`);
    await rename(draft, file);
  } catch (error) {
    throw new FileError(file, error);
  }
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && typeof value.fingerprint === "string" && Number.isInteger(value.count);
}
