import type { Path, Span } from "@claimgate/verdict";
import type { GateOptions } from "../config/options";
import type { Locator, Position, Region } from "../input/locate";
import type { Piece } from "../input/piece";
import { parsePiece } from "../input/values";
import { showPath, valueAt } from "../json";
import { createJudge, type Judged } from "../records/judge";
import type { VerdictLine } from "../records/lines";
import { idOf, type LogShape, recordsIn } from "../records/recognise";
import { spansIn } from "../view/json-text";
import { passagesOf } from "./passages";
import type { Mark, Result } from "./results";

/** What to read from each record. It is plain data, so that a worker can be given it. */
export interface Job {
  shape: LogShape;
  /** Each of these costs time or memory, so a report asks only for what it shows. */
  wants: { sources?: boolean; view?: boolean; labels?: boolean };
}

export interface Batch {
  file: string;
  pieces: Piece[];
}

interface Source {
  file: string;
  start: Position;
  locate: Locator;
  textAt(region: Region): string;
}

export function createBatchChecker(options: GateOptions, { shape, wants }: Job): (batch: Batch) => Promise<Result[]> {
  const judge = createJudge(options, shape);

  async function checkOne(record: unknown, { file, start, locate, textAt }: Source): Promise<Result> {
    const ownId = idOf(record, shape);
    const id = ownId ?? `${file}:${start.line}`;
    const judged = await judge(record, id);
    if ("error" in judged) return { ...judged, file, at: start };
    const passages = wants.sources ? passagesOf(judged) : undefined;
    const view = wants.view
      ? (await import("../view/record-view")).viewOf(judged, (path) => textAt(locate(path)))
      : undefined;
    return {
      file,
      start,
      id,
      hasOwnId: ownId !== undefined,
      verdicts: judged.lines.map((line, index) => ({
        line,
        marks: marksOf(line, judged, locate, view?.verdicts[index]?.claimOfFinding),
        passages: passages?.get(line.messageIndex) ?? [],
      })),
      view,
      label: wants.labels ? { expect: valueAt(record, ["expect"]), kind: valueAt(record, ["kind"]) } : undefined,
    };
  }

  async function checkPiece(file: string, piece: Piece): Promise<Result[]> {
    const textAt = textsIn(piece);
    const results: Result[] = [];
    for (const parsed of parsePiece(piece)) {
      if ("error" in parsed) {
        results.push({ id: `${file}:${parsed.origin.line}`, error: parsed.error, file, at: parsed.fault });
        continue;
      }
      const { value, origin, locate } = parsed;
      if (Array.isArray(value) && value.length === 0) {
        results.push({ id: `${file}:${origin.line}`, error: "The array holds no records.", file, at: origin });
      }
      for (const record of recordsIn(value, shape)) {
        const within = (path: Path, span?: Span) => locate(record.at(...path).path, span);
        const start = record.path.length === 0 ? origin : within([]).start;
        results.push(await checkOne(record.value, { file, start, locate: within, textAt }));
      }
    }
    return results;
  }

  return async ({ file, pieces }) => {
    const results: Result[][] = [];
    for (const piece of pieces) results.push(await checkPiece(file, piece));
    return results.flat();
  };
}

function textsIn({ text, line }: Piece): Source["textAt"] {
  let spanOf: ReturnType<typeof spansIn> | undefined;
  return (region) => {
    spanOf ??= spansIn(text, line);
    const { start, end } = spanOf(region);
    return text.slice(start, end);
  };
}

function marksOf({ findings }: VerdictLine, { gate, subject }: Judged, locate: Locator, claims?: number[]): Mark[] {
  return findings.map((finding, index) => {
    const path = gate.pathOf(finding, subject);
    const value = valueAt(subject.input, path);
    const inRecord = subject.inRecord(path);
    const text = typeof value === "string" ? value : undefined;
    return { finding, region: locate(inRecord, finding.span), field: showPath(inRecord), text, claim: claims?.[index] };
  });
}
