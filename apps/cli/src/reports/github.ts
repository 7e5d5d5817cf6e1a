import { isAbsolute, relative, sep } from "node:path";
import { titleOf } from "../check/results";
import { headline } from "../check/summary";
import type { Region } from "../input/locate";
import { printable } from "../terminal";
import type { Reporter } from "./reporter";

/** Workflow commands, which GitHub Actions shows as annotations. */
export function githubReporter(): Reporter {
  return {
    record: ({ file, verdicts }) =>
      verdicts
        .flatMap(({ line, marks }) =>
          marks.map(({ finding: { severity, rule, message }, region }) =>
            annotation(
              severity,
              { file: pathOf(file), ...placeOf(region), title: rule },
              `${message} (${titleOf(line)})`,
            ),
          ),
        )
        .join(""),
    problem: ({ file, at, error }) =>
      annotation("error", { file: pathOf(file), line: at?.line, col: at?.column, title: "unreadable" }, error),
    close: (summary) => [`${headline(summary)}\n`],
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

function annotation(level: string, properties: Record<string, string | number | undefined>, message: string): string {
  const pairs = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${printable(String(value)).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${pairs.join(",")}::${printable(message).replaceAll("%", "%25")}\n`;
}
