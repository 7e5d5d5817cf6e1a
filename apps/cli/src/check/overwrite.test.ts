import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { claimgate, INVENTED, inFolder, jsonLines } from "../../test/support";

const LOG = jsonLines(INVENTED);
const FILES = {
  "logs/a.jsonl": LOG,
  "claimgate.config.json": '{"baseline": "known.json"}',
  "known.json": '{"version": 1, "findings": []}',
};

it.each([
  ["an input in a linked folder", ["linked", "-o", "logs/a.jsonl"], "is one of the inputs"],
  ["an input, by way of a linked folder", ["logs", "-o", "linked/a.jsonl"], "is one of the inputs"],
  ["a hard link to an input", ["logs", "-o", "hard.jsonl"], "is one of the inputs"],
  ["a log that is piped in", ["-o", "logs/a.jsonl"], "may be what standard input reads"],
  ["the configuration", ["logs", "-o", "claimgate.config.json"], "is the configuration"],
  ["the baseline", ["logs", "-o", "./known.json"], "is the baseline"],
  ["the baseline that is set aside", ["logs", "--no-baseline", "-o", "known.json"], "is the baseline"],
  ["a new baseline", ["-", "--update-baseline", "--baseline", "logs/b", "-o", "linked/b"], "is the baseline"],
])("refuses to write over %s", async (_name, args, message) => {
  inFolder(FILES);
  symlinkSync("logs", "linked", "junction");
  linkSync("logs/a.jsonl", "hard.jsonl");
  const outcome = await claimgate(["check", ...args], { stdin: LOG });
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  for (const [file, content] of Object.entries(FILES)) expect(readFileSync(file, "utf8")).toBe(content);
});

it.each(["jsonl", "json", "sarif", "html"])("replaces its own %s report of a pipe", async (format) => {
  inFolder();
  const run = () => claimgate(["check", "-f", format, "-o", "report"], { stdin: LOG });
  expect([(await run()).code, (await run()).code]).toEqual([1, 1]);
});

it("writes through a link, and keeps a private report private", async () => {
  inFolder({ "private.txt": "old" });
  chmodSync("private.txt", 0o600);
  symlinkSync("private.txt", "latest");
  await claimgate(["check", "-o", "latest"], { stdin: LOG });
  expect(readFileSync("private.txt", "utf8")).toContain("$55");
  expect([lstatSync("latest").isSymbolicLink(), statSync("private.txt").mode & 0o777]).toEqual([true, 0o600]);
});

it("keeps the last report when a run breaks off", async () => {
  const config =
    "export default { rules: [{ id: 'odd', gate: 'reply', severity: 'error', summary: '', *check() { yield { message: 'x', data: { n: 1n } }; } }] };";
  inFolder({ "report.json": "whole", "claimgate.config.mjs": config });
  expect((await claimgate(["check", "-f", "json", "-o", "report.json"], { stdin: LOG })).code).toBe(2);
  expect(readFileSync("report.json", "utf8")).toBe("whole");
  expect(readdirSync(".").sort()).toEqual(["claimgate.config.mjs", "report.json"]);
});
