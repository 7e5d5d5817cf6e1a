import type { SemanticsFinding, SemanticsReport } from "@claimgate/overclaim";
import type { Position } from "../input/locate";
import { counted, type Paint, printable } from "../terminal";

/** A custom rule brings a code of its own. */
export interface PlacedFinding extends Omit<SemanticsFinding, "code">, Position {
  code: string;
}

/** The library's report, with each finding's place in the file. */
export interface FileReport extends Omit<SemanticsReport, "findings"> {
  file: string;
  findings: PlacedFinding[];
}

export function findingText(file: string, finding: PlacedFinding, paint: Paint): string {
  const { tool, code, severity, field, resultIndex, message, line, column } = finding;
  const place = printable(`${file}:${line}:${column}`);
  const label = paint(severity === "error" ? "red" : "yellow", severity);
  const subject = [`tool ${tool}`, ...(resultIndex === undefined ? [] : [`result ${resultIndex}`]), `field ${field}`];
  return `${paint("bold", place)}  ${label}  ${code}\n  ${printable(subject.join(", "))}\n  ${printable(message)}\n\n`;
}

export function summaryText({ ok, findings, checkedTools, checkedResults }: FileReport, passed: boolean): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const tally = `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
  const checked = `Checked ${counted(checkedTools, "tool")} and ${counted(checkedResults, "result")}`;
  const reason = ok && !passed ? " Under --strict, a warning fails the run." : "";
  return `${checked}: ${findings.length === 0 ? "no findings" : tally}.${reason}\n`;
}
