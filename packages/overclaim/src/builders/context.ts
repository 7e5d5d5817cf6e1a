import { paging, period, provenanceWith, resolved } from "../wire/parts";
import { objectWith, optional, text } from "../wire/schema";
import type { Paging, Resolved, TimeSpan, ToolAbsence } from "../wire/shapes";
import { defined, demand, respelt } from "./declaration";

/** Where and when a result was read. */
export interface ContextDeclaration {
  provenance?: { measuredAt: string; source: string; ageSeconds?: number; sourceExportDate?: string };
  /** The time asked about, and the time that the source holds. */
  period?: { queried: TimeSpan; held: TimeSpan | "unknown"; readAt?: string | null };
  resolved?: readonly Resolved[];
  paging?: Paging;
}

export const CONTEXT_KEYS = ["provenance", "period", "resolved", "paging"] as const;

const CONTEXT = objectWith({
  provenance: optional(provenanceWith(text)),
  period: optional(period),
  resolved: optional(resolved),
  paging: optional(paging),
});

type Context = Pick<ToolAbsence, (typeof CONTEXT_KEYS)[number]>;

export function contextOf(declared: ContextDeclaration): Context {
  const context = defined({
    provenance: respelt(
      declared.provenance,
      ["measuredAt", "source", "ageSeconds", "sourceExportDate"],
      ["provenance"],
    ),
    period: respelt(declared.period, ["queried", "held", "readAt"], ["period"]),
    resolved: declared.resolved,
    paging: respelt(declared.paging, ["next"], ["paging"]),
  });
  demand(CONTEXT, context, []);
  return context as Context;
}
