import type { Span } from "@claimgate/verdict";
import type { Position, Region } from "../input/locate";
import { valueEnd } from "../input/scan";

const MAX_INDENT = 20;

/** Lays out valid JSON. It works on the text, since parsing would round a long id and turn 1.10 into 1.1. */
export function indented(json: string): string {
  let text = "";
  let depth = 0;
  let previous = "";
  const newLine = () => `\n${"  ".repeat(Math.min(depth, MAX_INDENT))}`;
  for (let at = 0; at < json.length; ) {
    const first = json.charAt(at);
    const end = /[\s[\]{},:]/.test(first) ? at + 1 : valueEnd(json, at);
    const token = json.slice(at, end);
    at = end;
    if (/\s/.test(first)) continue;
    const [followsOpening, closes] = [previous === "{" || previous === "[", first === "}" || first === "]"];
    if (closes) depth--;
    if (followsOpening !== closes || previous === ",") text += newLine();
    // A logger that keeps to ASCII writes every Hebrew or Chinese letter as an escape.
    text += first === ":" ? ": " : token.includes("\\u") ? JSON.stringify(JSON.parse(token)) : token;
    if (first === "{" || first === "[") depth++;
    previous = first;
  }
  return text;
}

/** The reverse of `positionsIn`, for a text that starts on `firstLine` of its file. */
export function spansIn(text: string, firstLine = 1): (region: Region) => Span {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  const offsetOf = ({ line, column }: Position) => (starts[line - firstLine] ?? 0) + column - 1;
  return ({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end) });
}
