import type { Span } from "@claimgate/verdict";
import { printable } from "../terminal";

/** One line of a text, cut so that the flagged words show. */
interface FrameLine {
  before: string;
  words: string;
  after: string;
}

const MAX_LINES = 4;

/** The lines that a span touches, each made printable and at most about `width` long. */
export function frameOf(text: string, { start, end }: Span, width: number): FrameLine[] {
  const before =
    text
      .slice(Math.max(0, start - width), start)
      .split("\n")
      .at(-1) ?? "";
  const [after = ""] = text.slice(end, end + width).split(/\r?\n/);
  const lines = text.slice(start, end).split(/\r?\n/, MAX_LINES);
  return lines.map((words, index) =>
    fitted(
      index === 0 ? before : "",
      words,
      index === lines.length - 1 && lines.length < MAX_LINES ? after : "",
      width,
    ),
  );
}

function fitted(before: string, words: string, after: string, width: number): FrameLine {
  const shown = head(words, width);
  const room = Math.max(0, width - shown.length);
  const lead = tail(before, Math.max(Math.ceil(room / 2), room - after.length));
  return { before: printable(lead), words: printable(shown), after: printable(head(after, room - lead.length)) };
}

function head(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, Math.max(0, length - 1)).replace(/\p{Cs}$/u, "")}…`;
}

function tail(text: string, length: number): string {
  return text.length <= length ? text : `…${text.slice(text.length - length + 1).replace(/^\p{Cs}/u, "")}`;
}

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/gu;
const DOUBLE_WIDTH = /[\p{Emoji_Presentation}\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60\uffe0-\uffe6]/gu;

/** How many terminal cells a text takes. */
export function cellsOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...text.replace(ZERO_WIDTH, "").replace(DOUBLE_WIDTH, "..")].length;
}
