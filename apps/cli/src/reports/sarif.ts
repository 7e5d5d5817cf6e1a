import { isAbsolute, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { RuleInfo, Severity } from "@claimgate/verdict";
import { version } from "../../package.json";
import { fingerprintOf } from "../baseline/fingerprint";
import type { CheckedRecord, Mark, Problem } from "../check/results";
import type { Position } from "../input/locate";
import type { VerdictLine } from "../records/lines";
import { counted } from "../terminal";
import { toJson } from "./escape";
import type { Reporter, ReportSettings } from "./reporter";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const MAX_NOTIFICATIONS = 1000;
/** GitHub rejects a run with more. */
const MAX_RESULTS = 25_000;

/** SARIF 2.1.0. Where not all the findings fit, errors come before warnings. */
export function sarifReporter({ findRule, note }: ReportSettings): Reporter {
  const rules = new Map<string, RuleInfo | undefined>();
  const problems: Problem[] = [];
  const held: { severity: Severity; json: string }[] = [];
  const seen = { error: 0, warning: 0 };
  return {
    record(record) {
      for (const { line, marks } of record.verdicts) {
        for (const mark of marks) {
          const { rule, severity } = mark.finding;
          if (!rules.has(rule)) rules.set(rule, findRule(line.gate, rule));
          if (seen[severity]++ < MAX_RESULTS) held.push({ severity, json: toJson(resultOf(mark, line, record)) });
        }
      }
      return "";
    },
    problem(problem) {
      if (problems.length < MAX_NOTIFICATIONS) problems.push(problem);
      return "";
    },
    close({ unreadable, verdicts }) {
      let roomForWarnings = MAX_RESULTS - seen.error;
      const results = held.filter(({ severity }) => severity === "error" || roomForWarnings-- > 0);
      const notices = [
        noticeOf(seen.error + seen.warning - results.length, "finding", "GitHub takes at most 25,000 results"),
        noticeOf(unreadable - problems.length, "unreadable record", "The first 1,000 are listed"),
      ].flat();
      for (const notice of notices) note(notice);
      const driver = { name: "claimgate", version, rules: [...rules].map(([id, rule]) => descriptorOf(id, rule)) };
      const invocation = {
        executionSuccessful: unreadable === 0 && verdicts > 0,
        toolExecutionNotifications: [
          ...notices.map((notice) => ({ level: "warning", message: messageOf(notice) })),
          ...problems.map(({ file, at, error }) => ({
            level: "error",
            message: messageOf(error),
            locations: [locationOf(file, at)],
          })),
        ],
      };
      return [
        `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"columnKind":"utf16CodeUnits","results":[`,
        results.map(({ json }) => `\n${json}`).join(","),
        `\n],"tool":${toJson({ driver })},"invocations":${toJson([invocation])}}]}\n`,
      ];
    },
  };
}

function noticeOf(left: number, noun: string, limit: string): string[] {
  return left > 0 ? [`${limit}, so the report leaves out ${counted(left, noun)}. --format jsonl lists them all.`] : [];
}

function resultOf(mark: Mark, { id, gate, messageIndex }: VerdictLine, record: CheckedRecord) {
  const { finding, region } = mark;
  return {
    ruleId: finding.rule,
    level: finding.severity,
    message: messageOf(finding.message),
    locations: [locationOf(record.file, region.start, region.end)],
    partialFingerprints: { "claimgate/v1": fingerprintOf(record, mark) },
    properties: { id, gate, messageIndex, field: mark.field },
  };
}

/** In a SARIF message, square brackets make a link. */
function messageOf(text: string) {
  return { text: text.replace(/[\\[\]]/g, "\\$&") };
}

function locationOf(file: string, start?: Position, end?: Position) {
  const uri = isAbsolute(file)
    ? pathToFileURL(file).href
    : normalize(file).split(sep).map(encodeURIComponent).join("/");
  const region = start && {
    startLine: start.line,
    startColumn: start.column,
    endLine: end?.line,
    endColumn: end?.column,
  };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}

function descriptorOf(id: string, rule: RuleInfo | undefined) {
  if (!rule) return { id };
  return {
    id,
    shortDescription: { text: rule.summary },
    help: { text: rule.fix ?? rule.summary },
    defaultConfiguration: { level: rule.severity },
  };
}
