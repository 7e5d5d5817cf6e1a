import { FAIL_CLOSED_SUMMARIES } from "./fail-closed";
import type { Finding } from "./finding";
import type { Attempt } from "./regenerate";
import type { RuleInfo } from "./rule";

// Kept off the error, because debuggers and browser consoles print even private fields.
const rejectedAttempts = new WeakMap<object, unknown>();

/**
 * Says that no draft passed. It is safe to log or send: its findings carry each rule's summary
 * in place of the message, and the drafts are reached only through `audit()`.
 */
export class RejectedDraft<Draft = unknown> extends Error {
  override readonly name: string = "RejectedDraft";
  /** The first rule that the last draft broke. */
  readonly rule: string;
  /** That rule's summary. */
  readonly detail: string;
  /** Every finding on the last draft, without the words that it quoted. */
  readonly findings: Finding[];

  constructor(attempts: readonly Attempt<Draft>[], rules: readonly RuleInfo[]) {
    const findings = (attempts.at(-1)?.verdict.findings ?? []).map((finding) => withoutQuotes(finding, rules));
    const first = findings.find((finding) => finding.severity === "error");
    const rule = first?.rule ?? "rule_failed";
    const detail = first?.message ?? UNDESCRIBED;
    super(`No draft passed (${rule}). ${detail}`);
    this.rule = rule;
    this.detail = detail;
    this.findings = findings;
    rejectedAttempts.set(this, attempts);
  }

  /** The rejected drafts with their full findings, for an audit log. Never show them to the reader. */
  audit(): readonly Attempt<Draft>[] {
    return rejectedAttempts.get(this) as readonly Attempt<Draft>[];
  }

  toJSON(): Pick<this, "name" | "message" | "rule" | "detail" | "findings"> {
    const { name, message, rule, detail, findings } = this;
    return { name, message, rule, detail, findings };
  }
}

const UNDESCRIBED = "The draft broke a rule.";

function withoutQuotes({ rule, severity, path, span }: Finding, rules: readonly RuleInfo[]): Finding {
  const message = [...rules, ...FAIL_CLOSED_SUMMARIES].find(({ id }) => id === rule)?.summary ?? UNDESCRIBED;
  return { rule, severity, message, ...(path && { path }), ...(span && { span }) };
}
