import type { Path } from "@claimgate/verdict";
import { showPath, valueAt } from "../json";
import type { Judged } from "../records/judge";
import type { Exhibit, Passage } from "./results";

/** A report is for reading; the whole of a long tool result is in the log. */
const MAX_EXHIBIT_LENGTH = 20_000;

/** The judged texts of a record with the source of each supported figure, by `messageIndex`. */
export function passagesOf({ gate, subject }: Judged): Map<number | undefined, Passage[]> {
  const fieldOf = (path: Path) => showPath(subject.inRecord(path));
  const exhibitAt = new Map(gate.evidence?.(subject).map(({ path }, index) => [showPath(path), index]));
  const exhibitOn = (path: Path) =>
    path.map((_, end) => exhibitAt.get(showPath(path.slice(0, end + 1)))).find((index) => index !== undefined);
  const passages = new Map<number | undefined, Passage[]>();
  for (const { path, messageIndex, figures } of gate.prose?.(subject) ?? []) {
    const text = valueAt(subject.input, path);
    if (typeof text !== "string") continue;
    const sources = figures.flatMap(({ span, path: origin, derivation }) => {
      const from = derivation ?? (origin && fieldOf(origin));
      return from === undefined ? [] : [{ span, from, exhibit: origin && exhibitOn(origin) }];
    });
    passages.set(messageIndex, [...(passages.get(messageIndex) ?? []), { field: fieldOf(path), text, sources }]);
  }
  return passages;
}

export function exhibitsOf({ gate, subject }: Judged): Exhibit[] {
  return (gate.evidence?.(subject) ?? []).map(({ path, label, value, messageIndex }) => {
    const text = readable(value);
    const left = text.length - MAX_EXHIBIT_LENGTH;
    const shown = left > 0 ? `${text.slice(0, MAX_EXHIBIT_LENGTH)}\n… and ${left} more characters` : text;
    return { label, field: showPath(subject.inRecord(path)), text: shown, messageIndex };
  });
}

/** Indents JSON, also when it is inside a string. */
function readable(value: unknown): string {
  try {
    if (typeof value === "string" && !/^\s*[[{]/.test(value)) return value;
    return JSON.stringify(typeof value === "string" ? JSON.parse(value) : value, null, 2) ?? "";
  } catch {
    return typeof value === "string" ? value : "(nested too deeply to show)";
  }
}
