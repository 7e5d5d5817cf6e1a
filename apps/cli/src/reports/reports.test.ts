import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { chat, claimgate, HONEST, INVENTED, inFolder, jsonLines, WARNED } from "../../test/support";
import { frameOf } from "./frame";
import { FORMATS } from "./reporter";

const report = async (format, stdin, settings) =>
  (await claimgate(["check", "-f", format], { stdin, ...settings })).stdout;
const MIXED = `${jsonLines(HONEST, INVENTED, WARNED)}oops\n`;

function elementsOf(xml) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

describe("text", () => {
  it("underlines the words, and gives the rule, the fix and a summary", async () => {
    const text = await report("text", jsonLines(HONEST, INVENTED));
    const column = JSON.stringify(INVENTED).indexOf("$55") + 1;
    expect(text).toContain(
      `error ungrounded_figure at stdin:2:${column}\n    │ The fee is $55.\n    │            ^^^\n`,
    );
    expect(text).toMatch(
      /Fix: .+\n\nRule +Errors +Warnings\nungrounded_figure +1 +0\n\n2 verdicts on 2 records: 1 passed, 1 blocked/,
    );
    expect(text).not.toContain("honest");
  });

  it("is coloured only on a terminal that allows it", async () => {
    const isColoured = async (settings) => (await report("text", MIXED, settings)).includes("\u001b[");
    expect(await isColoured({ isTTY: true })).toBe(true);
    expect(await isColoured({ isTTY: true, env: { NO_COLOR: "1" } })).toBe(false);
    expect(await isColoured({})).toBe(false);
  });

  it("keeps the flagged words of a long line in view", () => {
    const text = `first\n${"a".repeat(500)}XY${"b".repeat(500)}`;
    expect(frameOf(text, { start: 506, end: 508 }, 12)).toEqual([{ before: "…aaaa", words: "XY", after: "bbbb…" }]);
  });
});

it("json holds the results with their places, and the summary", async () => {
  expect(JSON.parse(await report("json", MIXED))).toMatchObject({
    results: [
      { id: "honest", line: 1 },
      { findings: [{ region: { start: { line: 2 } } }] },
      { ok: true },
      { id: "stdin:4" },
    ],
    summary: { verdicts: 3, blocked: 1, errors: 1, warnings: 1, unreadable: 1 },
  });
});

it("sarif fits its schema, and points at the very words in the file", async () => {
  const record = { request: { system: "Be brief.", messages: chat('Café "fees":\n\t😀 $55.') } };
  const text = `${JSON.stringify(HONEST)}\r\n${JSON.stringify([WARNED, record], null, 2).replace("é", "\\u00e9")}\noops`;
  inFolder({ "my logs/a#1.json": text });
  const log = JSON.parse((await claimgate(["check", "my logs", "gone", "-f", "sarif"])).stdout);

  // The schema is read with the version of Ajv that it ships with.
  const beside = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
  const schema = JSON.parse(readFileSync(beside.resolve("./schemas/sarif-2.1.0-rtm.5.json"), "utf8"));
  const ajv = new (beside("ajv"))({ schemaId: "auto" }).addMetaSchema(beside("ajv/lib/refs/json-schema-draft-04.json"));
  expect(ajv.validate(schema, log) || ajv.errors).toBe(true);
  expect(ajv.validate(schema, { ...log, runs: [{}] })).toBe(false);

  const [{ results, tool, invocations }] = log.runs;
  const places = results.map(({ locations }) => locations[0].physicalLocation);
  const words = places.map(({ region }) =>
    text.split("\n")[region.startLine - 1].slice(region.startColumn - 1, region.endColumn - 1),
  );
  expect(words).toEqual(["does not exist", "$55"]);
  expect(places[0].artifactLocation.uri).toBe("my%20logs/a%231.json");
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(invocations).toMatchObject([{ executionSuccessful: false, toolExecutionNotifications: [{}, {}] }]);
});

it("junit counts its cases, however many", async () => {
  const elements = elementsOf(await report("junit", MIXED + jsonLines({ ...HONEST, id: "x".repeat(999) }).repeat(300)));
  const count = (name) => elements.filter(({ tag }) => tag === name).length;
  for (const suite of elements.slice(0, 2)) expect(suite).toMatchObject({ tests: "304", failures: "1", errors: "1" });
  expect(["testcase", "failure", "error"].map(count)).toEqual([304, 1, 1]);
});

it("github annotates each finding and problem", async () => {
  inFolder({ "a,b%.jsonl": MIXED });
  expect((await claimgate(["check", ".", "-f", "github"])).stdout.split("\n").slice(0, 3)).toEqual([
    expect.stringMatching(/^::error file=a%2Cb%25.jsonl,line=2,col=\d+,endColumn=\d+,title=ungrounded_figure::"\$55"/),
    expect.stringMatching(/^::warning file=.*line=3/),
    expect.stringMatching(/^::error file=.*line=4,col=1,title=unreadable::Not valid JSON/),
  ]);
});

it("github says so when findings are past the limit for a step, and still logs them", async () => {
  const levels = async (stdin) => (await report("github", stdin)).match(/^(::)?(error|warning|notice)\b/gm);
  expect(await levels(jsonLines(INVENTED).repeat(10))).toEqual(Array(10).fill("::error"));
  const stdin = jsonLines(INVENTED).repeat(12) + jsonLines(WARNED);
  expect(await levels(stdin)).toEqual([...Array(10).fill("::error"), "error", "error", "::warning", "::notice"]);
  expect(await report("github", stdin)).toContain("The step's log lists 2 more.");
});

it("sarif stops at GitHub's limit, keeps the errors, and says what it left out", async () => {
  const rule = `{ id: "noted", gate: "intent", severity: "warning", summary: "",
    *check() { for (let n = 0; n < 50; n++) yield { message: "Seen " + n }; } }`;
  inFolder({ "claimgate.config.mjs": `export default { rules: [${rule}] };` });
  const stdin = jsonLines({ gate: "intent", input: { text: "Hi" } }).repeat(500) + jsonLines(INVENTED, INVENTED);
  const { stdout, stderr } = await claimgate(["check", "-f", "sarif"], { stdin });
  const [{ results, invocations }] = JSON.parse(stdout).runs;
  expect(results).toHaveLength(25_000);
  expect(results.slice(-3).map(({ level }) => level)).toEqual(["warning", "error", "error"]);
  expect(stderr).toContain("leaves out 2 findings");
  expect(invocations[0].toolExecutionNotifications).toEqual([{ level: "warning", message: { text: stderr.trim() } }]);
});

it.each(Object.keys(FORMATS))("%s keeps a log's text as text", async (format) => {
  const hostile =
    '\u001b[2J\u009b\u202e\u0000\ud800\uffff\n::stop-commands::x\r::notice::x ##[error]x ]]></pre><img src=x>"&';
  const messages = chat(`${hostile} The manual says "${hostile} at all times". It is $55 ${hostile}`, {
    [hostile]: 40,
    error: hostile,
  });
  const stdin = `${jsonLines({ id: hostile, messages }, { [hostile]: 1 }, { gate: hostile }, { gate: "intent", input: { text: hostile } })}\u001b[2J\n`;
  const { stdout, stderr } = await claimgate(["check", "-f", format, "--sources", "--verbose"], { stdin });
  expect(stdout).toContain("ungrounded_figure");
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e|##\[|^\s*::(?!(error|warning) file=)/mu);
  if (format === "junit") expect(elementsOf(stdout).map(({ tag }) => tag)).not.toContain("img");
  if (format === "html") expect(stdout).not.toContain("<img");
  if (format === "json") expect(JSON.parse(stdout).results[0].id).toBe(hostile);
});
