import { unique } from "@claimgate/text/internal";
import type { Attempt } from "@claimgate/verdict";
import { type GuardReport, rulesOf } from "./settlement";

type Attributes = Record<string, string | number | boolean | string[]>;

/** The part of an OpenTelemetry `Tracer` that the guard uses. */
export interface Tracer {
  startSpan(name: string): { setAttributes(attributes: Attributes): unknown; end(): void };
}

/** What comes of one check. `retry` leads to a second draft, and `would_block` is a failure in shadow mode. */
export type CheckOutcome = GuardReport["outcome"] | "retry" | "would_block";

export function attributesOf(
  { attempt, draft, verdict: { findings } }: Attempt<string>,
  outcome: CheckOutcome,
  { mode = "enforce", traceDrafts = false },
): Attributes {
  const kinds = findings.flatMap(({ rule, severity, data }) =>
    severity === "error" && typeof data?.kind === "string" ? `${rule}:${data.kind}` : [],
  );
  return {
    "claimgate.mode": mode,
    "claimgate.attempt": attempt,
    "claimgate.outcome": outcome,
    "claimgate.rules": rulesOf(findings, "error"),
    "claimgate.kinds": unique(kinds),
    "claimgate.warnings": rulesOf(findings, "warning"),
    ...(traceDrafts && { "claimgate.draft": draft, "claimgate.findings": findings.map(({ message }) => message) }),
  };
}
