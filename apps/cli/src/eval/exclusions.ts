import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Io, UsageError } from "../command";
import { readText } from "../input/source";
import { isObject, tryParse } from "../json";

/** These folders hold lists of ids with reasons, not cases. */
export function isIdList(file: string): boolean {
  return ["mislabelled", "known-failures"].includes(basename(dirname(file)));
}

/** The lists that go with files of cases: for `<set>.jsonl` or `<round>/<set>-<n>.jsonl`, `mislabelled/<set>.json`. */
export function mislabelledLists(files: readonly string[]): string[] {
  const lists = files.flatMap((file) => {
    const [stem = ""] = basename(file).split(".");
    const set = stem.replace(/-\d{1,9}$/, "");
    return [".", ".."].map((folder) => join(dirname(file), folder, "mislabelled", `${set}.json`));
  });
  return [...new Set(lists)].filter((list) => existsSync(list));
}

/** The reason for each id that the lists exclude. */
export async function readExclusions(lists: readonly string[], io: Io): Promise<Map<string, string>> {
  const reasons = new Map<string, string>();
  for (const list of lists) {
    const value = tryParse(await readText(list, io));
    if (!isObject(value)) throw new UsageError(`${list}: must map the id of each excluded case to the reason.`);
    for (const [id, reason] of Object.entries(value)) {
      if (typeof reason !== "string" || reason.trim() === "") throw new UsageError(`${list}: "${id}" needs a reason.`);
      reasons.set(id, reason);
    }
  }
  return reasons;
}
