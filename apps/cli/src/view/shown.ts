import { type CheckedRecord, type PlacedVerdict, titleOf } from "../check/results";
import type { RuleFinder } from "../rules/catalogue";
import type { ShownFinding, ShownRecord, ShownVerdict } from "./model";

/** Joins a record's view with its findings. The record must have been checked with `wants.view`. */
export function shownRecord({ id, file, start, verdicts, view }: CheckedRecord, findRule: RuleFinder): ShownRecord {
  if (!view) throw new Error("The record was checked without its view.");
  const shown = view.verdicts.flatMap(({ claimOfFinding: _, ...seen }, index): ShownVerdict[] => {
    const verdict = verdicts[index];
    if (!verdict) return [];
    const { line, marks } = verdict;
    return [
      {
        ...seen,
        title: titleOf(line),
        gate: line.gate,
        status: !line.ok ? "blocked" : marks.length > 0 ? "warned" : "passed",
        findings: findingsOf(verdict, findRule),
        reading: line.value && `${line.value.tag}, ${line.value.questionClass}: ${line.value.subject}`,
      },
    ];
  });
  return { ...view, id, place: `${file}:${start.line}`, verdicts: shown };
}

function findingsOf({ line, marks }: PlacedVerdict, findRule: RuleFinder): ShownFinding[] {
  return marks.map(({ finding: { rule, severity, message, data }, region, claim }) => ({
    rule,
    kind: kindIn(data),
    severity,
    message,
    fix: findRule(line.gate, rule)?.fix,
    place: `${region.start.line}:${region.start.column}`,
    claim,
  }));
}

export function kindIn(data: Record<string, unknown> | undefined): string | undefined {
  return typeof data?.kind === "string" ? data.kind : undefined;
}
