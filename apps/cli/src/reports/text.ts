import { type CheckedRecord, type Mark, type PlacedVerdict, placeOf, titleOf } from "../check/results";
import { headline, type Summary } from "../check/summary";
import { type Paint, printable, table } from "../terminal";
import { cellsOf, frameOf } from "./frame";
import type { Reporter, ReportSettings } from "./reporter";

const COLOURS = { error: "red", warning: "yellow" } as const;

export function textReporter(settings: ReportSettings): Reporter {
  return {
    wants: { sources: settings.showsSources || settings.showsPasses },
    record: (record) => record.verdicts.map((verdict) => verdictText(verdict, record, settings)).join(""),
    problem: () => "",
    close: (summary) => [summaryText(summary, settings.paint)],
  };
}

function verdictText(verdict: PlacedVerdict, { file, start }: CheckedRecord, settings: ReportSettings): string {
  const { line, marks } = verdict;
  const { paint, showsPasses, showsSources } = settings;
  const sources = showsSources ? sourceLines(verdict, paint) : [];
  if (marks.length === 0 && sources.length === 0 && !showsPasses && !line.value) return "";
  const status = line.ok ? paint("green", "✓ passed ") : paint("red", "✗ blocked");
  const body = marks.flatMap((mark) => {
    const { severity, rule, message } = mark.finding;
    const place = paint("dim", `at ${printable(placeOf(file, mark.region.start))}`);
    return [
      `  ${paint(COLOURS[severity], severity)} ${paint("bold", rule)} ${place}`,
      ...frameLines(mark, settings),
      `    ${printable(message)}`,
      ...fixLines(settings.findRule(line.gate, rule)?.fix, paint),
    ];
  });
  const where = paint("dim", `(${line.gate}, ${printable(file)}:${start.line})`);
  const lines = [...(marks.length > 0 ? body : openingLines(verdict, settings)), ...sources];
  return `${[`${status} ${paint("bold", printable(titleOf(line)))} ${where}`, ...lines].join("\n")}\n\n`;
}

function frameLines({ text, field, finding: { span, severity } }: Mark, { paint, width }: ReportSettings): string[] {
  const gutter = paint("dim", "    │ ");
  if (text === undefined || !span) return field === "" ? [] : [gutter + paint("dim", printable(field))];
  return frameOf(text, span, width - 8).flatMap(({ before, words, after }) => [
    // The parts are safe alone, but could join into a CI command.
    gutter +
      (before.includes("#") || words.includes("#")
        ? printable(before + words + after)
        : before + paint(COLOURS[severity], words) + after),
    gutter + " ".repeat(cellsOf(before)) + paint(COLOURS[severity], "^".repeat(cellsOf(words))),
  ]);
}

function fixLines(fix: string | undefined, paint: Paint): string[] {
  return fix ? [paint("dim", `    Fix: ${printable(fix)}`)] : [];
}

/** How a text that passed begins, and for a prompt what it was read as. */
function openingLines(
  { line: { value }, passages: [first] }: PlacedVerdict,
  { paint, width }: ReportSettings,
): string[] {
  const [opening] = first ? frameOf(first.text.trimStart(), { start: 0, end: 0 }, width - 8) : [];
  return [
    ...(opening ? [paint("dim", "    │ ") + opening.after] : []),
    ...(value ? [`    ${value.tag}, ${value.questionClass}: ${printable(value.subject.slice(0, width))}`] : []),
  ];
}

function sourceLines({ passages }: PlacedVerdict, paint: Paint): string[] {
  return passages.flatMap(({ text, sources }) =>
    sources.map(
      ({ span, from }) =>
        `    ${paint("green", printable(text.slice(span.start, span.end)))} ← ${paint("dim", printable(from))}`,
    ),
  );
}

function summaryText(summary: Summary, paint: Paint): string {
  const rows = summary.rules.map(({ rule, errors, warnings }) => [rule, errors, warnings]);
  const byRule = rows.length > 0 ? `${table(["Rule", "Errors", "Warnings"], rows, paint)}\n` : "";
  const isClean = summary.errors + summary.unreadable === 0 && summary.verdicts > 0;
  return `${byRule}${paint(isClean ? "green" : "red", headline(summary))}\n`;
}
