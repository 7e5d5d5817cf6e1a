import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { claimgate, inFolder } from "../../test/support";

const recordsIn = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("claimgate intent", () => {
  it("explains one prompt", async () => {
    const { code, stdout } = await claimgate(["intent", "What is rust, and how do I remove it?"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/class +procedural\n {2}cues +how_to "how do I"/);
    expect(stdout).toMatch(/parts +definition\(rust\), procedure\(remove it\)/);
  });

  it("gives a record for each line of standard input, skipping blank ones", async () => {
    const { stdout } = await claimgate(["intent", "--format", "jsonl"], {
      stdin: "Why does cold air sink?\r\n\r\nhello",
    });
    expect(recordsIn(stdout)).toMatchObject([
      { id: "stdin:1", gate: "intent", ok: true, findings: [], value: { tag: "cause", subject: "cold", head: "air" } },
      { id: "stdin:3", value: { tag: "unknown", questionClass: "unclear" } },
    ]);
  });

  it("takes -f for the format, as every other command does", async () => {
    const { stdout } = await claimgate(["intent", "-f", "jsonl", "What is rust?"]);
    expect(recordsIn(stdout)).toMatchObject([{ value: { tag: "definition" } }]);
  });

  it("prints no terminal escape from a prompt", async () => {
    const { stdout } = await claimgate(["intent", "What is \u001b[2Jrust?"]);
    expect(stdout).toContain("\\u001b[2Jrust");
    expect(stdout).not.toContain("\u001b");
  });
});

describe("claimgate realizer", () => {
  it.each([["The job is not running."], [""], ["The", "job", "runs."]])("passes %j", async (...words) => {
    expect(await claimgate(["realizer", ...words])).toEqual({
      code: 0,
      stdout: "1 text checked, 0 rejected.\n",
      stderr: "",
    });
  });

  it("places each finding in a file of lines, and exits 1", async () => {
    inFolder({ "out.gz": gzipSync("It works.\nWait a hour.\n") });
    const { code, stdout } = await claimgate(["realizer", "--file", "out.gz"]);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^out\.gz:2:6 {2}error {2}"a hour" .* R6_article_mismatch\n2 texts checked, 1 rejected\.\n$/,
    );
  });

  it("takes the vocabulary and severities from the configuration", async () => {
    const config = { vocabulary: { verbs: ["zorb"] }, severities: { R6_article_mismatch: "warning" } };
    inFolder({ "claimgate.config.json": JSON.stringify(config) });
    const { stdout } = await claimgate(["realizer", "--format", "jsonl"], { stdin: "It can zorbs.\nWait a hour.\n" });
    expect(recordsIn(stdout)).toMatchObject([{ ok: false }, { ok: true, findings: [{ severity: "warning" }] }]);
  }, 30_000);

  it("reads a whole text as Markdown", async () => {
    const stdin = "```\nHello {name}\n```\n\nIt costs {fee}.\n";
    const { stdout } = await claimgate(["realizer", "--whole"], { stdin });
    expect(stdout).toMatch(/^stdin:5:10 .*\n1 text checked, 1 rejected/);
  });

  it("reports a line that is not UTF-8, checks the rest, and exits 2", async () => {
    const stdin = Buffer.from("The caf\xe9 is shut.\nIt can runs.\n", "latin1");
    const { code, stdout } = await claimgate(["realizer", "-", "--format", "jsonl"], { stdin });
    expect(code).toBe(2);
    expect(recordsIn(stdout)).toMatchObject([
      { id: "stdin:1", error: expect.stringContaining("UTF-8") },
      { id: "stdin:2", ok: false },
    ]);
  });

  it.each([
    [[], "stdin: holds no text"],
    [["--file", "gone.txt"], "gone.txt: no such file"],
    [["gone.txt"], "use --file"],
    [["out.log"], "use --file"],
    [["It works.", "--file", "out.log"], "not both"],
  ])("exits 2 for %j", async (args, message) => {
    inFolder({ "out.log": "It works.\n" });
    expect(await claimgate(["realizer", ...args])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
