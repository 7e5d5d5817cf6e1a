import { ConfigError, rejectMisspelt } from "./config";
import { FAIL_CLOSED_IDS, failure } from "./fail-closed";
import { type Finding, type Severity, type Verdict, verdictOf } from "./finding";
import { assertRule, type Rule, type RuleInfo } from "./rule";

/** The options that every gate understands. One object can hold those of several gates. */
export interface RuleOptions {
  /** A new severity for a rule, by id, or for one kind of its findings, as in `"ungrounded_figure:money"`. */
  severities?: Readonly<Record<string, Severity | "off">>;
  /** Rules of your own. Each runs in the gate that its `gate` names. */
  rules?: readonly Rule<never>[];
}

/** Past this many findings of one severity from one rule, more would only cost time and memory. */
const MAX_FINDINGS_PER_RULE = 500;

const SETTINGS: readonly unknown[] = ["error", "warning", "off"];

/**
 * Checks the options once, and returns a function that runs the gate's rules and the team's own on a context.
 * A rule that throws gives a `rule_failed` error, and the other rules still run.
 */
export function createRunner<Context>(
  gate: string,
  builtIn: readonly (Omit<Rule<Context>, "summary"> & { summary?: string })[],
  { rules = [], severities = {} }: RuleOptions = {},
): (context: Context) => Verdict {
  if (!Array.isArray(rules)) throw new ConfigError("`rules` must be an array of rules made with defineRule.");
  rules.forEach(assertRule);
  // A rule's `gate` is its author's word for the context that it takes.
  const all = [...builtIn, ...(rules.filter((rule) => rule.gate === gate) as Rule<Context>[])];
  const ids = all.map((rule) => rule.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new ConfigError(`Two ${gate} rules have the id "${repeated}". Give yours another.`);

  const settings = readSeverities(severities, [...all, ...rules]);
  const active = all.flatMap((rule) => {
    const general = settings.get(rule.id) ?? rule.severity;
    const severityOf = (kind: unknown) => settings.get(`${rule.id}:${kind}`) ?? general;
    return [undefined, ...(rule.kinds ?? [])].every((kind) => severityOf(kind) === "off") ? [] : [{ rule, severityOf }];
  });
  return (context) => {
    const findings: Finding[] = [];
    for (const { rule, severityOf } of active) runRule(rule, severityOf, context, findings);
    return verdictOf(findings);
  };
}

function readSeverities(
  severities: NonNullable<RuleOptions["severities"]>,
  rules: readonly Pick<RuleInfo, "id" | "kinds">[],
) {
  if (typeof severities !== "object" || severities === null || Array.isArray(severities)) {
    throw new ConfigError('`severities` must map rule ids to severities, such as { ungrounded_quote: "warning" }.');
  }
  const settings = new Map(Object.entries(severities));
  const ids = rules.map((rule) => rule.id);
  for (const [name, setting] of settings) {
    const [id = "", kind] = name.split(":");
    rejectMisspelt([id], ids, "rule id");
    const rule = rules.find((each) => each.id === id);
    if (rule?.kinds && kind !== undefined && !rule.kinds.includes(kind)) {
      throw new ConfigError(`"${id}" has no kind "${kind}". Its kinds are ${rule.kinds.join(", ")}.`);
    }
    if (!SETTINGS.includes(setting)) {
      throw new ConfigError(`The severity of "${name}" must be "error", "warning" or "off".`);
    }
    if (FAIL_CLOSED_IDS.includes(id)) {
      throw new ConfigError(
        `"${id}" marks input that was not checked, so it stays an error. Remove it from \`severities\`.`,
      );
    }
  }
  return settings;
}

function runRule<Context>(
  rule: Omit<Rule<Context>, "summary">,
  severityOf: (kind: unknown) => Severity | "off",
  context: Context,
  findings: Finding[],
): void {
  const counts = { error: 0, warning: 0 };
  try {
    for (const { severity: doubt, message, path, span, data } of rule.check(context)) {
      const configured = severityOf(data?.kind);
      if (configured === "off") continue;
      const severity = doubt === "warning" ? doubt : configured;
      if (++counts[severity] > MAX_FINDINGS_PER_RULE) {
        // A flood of doubts must not hide an error that comes after it.
        if (severity === "error" || (severity === configured && !rule.kinds)) return;
        continue;
      }
      const finding: Finding = { rule: rule.id, severity, message };
      if (path) finding.path = path;
      if (span) finding.span = { start: span.start, end: span.end };
      if (data) finding.data = data;
      findings.push(finding);
    }
  } catch (error) {
    findings.push(failure(`Rule "${rule.id}"`, error));
  }
}
