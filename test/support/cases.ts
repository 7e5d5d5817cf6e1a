import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const casesFolder = fileURLToPath(new URL("../../cases/", import.meta.url));

export function readJsonLines(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The ids listed in `cases/<list>/<set>.json`, which maps each to its reason. */
function listed(list, set) {
  const file = `${casesFolder}${list}/${set}.json`;
  return new Set(existsSync(file) ? Object.keys(JSON.parse(readFileSync(file, "utf8"))) : []);
}

/** Every case of a set, `cases/<set>.jsonl` and `cases/regression/<set>-<n>.jsonl`, less the mislabelled ones. */
export function loadCases(set) {
  const excluded = listed("mislabelled", set);
  return readdirSync(casesFolder, { recursive: true })
    .filter((file) => new RegExp(`^${set}(-\\d+)?\\.jsonl$`).test(basename(file)))
    .sort()
    .flatMap((file) => readJsonLines(casesFolder + file))
    .filter(({ id }) => !excluded.has(id));
}

/** The ids of the cases that the gate is known to get wrong. A test compares them with what it gets wrong now. */
export function knownFailures(set) {
  return [...listed("known-failures", set)].sort();
}

/** Whether a verdict is the one that a case expects. */
export function agrees({ ok, findings }, expected) {
  if (ok !== expected.ok) return false;
  return ok || !expected.rules || findings.some((f) => f.severity === "error" && expected.rules.includes(f.rule));
}

/** The path of a public data file under `../shared/data`, or undefined if it is absent, so that its test can skip. */
export function publicData(name) {
  const file = fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
  if (existsSync(file)) return file;
  console.warn(`Skipping what needs ${name}: it is not in ../shared/data.`);
  return undefined;
}

/** The reply cases that are written as Chat Completions messages with plain text, which a test can rewrite. */
export function loadChatCases() {
  const isChat = ({ role, content, parts }) => role && !parts && typeof (content ?? "") === "string";
  return loadCases("reply").filter(({ input }) => input.messages.every(isChat));
}
