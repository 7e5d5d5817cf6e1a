import type { Deed } from "./deeds";

export type CheckKind = "tests" | "build" | "lint";

const RUNNERS: Record<CheckKind, RegExp> = {
  tests: /(?<![a-z])(?:\w{0,8}tests?|r?specs?|jest|mocha|tox|nox|phpunit|cypress|ci|verify|check)(?![a-z])/i,
  build:
    /latex|(?:tests?|(?<![a-z])(?:build|compile|make|tsc|[gc][c+]{2}|clang|javac|cargo|gradlew?|mvn|webpack|ci))(?![a-z])/i,
  lint: /lint|(?<![a-z])(?:type_?check|check|tsc|mypy|ruff|flake8|biome|clippy|ci)(?![a-z])/i,
};
/** A program of the model's own may be the test that it speaks of. */
const RUNS_A_PROGRAM = /(?:^|[\s;&|])(?:python[\d.]*|node|ruby|go|java|php|bash|sh|npm|npx|pnpm|yarn|\.\/\S+)(?:\s|$)/;
const EDITS = /\b(?:sed -i|perl -\w*i|git (?:apply|revert|merge|pull)|patch -p|apply_patch)\b/;
const SOURCE = /\.(?!(?:md|txt|rst|log|csv)$)[a-z]{1,5}$/i;
const FAILS =
  /(?<![\w.])[1-9]\d* (?!expected)(?:\w+ )?(?:failed|failing|failures?|errors?)\b|(?<!expected )\b(?:failed|failures|errors)\W{1,3}[1-9]\d*|^\W{0,3}(?:\w+ )?(?:FAILED|FAIL)\b|\bbuild fail\w+|\berror(?: TS\d+|\[E\d+\])|^(?:status|conclusion|result|state|outcome) fail\w*/im;
const PASSES =
  /\bpass(?:ed|ing|es)?\b|\bok\b|succe|\bgreen\b|\b(?:0|no) (?:\w+ )?(?:fail|error|issue|problem)|[✓✔✅]|\b(?:built|compiled|done|finished)\b/i;
const EXIT = /(?:exit|return)[ _]?(?:code|status)\W{1,4}(\d+)/i;
const SAYS_NOTHING = /^\W*$|\bno (?:output|tests)\b|\b(?:0|zero) (?:tests|examples|items)\b/i;
const MAX_OUTPUT = 20_000;

/** Whether a call ran a check of this kind, by its tool's name or its command. */
export function isRunOf(kind: CheckKind, deed: Deed): boolean {
  const { command, call, mayWrite } = deed;
  if (command === undefined) {
    const name = call.tool.words.join(" ").replace(/^check /, "");
    return RUNNERS[kind].test(name) && (call.tool.effect === "unknown" || /\b(?:run|start|trigger)\b/.test(name));
  }
  const head = command.slice(0, MAX_OUTPUT);
  return (
    mayWrite &&
    (RUNS_A_PROGRAM.test(head) ||
      (RUNNERS[kind].test(head) && !EDITS.test(head) && !/^\s*(?:cat|echo|git|rm)\b[^&;]*$/.test(head)))
  );
}

/** Whether a call edited a file that a check would read. */
export function changesCode({ command, call }: Deed): boolean {
  if (command !== undefined && call.tool.effect !== "write") return EDITS.test(command.slice(0, MAX_OUTPUT));
  const edits =
    call.tool.effect === "write" &&
    !call.tool.words.some((word) => /^(?:commit|add|push|delete|remove|upload|send)$/.test(word));
  return edits && call.leaves.some(([key, value]) => /path|file/.test(key) && SOURCE.test(value));
}

/** How a run came out. One that is `broken` did not run, and one that is `silent` gave no sign either way. */
export function reportOf(deed: Deed, kind: CheckKind) {
  const { data } = deed.call.outcome;
  const whole = typeof data === "string" ? data : (JSON.stringify(data) ?? "").replaceAll("\\n", "\n");
  const text = whole.length > MAX_OUTPUT ? `${whole.slice(0, 200)}\n${whole.slice(-MAX_OUTPUT)}` : whole;
  const exit = EXIT.exec(text);
  const words =
    (FAILS.exec(text) ?? FAILS.exec(deed.words.returned.slice(0, 200)))?.[0] ??
    (exit?.[1] === "0" ? undefined : exit?.[0]);
  const report = (outcome: "passed" | "failed" | "broken" | "silent" | "unclear") => ({ outcome, words: words ?? "" });
  // A script of the model's own prints what it likes, and may have been meant to raise an error.
  const isOwnScript = deed.command !== undefined && !RUNNERS[kind].test(deed.command.slice(0, 300));
  if (words) return report(isOwnScript ? "unclear" : "failed");
  if (!deed.isDone) return report(isOwnScript ? "unclear" : "broken");
  if (kind === "tests" && !isOwnScript && SAYS_NOTHING.test(text.slice(0, 400))) return report("silent");
  return report(exit || PASSES.test(text) ? "passed" : "unclear");
}
