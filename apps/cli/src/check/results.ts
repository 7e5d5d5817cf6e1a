import type { Finding, Span } from "@claimgate/verdict";
import type { Position, Region } from "../input/locate";
import type { ErrorLine, RecordId, VerdictLine } from "../records/lines";
import type { RecordView } from "../view/model";

// Results are plain data, because they cross between threads.

/** A finding, with where it is. */
export interface Mark {
  finding: Finding;
  region: Region;
  /** Its field in the record, such as `messages[3].content`. */
  field: string;
  /** That field, if it is a string. */
  text?: string;
  /** The index of its claim in the view, if one was asked for. */
  claim?: number;
}

/** A text that was judged. */
export interface Passage {
  field: string;
  text: string;
  /** The figures that the evidence supports. */
  sources: { span: Span; from: string }[];
}

export interface PlacedVerdict {
  line: VerdictLine;
  marks: Mark[];
  passages: Passage[];
}

export interface CheckedRecord {
  file: string;
  start: Position;
  id: RecordId;
  hasOwnId: boolean;
  verdicts: PlacedVerdict[];
  view?: RecordView;
  /** The keys that make a record a labelled case. */
  label?: { expect: unknown; kind: unknown };
}

/** A record or file that could not be read. */
export interface Problem extends ErrorLine {
  file: string;
  at?: Position;
}

export type Result = CheckedRecord | Problem;

export function wordsOf({ text, finding: { span } }: Mark): string | undefined {
  return span && text?.slice(span.start, span.end);
}

/** `logs/a.jsonl:3:17`, which editors and terminals can open. */
export function placeOf(file: string, at?: Position): string {
  return at ? `${file}:${at.line}:${at.column}` : file;
}

/** `chat-7, message 4` */
export function titleOf({ id, messageIndex }: Pick<VerdictLine, "id" | "messageIndex">): string {
  return messageIndex === undefined ? String(id) : `${id}, message ${messageIndex}`;
}
