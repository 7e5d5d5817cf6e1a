import type { Finding, Path } from "@claimgate/verdict";
import { fieldName } from "../wire/schema";
import type { SemanticsCatalogEntry } from "./entries";
import type { Setup } from "./options";
import { eachSample, pathToData, type Sample } from "./sample";

interface ToolFinding extends Finding {
  /** From the catalog as it was given. The last key may be one that the finding says is missing. */
  path: Path;
  data: { tool: string; field: string; resultIndex?: number; [key: string]: unknown };
}

/** An entry's findings, in order. `loneResult` says that the catalog spells its one sample as `result`. */
export function findingsOf(entry: SemanticsCatalogEntry, at: Path, loneResult: boolean, setup: Setup): ToolFinding[] {
  const findings: ToolFinding[] = [];
  // Each pair gives findings of one code or the other, and all of the first code come before the second.
  const unreadable: ToolFinding[] = [];
  let projectionsEnd = 0;
  eachSample(entry, setup.mode, (sample) => {
    for (const finding of setup.runners[sample.kind](sample).findings) {
      const list = finding.rule === "projection-declaration-unreadable" ? unreadable : findings;
      list.push(placed(finding, sample, at, loneResult));
    }
    if (sample.kind === "entry" || sample.kind === "projection") projectionsEnd = findings.length;
  });
  return unreadable.length === 0
    ? findings
    : findings.slice(0, projectionsEnd).concat(unreadable, findings.slice(projectionsEnd));
}

function placed(finding: Finding, sample: Sample, at: Path, loneResult: boolean): ToolFinding {
  const { rule, severity, message, path = [], span } = finding;
  const { kind, entry, index } = sample;
  const isResult = kind === "result" || kind === "mcp";
  const own = pathInEntry(sample, loneResult);
  const field = finding.data?.field ?? fieldName(isResult && path.length > 0 ? path : [...own, ...path]);
  const data: ToolFinding["data"] = Object.assign({}, finding.data, { tool: entry.name, field: String(field) });
  if (isResult) data.resultIndex = index;

  const { path: wrapper, exact } = pathToData(sample);
  const located: ToolFinding = {
    rule,
    severity,
    message,
    path: [...at, ...own, ...wrapper, ...(exact ? path : [])],
    data,
  };
  if (span && exact) located.span = span;
  return located;
}

function pathInEntry({ kind, index }: Sample, loneResult: boolean): Path {
  if (kind === "entry") return [];
  if (kind === "refusal" || kind === "projection") return [`${kind}s`, index];
  return loneResult ? ["result"] : ["results", index];
}
