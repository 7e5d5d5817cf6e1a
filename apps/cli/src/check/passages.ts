import type { Path } from "@claimgate/verdict";
import { showPath, valueAt } from "../json";
import type { Judged } from "../records/judge";
import type { Passage } from "./results";

/** The judged texts of a record with the source of each supported figure, by `messageIndex`. */
export function passagesOf({ gate, subject }: Judged): Map<number | undefined, Passage[]> {
  const fieldOf = (path: Path) => showPath(subject.inRecord(path));
  const passages = new Map<number | undefined, Passage[]>();
  for (const { path, messageIndex, figures } of gate.prose?.(subject) ?? []) {
    const text = valueAt(subject.input, path);
    if (typeof text !== "string") continue;
    const sources = figures.flatMap(({ span, path: origin, derivation }) => {
      const from = derivation ?? (origin && fieldOf(origin));
      return from === undefined ? [] : [{ span, from }];
    });
    passages.set(messageIndex, [...(passages.get(messageIndex) ?? []), { field: fieldOf(path), text, sources }]);
  }
  return passages;
}
