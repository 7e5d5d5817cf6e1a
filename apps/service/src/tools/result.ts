import type { CoverageLedger, EffectsEnvelope, ToolAbsence } from "@claimgate/overclaim";
import { rootCause } from "../errors";

/** A search that ran: what it found within its limits, or that it found nothing there. */
export type Read<Found> = (CoverageLedger<Found> | ToolAbsence) & { used_fixture_data: boolean };

/** A call that read nothing. It says why, and never that a thing is missing. */
export interface NotRead extends EffectsEnvelope {
  status: "invalid" | "failure";
  content: { message: string; reason: string };
}

export type ToolResult<Found> = Read<Found> | NotRead;

export function notRead(status: NotRead["status"], message: string, error: unknown): NotRead {
  return { status, content: { message, reason: rootCause(error) }, effects: [] };
}
