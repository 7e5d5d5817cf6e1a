import { ASSUMED, FigureIndex } from "@claimgate/grounding/internal";
import { excerpt } from "@claimgate/text";
import { heldIn } from "@claimgate/text/internal";
import type { Path, Report } from "@claimgate/verdict";
import type { Examination } from "../context";
import { limitsIn, misfitOf, type StatedLimit } from "../limit-bounds";
import { advisory, CITATION, type Examples, historical } from "./examples";
import { contractRule, quoting } from "./rule";

const ROWS = [
  { kiln: "East", failed: 3 },
  { kiln: "West", failed: 9 },
];
const limit = (value: number, description = "Top temperature") => ({
  documented_limits: [{ description, value, unit: "°C", citation: CITATION }],
});

/** The facts of these classes are in the chunks, so without chunks there is nothing to hold a figure to. */
const RESTS_ON_CHUNKS = new Set(["reference", "procedural", "unclear"]);

export const ungroundedFigure = contractRule({
  id: "ungrounded_figure",
  summary: "A figure, date or id is not supported by the answer's data, the retrieved text or the question.",
  fix: "Use a value from the evidence, or leave the figure out.",
  *check(examination) {
    const { answer, evidence, prose } = examination;
    if (RESTS_ON_CHUNKS.has(answer.question_class) && !evidence?.chunks) return;
    for (const field of prose) {
      if (field.role !== "prose" && field.role !== "option") continue;
      const { unsupported, traced } = examination.figuresIn(field);
      yield* at(field.path, unsupported);
      // Grounding lets a text suppose a figure. An operator would act on it all the same.
      for (const { span } of traced.filter(({ support }) => support?.derivation === ASSUMED))
        yield quoting(field, span, "is assumed, and is not in the evidence. Leave it out.");
    }
    for (const [index, tag] of (answer.tags_referenced ?? []).entries()) {
      yield* at(["tags_referenced", index], examination.figures.check(tag).unsupported);
    }
    yield* unsupportedLimits(examination);
  },
});

const at = (path: Path, reports: readonly Report[]) => reports.map((report) => ({ ...report, path }));

interface CitedFile {
  index: FigureIndex;
  limits: StatedLimit[];
}

function citedFile(examination: Examination, name: string): CitedFile {
  const { evidence, settings } = examination;
  const texts = (evidence?.chunks ?? []).filter(({ source_file }) => source_file === name).map(({ text }) => text);
  const index = new FigureIndex(settings.grounding);
  index.add(texts, [0]);
  return { index, limits: texts.flatMap((text) => limitsIn(examination.read(text), settings.grounding)) };
}

/** A limit supports the prose, so it must itself be in the file that it cites, as the limit that it is said to be. */
function* unsupportedLimits(examination: Examination): Iterable<Report> {
  const { answer, evidence, settings } = examination;
  if (!evidence?.chunks) return;
  const files = new Map<string, CitedFile>();
  for (const [position, { description, value, unit, citation }] of (answer.documented_limits ?? []).entries()) {
    const name = citation.source_file;
    const file = heldIn(files, name, () => citedFile(examination, name));
    const [reading, stated] = [examination.read(description), `${value} ${unit ?? ""}`.trim()];
    const path = ["documented_limits", position, "value"];
    // The description is left out of the value's check, so that no wording of it can excuse the value.
    const [fault] = file.index.check(typeof value === "number" ? `exactly ${stated}` : stated).unsupported;
    const misfit = fault ? undefined : misfitOf(reading, Number(value), file.limits);
    if (fault) {
      const message = `The limit "${stated}" is not in the retrieved text of ${name}. Give the value that it states.`;
      yield { path, message, ...(fault.data && { data: fault.data }) };
    } else if (misfit) {
      yield {
        path,
        message: `${name} gives "${stated}" as ${misfit}. Give the value that it states for "${excerpt(description, { start: 0, end: description.length })}".`,
      };
    }

    const notInFile = new Set(file.index.check(reading).unsupported.map(({ span }) => span?.start));
    if (notInFile.size === 0) continue;
    // A description may also name its document, or what was asked about.
    const known = new FigureIndex(settings.grounding);
    known.add([citation, answer.question, { value, unit }], [0]);
    const reports = at(["documented_limits", position, "description"], known.check(reading).unsupported);
    yield* reports.filter(({ span }) => notInFile.has(span?.start));
  }
}

export const ungroundedFigureExamples: Examples = {
  valid: [
    historical("12 firings failed in total, 9 of them in West.", ROWS),
    advisory("The mean peak was 1,180 °C.", limit(1240)),
  ],
  invalid: [
    { input: historical("17 firings failed.", ROWS), flags: ["17"] },
    { input: advisory("The mean peak was 1,180 °C.", limit(1300)) },
    { input: advisory("The mean peak was 1,180 °C.", limit(1240, "Minimum temperature")) },
  ],
};
