import { isAbsolute, normalize, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { RuleInfo } from "@claimgate/verdict";
import { version } from "../../package.json";
import { fingerprintOf } from "../baseline/baseline";
import type { CheckedRecord, Mark, Problem } from "../check/results";
import type { Position } from "../input/locate";
import type { VerdictLine } from "../records/lines";
import { commaJoiner, toJson } from "./escape";
import type { Reporter, ReportSettings } from "./reporter";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const MAX_NOTIFICATIONS = 1000;

/** SARIF 2.1.0. The results come before the rules that they refer to, so that they can be streamed. */
export function sarifReporter({ findRule }: ReportSettings): Reporter {
  const join = commaJoiner();
  const rules = new Map<string, RuleInfo | undefined>();
  const problems: Problem[] = [];
  return {
    opening: `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"columnKind":"utf16CodeUnits","results":[`,
    record: (record) =>
      join(
        record.verdicts.flatMap(({ line, marks }) =>
          marks.map((mark) => {
            if (!rules.has(mark.finding.rule)) rules.set(mark.finding.rule, findRule(line.gate, mark.finding.rule));
            return resultOf(mark, line, record);
          }),
        ),
      ),
    problem(problem) {
      if (problems.length < MAX_NOTIFICATIONS) problems.push(problem);
      return "";
    },
    close({ unreadable, verdicts }) {
      const driver = { name: "claimgate", version, rules: [...rules].map(([id, rule]) => descriptorOf(id, rule)) };
      const invocation = {
        executionSuccessful: unreadable === 0 && verdicts > 0,
        toolExecutionNotifications: problems.map(({ file, at, error }) => ({
          level: "error",
          message: messageOf(error),
          locations: [locationOf(file, at)],
        })),
      };
      return [`\n],"tool":${toJson({ driver })},"invocations":${toJson([invocation])}}]}\n`];
    },
  };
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
