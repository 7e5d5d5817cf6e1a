import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { chat, claimgate, inFolder, jsonLines, parseLines } from "../../../test/support";
import { checkRecord } from "../../index";

// Real libraries wrote these, all of one conversation. ../../../integrations records them again.
const FOLDER = new URL("../../../test/logs/", import.meta.url);
const recorded = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const spansOf = (name) =>
  parseLines(recorded(name)).flatMap(({ resourceSpans }) => resourceSpans[0].scopeSpans.flatMap(({ spans }) => spans));
const attributesOf = (span) => Object.fromEntries(span.attributes.map(({ key, value }) => [key, value.stringValue]));

const BOTH = ["ungrounded_figure", "negative_from_unread"];
const briefly = (lines) => lines.map(({ error, findings }) => error ?? findings.map(({ rule }) => rule).join());
const check = async (stdin, ...flags) =>
  briefly(parseLines((await claimgate(["check", "-", "-f", "jsonl", ...flags], { stdin })).stdout));

describe.each(readdirSync(FOLDER))("%s", (name) => {
  it("gives the two findings, once each, at their words in the file", async () => {
    const { code, stdout } = await claimgate(["check", "-", "-f", "json"], { stdin: recorded(name) });
    const { results } = JSON.parse(stdout);
    expect([code, briefly(results)]).toEqual([1, BOTH]);
    const lines = recorded(name).split("\n");
    const [figure, negative] = results.map(({ findings: [finding] }) => finding);
    const wordsAt = ({ start, end }) => lines[start.line - 1].slice(start.column - 1, end.column - 1);
    expect([wordsAt(figure.region), wordsAt(negative.region)]).toEqual(["$55", expect.stringContaining("no refunds")]);
    // The tool's result was read, and tied to its call.
    expect([figure.message, negative.message]).toEqual([
      expect.stringMatching(/\b40\b/),
      expect.stringContaining("list_refunds"),
    ]);
  });

  it("gives its calls on request, and the same through the library", async () => {
    expect(await check(recorded(name), "--calls")).toEqual(["", BOTH[0], "", BOTH[1]]);
    expect(briefly(await checkRecord(parseLines(recorded(name))))).toEqual(BOTH);
  });
});

describe("Langfuse's exports", () => {
  // Only its server writes these, so they are made from the recorded spans, with the fields that its API documents.
  const observations = spansOf("langfuse-openai.jsonl").map((span) => {
    const attributes = attributesOf(span);
    const [type, input, output] = ["type", "input", "output"].map((key) => attributes[`langfuse.observation.${key}`]);
    return { id: span.spanId, traceId: span.traceId, type: type.toUpperCase(), input, output };
  });
  const csv = (rows) =>
    [Object.keys(rows[0]), ...rows.map(Object.values)]
      .map((row) => row.map((cell = "") => `"${cell.replaceAll('"', '""')}"`).join())
      .join("\n");

  it.each([
    [
      "a line for each observation",
      jsonLines(...observations.map(({ traceId, ...rest }) => ({ trace_id: traceId, ...rest }))),
    ],
    ["a page of the API", jsonLines({ data: observations, meta: {} })],
    ["a trace with its observations", jsonLines({ id: "t", input: "Hi", output: "It is $9.", observations })],
    ["a downloaded trace", jsonLines({ trace: { id: "t" }, observations })],
    ["CSV", csv(observations)],
  ])("reads %s", async (_name, content) => {
    inFolder({ "export.csv": content });
    expect(briefly(parseLines((await claimgate(["check", "export.csv", "-f", "jsonl"])).stdout))).toEqual(BOTH);
  });
});

describe("spans", () => {
  const [user, , result] = chat("");
  const span = (attributes, rest) => ({ name: "chat", context: { trace_id: "t", span_id: "s" }, attributes, ...rest });

  it("are read one a line, with flat attributes", async () => {
    const spans = spansOf("ai-sdk-7.jsonl").map((each) => span(attributesOf(each)));
    expect(await check(jsonLines(...spans))).toEqual(BOTH);
  });

  it("are read with numbered messages", async () => {
    const attributes = {
      "gen_ai.prompt.0.role": "user",
      "gen_ai.prompt.0.content": user.content,
      "gen_ai.prompt.1.role": "assistant",
      "gen_ai.prompt.1.tool_calls.0.id": "c1",
      "gen_ai.prompt.1.tool_calls.0.name": "get_fee",
      "gen_ai.prompt.2.role": "tool",
      "gen_ai.prompt.2.content": result.content,
      "gen_ai.completion.0.content": "The fee is $40.",
      "gen_ai.completion.1.content": "The fee is $55.",
    };
    expect(await check(jsonLines(span(attributes)))).toEqual(["", BOTH[0]]);
  });

  it("are read from the raw request when the tracer dropped attributes", async () => {
    const cut = spansOf("openinference.jsonl").map((each) => ({
      ...each,
      attributes: each.attributes.filter(({ key }) => !/input_messages\.[2-9]/.test(key)),
      droppedAttributesCount: 1,
    }));
    const lines = await checkRecord(cut);
    expect([briefly(lines), lines[0].findings[0].message]).toEqual([BOTH, expect.stringMatching(/\b40\b/)]);
  });

  it("are reported when a model call has no content, unless it failed", async () => {
    const attributes = { "gen_ai.operation.name": "chat" };
    expect(await check(jsonLines(span(attributes)))).toEqual([expect.stringContaining("record the content")]);
    expect(await check(jsonLines(span(attributes, { status: { status_code: "ERROR" } })))).toEqual([]);
  });

  it("are reported when the messages were cut short", async () => {
    const whole = attributesOf(spansOf("otel-python-spans.jsonl")[1]);
    const cut = { ...whole, "gen_ai.input.messages": whole["gen_ai.input.messages"].slice(0, 99) };
    expect(await check(jsonLines(span(cut)))).toEqual([expect.stringContaining("input is missing or cut short")]);
  });

  it("are not seen in a log line that only carries their ids", async () => {
    const line = {
      name: "app",
      trace_id: "t",
      span_id: "s",
      attributes: { tenant: 7 },
      messages: chat("The fee is $55."),
    };
    expect(await check(jsonLines(line))).toEqual([BOTH[0]]);
  });
});

it("judges once a reply that a model call and its wrapper both hold, and each if they differ", async () => {
  const run = (id, content, rest) => ({
    id,
    run_type: "llm",
    inputs: { messages: chat("").slice(0, 3) },
    outputs: { role: "assistant", content },
    ...rest,
  });
  const around = (content) =>
    run("outer", content, { child_runs: [run("inner", "It is $55.", { parent_run_id: "outer" })] });
  expect((await checkRecord(around("It is $55."))).map(({ id }) => id)).toEqual(["inner"]);
  expect((await checkRecord(around("It is $56."))).map(({ id }) => id)).toEqual(["outer", "inner"]);
});

it.each([
  ["a text that an export has quoted", '"The fee is\\n$55."'],
  ["a returned value that the tracer has wrapped", { outputs: "The fee is\n$55." }],
  ["a text beside an echo of the input", { input: chat("Hello"), output: "The fee is\n$55." }],
  ["a text beside other data", { stream: ["opened"], text: "The fee is\n$55." }],
])("reads as a model call's output %s", async (_name, output) => {
  const input = JSON.stringify({ instructions: "The fee is $40.", input: "What is the fee?" });
  const [{ findings }] = await checkRecord({ id: "o", traceId: "t", type: "GENERATION", input, output });
  expect(findings).toMatchObject([{ span: { start: 11, end: 14 }, message: expect.stringContaining("40") }]);
});
