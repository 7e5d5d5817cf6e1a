import { unique } from "@claimgate/text/internal";
import type { Finding, RejectedDraft, Severity } from "@claimgate/verdict";
import type { ProposedCall } from "../session/session";

/** What one call of the model wrote. */
export interface Draft {
  text: string;
  /** Other texts that would be delivered with it, such as the prose beside a structured output. */
  asides?: readonly string[];
  /** The calls that the application would run. Those that the provider has run are evidence, and belong in the thread. */
  calls: readonly ProposedCall[];
}

/** What the guard did. It holds none of a draft's words, so it is safe to log or send. */
export type GuardReport = {
  /**
   * - `passed`: the first draft is delivered.
   * - `regenerated`: the second draft is delivered.
   * - `withheld`: the tool calls go on, without the text beside them.
   * - `fallback`: no draft passed, and the fallback is delivered.
   * - `rejected`: no draft passed, and there is no fallback.
   */
  outcome: "passed" | "regenerated" | "withheld" | "fallback" | "rejected";
  /** How many drafts the model wrote. */
  attempts: number;
  /** The rules that any of them broke. */
  rules: string[];
};

/** What to deliver for a step. */
export interface Settlement<Written extends Draft> {
  report: GuardReport;
  /** The first draft, and the second if there was one. */
  drafts: [Written] | [Written, Written];
  /** The last draft's text, the fallback, or nothing. */
  text: string;
  /** The draft whose tool calls may run. */
  calling?: Written;
  /** What to throw, when the outcome is `rejected`. */
  rejection?: RejectedDraft<string>;
}

export function rulesOf(findings: readonly Finding[], severity: Severity): string[] {
  return unique(findings.flatMap((finding) => (finding.severity === severity ? finding.rule : [])));
}
