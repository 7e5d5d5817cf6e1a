import type { Path } from "@claimgate/verdict";
import type { AnyAnswer } from "./schemas";

export interface WrittenText {
  path: Path;
  text: string;
  /** An `option` names a possible request, a `label` names an observation, and a `limit` speaks for its citation. */
  role: "prose" | "option" | "label" | "limit";
}

/** The texts that an operator reads in the fields that a model wrote. */
export function writtenTexts(answer: AnyAnswer, written: readonly string[]): WrittenText[] {
  const descriptions = (key: "evidence" | "documented_limits", role: WrittenText["role"]) =>
    (answer[key] ?? []).map(({ description }, index) => ({
      path: [key, index, "description"],
      text: description,
      role,
    }));
  return [
    ...written.flatMap((key) => (NOT_PROSE.has(key) ? [] : stringsIn(answer[key], key))),
    ...(answer.question_class === "advisory" ? descriptions("evidence", "label") : []),
    ...(answer.question_class === "advisory" ? descriptions("documented_limits", "limit") : []),
  ];
}

/** Model-written, but held to the evidence by rules of their own. */
const NOT_PROSE = new Set(["prerequisites_verbatim", "documented_limits", "tags_referenced"]);

function stringsIn(root: unknown, key: string): WrittenText[] {
  const role = key === "candidate_interpretations" ? "option" : "prose";
  const texts: WrittenText[] = [];
  const pending: [unknown, Path][] = [[root, [key]]];
  for (const [value, path] of pending) {
    if (path.length > MAX_DEPTH) throw new RangeError(`"${key}" nests more than ${MAX_DEPTH} levels deep.`);
    if (typeof value === "string") texts.push({ path, text: value, role });
    else if (typeof value === "object" && value !== null) {
      for (const [name, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
        pending.push([inner, [...path, name]]);
    }
  }
  return texts;
}

const MAX_DEPTH = 16;
