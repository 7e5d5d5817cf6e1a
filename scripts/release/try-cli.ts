import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageIn, root } from "./packages";
import { run, usersEnvironment } from "./shell";

/** Large enough for several batches, so that a worker thread gets some. */
const LARGE_LOG_BYTES = 8_000_000;

/** Uses the `claimgate` that a project has installed, in each of the ways that load more of its code. */
export function tryCli(project: string): void {
  const claimgate = (exitCode: number, ...args: string[]) =>
    run(join(project, "node_modules/.bin/claimgate"), args, { cwd: project, env: usersEnvironment() }, exitCode);
  const write = (file: string, text: string) => writeFileSync(join(project, file), text);
  cpSync(join(root, "examples"), join(project, "examples"), { recursive: true });

  assert.equal(claimgate(0, "--version").trim(), packageIn(join(root, "apps/cli")).version);
  assert.match(claimgate(0, "rules"), /ungrounded_figure/);
  assert.match(claimgate(1, "check", "examples"), /ungrounded_figure/);
  assert.match(claimgate(1, "check", "examples/*.jsonl", "--format", "html"), /<!doctype html>/i);

  const record = { gate: "grounding", input: { text: "It took 9 seconds.", evidence: [{ duration_ms: 2500 }] } };
  write("record.json", JSON.stringify(record));
  write("lenient.ts", 'export default { severities: { ungrounded_figure: "warning" as const } };');
  claimgate(1, "check", "record.json");
  claimgate(0, "check", "record.json", "--config", "lenient.ts");

  const server = join(root, "apps/cli/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
  write("calls.json", JSON.stringify([{ tool: "list_directory", arguments: { path: join(project, "examples") } }]));
  assert.match(claimgate(0, "record", "calls.json", "--", process.execPath, server, project), /conversations\.jsonl/);

  const line = `${JSON.stringify({ ...record, padding: " ".repeat(LARGE_LOG_BYTES / 200) })}\n`;
  write("large.jsonl", line.repeat(200));
  assert.equal(
    claimgate(1, "check", "large.jsonl", "--jobs", "2", "--format", "jsonl").trimEnd().split("\n").length,
    200,
  );
}
