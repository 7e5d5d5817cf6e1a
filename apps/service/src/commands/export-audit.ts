import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { conversation, RULE_IDS } from "../ask/reply-rules";
import type { Call } from "../ask/tools";
import { readAttempts } from "../audit";
import type { Database } from "../db/database";
import type { attempts } from "../db/schema";
import { rootCause, SetupError } from "../errors";

/** Writes the audit table as JSON Lines for `claimgate check`, and says how many records that came to. */
export async function exportAudit(db: Database, file: string, since?: Date): Promise<string> {
  const counts = { accepted: 0, rejected: 0, failed: 0 };
  async function* lines() {
    for await (const attempt of readAttempts(db, since)) {
      counts[attempt.outcome]++;
      yield `${JSON.stringify(recordOf(attempt))}\n`;
    }
  }
  try {
    // The file holds rejected drafts, and an earlier export is never overwritten.
    await pipeline(lines, createWriteStream(file, { flags: "wx", mode: 0o600 }));
  } catch (error) {
    throw new SetupError(`The audit table was not exported to ${file}: ${rootCause(error)}`);
  }
  return `Wrote ${counts.accepted} accepted, ${counts.rejected} rejected and ${counts.failed} failed attempts to ${file}.`;
}

/** A record that `claimgate check` passes only if the service did. */
function recordOf(attempt: typeof attempts.$inferSelect) {
  const { requestId, question, outcome, writer, createdAt, payload, findings, failure } = attempt;
  const head = { id: `${requestId}/${attempt.attempt}`, created_at: createdAt, question, writer, outcome };
  // There was no draft, which no contract accepts.
  if (outcome === "failed") return { ...head, failure, gate: "contracts", input: { payload: null } };

  const { calls, ...evidence } = (attempt.evidence ?? {}) as { calls?: Call[] };
  const record = { ...head, findings, payload, evidence };
  const errors = (findings ?? []).filter(({ severity }) => severity === "error");
  if (errors.length === 0 || !errors.every(({ rule }) => RULE_IDS.includes(rule))) return record;
  // Only the reply gate refused this draft, so it is put to that gate again.
  const draft = payload as { answer: string; query?: object; rows?: object[] };
  const messages = conversation({ question, calls: calls ?? callsBehind(draft) }, draft.answer);
  return { ...record, gate: "reply", input: { messages } };
}

/** The first release kept no tool results. A historical answer's own query and rows are the nearest to them. */
function callsBehind({ query, rows }: { query?: object; rows?: object[] }) {
  return query ? [{ tool: "query_history", input: query, result: { rows } }] : [];
}
