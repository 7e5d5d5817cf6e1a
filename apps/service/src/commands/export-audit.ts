import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { readAttempts } from "../audit";
import type { Database } from "../db/database";
import { rootCause, SetupError } from "../errors";

/** Writes the audit table as JSON Lines for `claimgate check`, and says how many records that came to. */
export async function exportAudit(db: Database, file: string, since?: Date): Promise<string> {
  const counts = { accepted: 0, rejected: 0, failed: 0 };
  async function* lines() {
    for await (const attempt of readAttempts(db, since)) {
      const { requestId, outcome, writer, createdAt, payload, evidence, findings } = attempt;
      counts[outcome]++;
      if (outcome === "failed") continue;
      const id = `${requestId}/${attempt.attempt}`;
      yield `${JSON.stringify({ id, created_at: createdAt, writer, outcome, findings, payload, evidence })}\n`;
    }
  }
  try {
    // The file holds rejected drafts, and an earlier export is never overwritten.
    await pipeline(lines, createWriteStream(file, { flags: "wx", mode: 0o600 }));
  } catch (error) {
    throw new SetupError(`The audit table was not exported to ${file}: ${rootCause(error)}`);
  }
  const left = counts.failed > 0 ? ` Left out, since they gave no draft: ${counts.failed} failed model calls.` : "";
  return `Wrote ${counts.accepted} accepted and ${counts.rejected} rejected drafts to ${file}.${left}`;
}
