import type { EvidenceIndex } from "@claimgate/grounding";
import type { Reading } from "@claimgate/text";
import type { Path, Report } from "@claimgate/verdict";
import type { Examination } from "../context";
import { advisory, CITATION, historical } from "./examples";
import { contractRule } from "./rule";

const ROWS = [
  { kiln: "East", failed: 3 },
  { kiln: "West", failed: 9 },
];
const limit = (value: number) => ({
  documented_limits: [{ description: "Top temperature", value, unit: "°C", citation: CITATION }],
});

/** The facts of these classes are in the chunks, so without chunks there is nothing to hold a figure to. */
const RESTS_ON_CHUNKS = new Set(["reference", "procedural", "unclear"]);

export const ungroundedFigure = contractRule({
  id: "ungrounded_figure",
  summary: "A figure, date or id is not supported by the answer's data, the retrieved text or the question.",
  fix: "Use a value from the evidence, or leave the figure out.",
  examples: {
    valid: [
      historical("12 firings failed in total, 9 of them in West.", ROWS),
      advisory("The mean peak was 1,180 °C.", limit(1240)),
    ],
    invalid: [
      { input: historical("17 firings failed.", ROWS), flags: ["17"] },
      { input: advisory("The mean peak was 1,180 °C.", limit(1300)) },
    ],
  },
  *check(examination) {
    const { answer, evidence, prose } = examination;
    if (RESTS_ON_CHUNKS.has(answer.question_class) && !evidence?.chunks) return;
    for (const { path, reading, role } of prose) {
      if (role === "prose" || role === "option") yield* unsupported(examination.figures, reading, path);
    }
    for (const [index, tag] of (answer.tags_referenced ?? []).entries()) {
      yield* unsupported(examination.figures, tag, ["tags_referenced", index]);
    }
    yield* unsupportedLimits(examination);
  },
});

function* unsupported(index: EvidenceIndex, text: string | Reading, path: Path): Iterable<Report> {
  for (const { rule, severity, ...finding } of index.check(text).findings) {
    if (rule === "ungrounded_figure") yield { ...finding, path, ...(severity === "warning" && { severity }) };
    else if (rule === "rule_failed" || rule.startsWith("input_")) throw new Error(finding.message);
  }
}

/** A limit supports the prose, so it must itself be in the file that it cites. */
function* unsupportedLimits({ answer, evidence, settings }: Examination): Iterable<Report> {
  if (!evidence?.chunks) return;
  const byFile = new Map<string, EvidenceIndex>();
  for (const [position, { description, value, unit, citation }] of (answer.documented_limits ?? []).entries()) {
    let index = byFile.get(citation.source_file);
    if (!index) {
      index = settings.grounding.index();
      index.add(
        evidence.chunks.filter(({ source_file }) => source_file === citation.source_file).map(({ text }) => text),
      );
      byFile.set(citation.source_file, index);
    }
    const stated = `${value} ${unit ?? ""}`.trim();
    // The description is left out of the value's check, so that no wording of it can excuse the value.
    const [fault] = unsupported(index, typeof value === "number" ? `exactly ${stated}` : stated, []);
    if (fault) {
      const message = `The limit "${stated}" is not in the retrieved text of ${citation.source_file}. Give the value that it states.`;
      yield { path: ["documented_limits", position, "value"], message, ...(fault.data && { data: fault.data }) };
    }
    const inFile = new Set([...unsupported(index, description, [])].map(({ span }) => span?.start));
    // A description may also name its document, or what was asked about.
    const known = settings.grounding.index();
    if (inFile.size > 0) known.add([citation, answer.question, { value, unit }]);
    for (const report of inFile.size > 0
      ? unsupported(known, description, ["documented_limits", position, "description"])
      : []) {
      if (inFile.has(report.span?.start)) yield report;
    }
  }
}
