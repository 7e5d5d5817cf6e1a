import { isAbsolute, relative, sep } from "node:path";
import type { Severity } from "@claimgate/verdict";
import { titleOf } from "../check/results";
import { headline } from "../check/summary";
import type { Region } from "../input/locate";
import { counted, printable } from "../terminal";
import type { Reporter } from "./reporter";

/** GitHub drops a step's further errors, and its further warnings, without a word. */
const MAX_ANNOTATIONS = 10;

type Properties = Record<string, string | number | undefined>;

/** Workflow commands, which GitHub Actions shows as annotations. Those past its limit are plain lines of the log. */
export function githubReporter(): Reporter {
  const seen = { error: 0, warning: 0 };
  let unannotated = 0;
  function lineOf(level: Severity, properties: Properties, message: string): string {
    if (seen[level]++ < MAX_ANNOTATIONS) return annotation(level, properties, message);
    unannotated++;
    const { file, line = 1, title } = properties;
    return `${printable(`${level} ${title} at ${file}:${line}: ${message}`)}\n`;
  }
  return {
    record: ({ file, verdicts }) =>
      verdicts
        .flatMap(({ line, marks }) =>
          marks.map(({ finding: { severity, rule, message }, region }) =>
            lineOf(severity, { file: pathOf(file), ...placeOf(region), title: rule }, `${message} (${titleOf(line)})`),
          ),
        )
        .join(""),
    problem: ({ file, at, error }) =>
      lineOf("error", { file: pathOf(file), line: at?.line, col: at?.column, title: "unreadable" }, error),
    *close(summary) {
      const limit = `GitHub shows ${MAX_ANNOTATIONS} errors and ${MAX_ANNOTATIONS} warnings for a step.`;
      const rest = `The step's log lists ${counted(unannotated, "more", "more")}.`;
      if (unannotated > 0) yield annotation("notice", { title: "claimgate" }, `${limit} ${rest}`);
      yield `${headline(summary)}\n`;
    },
  };
}

function pathOf(file: string): string {
  const fromHere = relative(".", file);
  return (isAbsolute(file) && fromHere.startsWith("..") ? file : fromHere).replaceAll(sep, "/");
}

/** GitHub takes columns only for an annotation on one line. */
function placeOf({ start, end }: Region) {
  return start.line === end.line
    ? { line: start.line, col: start.column, endColumn: end.column }
    : { line: start.line, endLine: end.line };
}

function annotation(level: string, properties: Properties, message: string): string {
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(",")}::${printable(message).replaceAll("%", "%25")}\n`;
}
