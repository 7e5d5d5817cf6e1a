// With RECORD set, this also writes the logs that `npm test` reads.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { loopback } from "./loopback.mjs";
import { CLI, output, PYTHON, parseLines } from "./programs.mjs";

const FIXTURES = new URL("../test/logs/", import.meta.url);

async function record(name) {
  const [, form] = /^otel-python-(.+)/.exec(name) ?? [];
  if (!form) return output(process.execPath, "recorders.mjs", name);
  const { url, close } = await loopback();
  return output(PYTHON, "recorder.py", url, form).finally(close);
}

for (const file of readdirSync(FIXTURES)) {
  test(`${file}, recorded afresh, gives the two findings`, async () => {
    const input = await record(file.replace(".jsonl", ""));
    const { status, stdout } = spawnSync(process.execPath, [CLI, "check", "-f", "jsonl"], { input, encoding: "utf8" });
    const rules = parseLines(stdout).map(({ error, findings }) => error ?? findings.map(({ rule }) => rule).join());
    assert.deepEqual([status, rules], [1, ["ungrounded_figure", "negative_from_unread"]]);
    if (process.env.RECORD) writeFileSync(new URL(file, FIXTURES), input);
  });
}
