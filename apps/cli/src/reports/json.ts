import type { PlacedVerdict } from "../check/results";
import { commaJoiner, toJson } from "./escape";
import type { Reporter, ReportSettings } from "./reporter";

export function jsonLinesReporter({ showsSources }: ReportSettings): Reporter {
  const lineOf = (verdict: PlacedVerdict) =>
    showsSources ? { ...verdict.line, sources: sourcesOf(verdict) } : verdict.line;
  return {
    wants: { sources: showsSources },
    record: ({ verdicts }) => verdicts.map((verdict) => `${toJson(lineOf(verdict))}\n`).join(""),
    problem: ({ id, error }) => `${toJson({ id, error })}\n`,
    close: () => [],
  };
}

/** The lines of `jsonl` with their places in the files, and the summary. */
export function jsonReporter({ showsSources }: ReportSettings): Reporter {
  const join = commaJoiner();
  return {
    wants: { sources: showsSources },
    opening: '{"results":[',
    record: ({ file, start, verdicts }) =>
      join(
        verdicts.map((verdict) => ({
          ...verdict.line,
          file,
          line: start.line,
          findings: verdict.marks.map(({ finding, region }) => ({ ...finding, region })),
          sources: showsSources ? sourcesOf(verdict) : undefined,
        })),
      ),
    problem: ({ id, error, file, at }) => join([{ id, error, file, line: at?.line }]),
    close: (summary) => [`\n],"summary":${toJson(summary)}}\n`],
  };
}

function sourcesOf({ passages }: PlacedVerdict) {
  return passages.flatMap(({ field, text, sources }) =>
    sources.map(({ span, from }) => ({ figure: text.slice(span.start, span.end), field, span, from })),
  );
}
