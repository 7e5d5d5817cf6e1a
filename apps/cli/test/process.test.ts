import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { HONEST, INVENTED, inFolder, jsonLines } from "./support";

// These run the built program, for what only a real process has: threads, pipes and signals.
const program = fileURLToPath(new URL("../dist/claimgate.js", import.meta.url));
const run = (...args) => spawnSync(process.execPath, [program, ...args], { encoding: "utf8", maxBuffer: 2 ** 26 });
const LOG = Array.from({ length: 3000 }, (_, id) =>
  id % 500 === 7 ? "{oops\n" : jsonLines({ ...(id % 3 ? HONEST : INVENTED), id }),
).join("");

function start(...args) {
  const child = spawn(process.execPath, [program, "check", "-f", "jsonl", ...args]);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  return { child, ended: once(child, "close").then(([code, signal]) => ({ code, signal, stderr })) };
}

it("gives the same report on several threads as on one, custom rules included", () => {
  const rule =
    '{ id: "noted", gate: "reply", severity: "warning", summary: "", *check() { yield { message: "Seen." }; } }';
  inFolder({ "a.jsonl": LOG, "claimgate.config.mjs": `export default { rules: [${rule}] };` });
  const [one, three] = ["1", "3"].map((jobs) => run("check", "a.jsonl", "-f", "json", "--jobs", jobs));
  expect(JSON.parse(one.stdout).summary).toMatchObject({ verdicts: 2994, warnings: 2994, unreadable: 6 });
  expect([three.status, three.stdout === one.stdout, three.stderr]).toEqual([2, true, one.stderr]);
});

it("fails when a thread dies", () => {
  const config =
    'import { isMainThread } from "node:worker_threads"; if (!isMainThread) process.exit(0); export default {};';
  inFolder({ "a.jsonl": jsonLines(HONEST), "claimgate.config.mjs": config });
  expect(run("check", "a.jsonl", "--jobs", "2")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("thread ended"),
  });
});

it.each(["1", "2"])("ends quietly when its reader goes away, on %s threads", async (jobs) => {
  inFolder({ "a.jsonl": jsonLines(INVENTED).repeat(5000) });
  const { child, ended } = start("a.jsonl", "--jobs", jobs);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await ended).toEqual({ code: 141, signal: null, stderr: "" });
});

it.each(["1", "2"])("checks a live log as it comes, until Ctrl-C, on %s threads", async (jobs) => {
  const { child, ended } = start("-", "--jobs", jobs);
  child.stdin.write(jsonLines(HONEST));
  expect(JSON.parse((await once(child.stdout, "data"))[0])).toMatchObject({ id: "honest" });
  child.kill("SIGINT");
  expect(await ended).toEqual({ code: null, signal: "SIGINT", stderr: "" });
});

it("never writes over the file that standard input is redirected from", () => {
  inFolder({ "a.log": "not a record\n" });
  const stdio = [openSync("a.log", "r"), "pipe", "pipe"];
  const { status, stderr } = spawnSync(process.execPath, [program, "check", "-o", "a.log"], {
    stdio,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("one of the inputs")]);
  expect(readFileSync("a.log", "utf8")).toBe("not a record\n");
});

it("keeps the last report, and leaves no other file, after Ctrl-C", async () => {
  inFolder({ "report.jsonl": "whole" });
  const { child, ended } = start("-", "-o", "report.jsonl");
  child.stdin.write(jsonLines(INVENTED, { odd: 1 }));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT" });
  expect([readdirSync("."), readFileSync("report.jsonl", "utf8")]).toEqual([["report.jsonl"], "whole"]);
});

it("runs the demo", () => {
  const demo = fileURLToPath(new URL("../../../scripts/demo.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [demo], { encoding: "utf8", env: { NO_COLOR: "1" } });
  expect([status, stdout]).toEqual([0, expect.stringContaining("6 passed, 6 blocked")]);
});
