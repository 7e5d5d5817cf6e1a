import { ConfigError } from "./config";
import type { Finding, Severity } from "./finding";

/** What a rule's check yields. The runner adds the id and the severity in force. */
export interface Report extends Omit<Finding, "rule" | "severity"> {
  /** Marks a doubt, which stays a warning whatever the rule's severity. */
  severity?: "warning";
}

/** Inputs of the rule's gate that teach the rule. They run as tests and print as docs. */
export interface RuleExamples<Input> {
  valid: readonly Input[];
  /** `flags` holds the words that each finding underlines, in order. */
  invalid: readonly { input: Input; flags?: readonly string[] }[];
}

/** What is known of a rule without running it. */
export interface RuleInfo<Input = unknown> {
  /** Permanent, and snake_case unless a format says otherwise. */
  readonly id: string;
  /** The gate that runs the rule, such as `"contracts"`. */
  readonly gate: string;
  readonly severity: Severity;
  /** The values of its findings' `data.kind`. Each can have a severity of its own, under `"<id>:<kind>"`. */
  readonly kinds?: readonly string[];
  /** One sentence on what the rule forbids. */
  readonly summary: string;
  /** One sentence on how to put a finding right. */
  readonly fix?: string;
  readonly examples?: RuleExamples<Input>;
}

export interface Rule<Context, Input = unknown> extends RuleInfo<Input> {
  readonly check: (context: Context) => Iterable<Report>;
}

/**
 * Declares a rule, and throws a `ConfigError` if the declaration is incomplete.
 *
 * @example
 * const noShouting = defineRule<{ text: string }>({
 *   id: "no_shouting",
 *   gate: "grounding",
 *   severity: "warning",
 *   summary: "A reply does not shout.",
 *   *check({ text }) {
 *     const start = text.indexOf("!!");
 *     if (start >= 0) yield { message: "Use one mark.", span: { start, end: start + 2 } };
 *   },
 * });
 */
export function defineRule<Context, Input = unknown>(rule: Rule<Context, Input>): Rule<Context, Input> {
  assertRule(rule);
  return rule;
}

const RULE_ID = /^[a-z][\w-]*$/i;

export function assertRule(rule: Partial<Rule<never>> | null | undefined): void {
  if (typeof rule?.id !== "string" || !RULE_ID.test(rule.id)) {
    throw new ConfigError('A rule needs an `id` of letters, digits and underscores, such as "no_prices".');
  }
  const needs = (what: string) => new ConfigError(`Rule "${rule.id}" needs ${what}.`);
  if (typeof rule.gate !== "string" || rule.gate === "") throw needs('the `gate` that runs it, such as "contracts"');
  if (rule.severity !== "error" && rule.severity !== "warning") throw needs('a `severity` of "error" or "warning"');
  if (typeof rule.summary !== "string") throw needs("a one-sentence `summary`");
  if (typeof rule.check !== "function") throw needs("a `check` function that yields its reports");
}
