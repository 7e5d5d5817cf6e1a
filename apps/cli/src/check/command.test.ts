import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { chat, claimgate, HONEST, INVENTED, inFolder, jsonLines, parseLines, WARNED } from "../../test/support";
import { createProgress } from "./progress";

it("prints a line for each verdict and each unreadable record, in input order", async () => {
  inFolder({
    "a.log": `${jsonLines(HONEST)}\n{"id":"cut","messages":[\n${jsonLines({ id: "odd" }, INVENTED.messages)}`,
  });
  const { code, stdout, stderr } = await claimgate(["check", "a.log", "--format", "jsonl"]);
  expect(parseLines(stdout)).toStrictEqual([
    { id: "honest", gate: "reply", ok: true, findings: [], messageIndex: 3 },
    { id: "a.log:3", error: "Not valid JSON: it ends before the value is closed." },
    { id: "odd", error: expect.stringContaining("Unknown record") },
    {
      id: "a.log:5",
      gate: "reply",
      ok: false,
      findings: [expect.objectContaining({ rule: "ungrounded_figure" })],
      messageIndex: 3,
    },
  ]);
  expect(stderr).toMatch(/^a.log:3:25: Not valid JSON.*\na.log:4:1: Unknown record.*\n$/);
  expect(code).toBe(2);
});

it("names each record of an array after its own line", async () => {
  inFolder({ "a.json": `[\n${JSON.stringify(HONEST.messages)},\n\n${JSON.stringify(HONEST.messages)}\n]` });
  const { stdout } = await claimgate(["check", "a.json", "-f", "jsonl"]);
  expect(parseLines(stdout).map(({ id }) => id)).toEqual(["a.json:2", "a.json:4"]);
});

it.each([
  ["passes", [], jsonLines(HONEST), 0, ""],
  ["an error", ["-"], gzipSync(jsonLines(HONEST, INVENTED)), 1, ""],
  ["warnings within the limit", ["--max-warnings", "1"], jsonLines(WARNED), 0, ""],
  ["warnings over the limit", ["--max-warnings", "0"], jsonLines(WARNED), 1, "Found 1 warning; the most allowed is 0."],
  ["a bad limit", ["--max-warnings", "few"], "", 2, "Give a whole number"],
  ["empty input", [], " \n", 2, "stdin: is empty"],
  ["an empty array", [], "[]", 2, "stdin:1:1: The array holds no records."],
  ["no reply", [], jsonLines(HONEST.messages.slice(0, 3)), 2, "Nothing was checked"],
  ["a missing file", ["-", "gone.json"], jsonLines(HONEST), 2, "gone.json: no such file or folder."],
  ["a glob with no match", ["-", "*.jsonl"], jsonLines(HONEST), 2, "*.jsonl: no file with JSON in it"],
  ["an unknown format", ["-f", "xml"], "", 2, "Allowed choices are text, json"],
])("exits as it should on %s", async (_name, args, stdin, code, message) => {
  inFolder();
  expect(await claimgate(["check", ...args], { stdin })).toMatchObject({
    code,
    stderr: message && expect.stringContaining(message),
  });
});

it("reads messages and ids from where it is told", async () => {
  const stdin = jsonLines({ trace: { id: "t1" }, ask: "Is it $40?", said: "No, it is $55." }, { trace: { id: "t2" } });
  const args = ["check", "-f", "jsonl", "--messages", "ask", "--messages", "said", "--id", "trace.id"];
  expect(parseLines((await claimgate(args, { stdin })).stdout)).toMatchObject([
    { id: "t1", ok: false, messageIndex: 1 },
    { id: "t2", error: 'There are no messages at "ask".' },
  ]);
});

it("shows where each supported figure came from", async () => {
  const grounding = { gate: "grounding", input: { text: "It is 3 + 4 = 7.", evidence: [{ a: 3, b: 4 }] } };
  const stdin = jsonLines({ messages: chat("The fee is $40.") }, grounding);
  const { stdout } = await claimgate(["check", "--sources"], { stdin });
  expect(stdout).toContain("$40 ← messages[2].content.fee_usd");
  expect(stdout).toMatch(/3 ← input.evidence\[0\].a\n.*\n +7 ← .*3 \+ 4/);
  const [line] = parseLines((await claimgate(["check", "--sources", "-f", "jsonl"], { stdin })).stdout);
  expect(line.sources).toMatchObject([{ figure: "$40", from: "messages[2].content.fee_usd" }]);
});

it("writes a report to a file, and never over a log", async () => {
  inFolder({ "logs/a.jsonl": jsonLines(INVENTED) });
  expect(await claimgate(["check", "logs", "-f", "jsonl", "-o", "out/r.jsonl"])).toMatchObject({ code: 1, stdout: "" });
  expect(parseLines(readFileSync("out/r.jsonl", "utf8"))).toHaveLength(1);
  for (const input of ["logs/a.jsonl", "logs"]) {
    expect(await claimgate(["check", input, "-o", "logs/a.jsonl"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("one of the inputs"),
    });
  }
  expect(readFileSync("logs/a.jsonl", "utf8")).toBe(jsonLines(INVENTED));
});

it("draws progress only once a run is slow, and wipes it", () => {
  const terminal = new PassThrough({ encoding: "utf8" });
  let time = 0;
  const progress = createProgress(terminal, 8e6, () => time);
  progress.read(2e6);
  progress.show(10);
  expect(terminal.read()).toBeNull();
  time = 1000;
  progress.show(1200);
  progress.close();
  expect(terminal.read()).toBe(
    `\r\u001b[K${"█".repeat(6)}${"░".repeat(18)} 25%  2 MB, 1,200 records, 3 s left\r\u001b[K`,
  );
});
