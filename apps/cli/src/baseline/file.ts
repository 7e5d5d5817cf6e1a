import { existsSync } from "node:fs";
import { version } from "../../package.json";
import { openDraft } from "../check/draft-file";
import { type Io, UsageError } from "../command";
import { readText } from "../input/source";
import { isObject, tryParse, valueAt } from "../json";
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

export async function readEntries(file: string, io: Io): Promise<{ entries: Entry[]; isOfThisVersion: boolean }> {
  if (!existsSync(file)) throw new UsageError(`${file}: no such baseline. Add --update-baseline to write it.`);
  const content = tryParse(await readText(file, io));
  if (isObject(content) && typeof content.version === "number" && content.version > VERSION) {
    throw new UsageError(
      `${file} is a version ${content.version} baseline, and this claimgate reads version ${VERSION}. Upgrade claimgate.`,
    );
  }
  const findings = isObject(content) && content.version === VERSION ? content.findings : undefined;
  if (Array.isArray(findings) && findings.every(isEntry)) {
    return { entries: findings, isOfThisVersion: valueAt(content, ["claimgate"]) === version };
  }
  throw new UsageError(
    `${file} is not a claimgate baseline. Name another file, or delete it and use --update-baseline.`,
  );
}

/** One sorted entry a line, so that a change makes a small diff. */
export async function writeEntries(file: string, entries: readonly Entry[]): Promise<void> {
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).sort();
  const draft = await openDraft(file);
  try {
    await draft.write(
      `{\n  "version": ${VERSION},\n  "claimgate": "${version}",\n  "findings": [${lines.join(",")}\n  ]\n}\n`,
    );
    await draft.commit();
  } finally {
    await draft.close();
  }
}

function isEntry(value: unknown): value is Entry {
  return isObject(value) && typeof value.fingerprint === "string" && Number.isInteger(value.count);
}
