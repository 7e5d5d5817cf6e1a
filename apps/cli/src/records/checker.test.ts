import { ConfigError } from "@claimgate/verdict";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chat, HONEST, INVENTED, WARNED } from "../../test/support";
import { checkRecord, createRecordChecker } from "../index";

const payload = {
  question: "Is that normal?",
  question_class: "unclear",
  answer: "I need more detail.",
  clarifying_question: "Which reading do you mean?",
};
const brief = async (value) =>
  (await checkRecord(value)).map(({ id, gate, ok, messageIndex }) => [id, gate, ok, messageIndex]);

describe("the forms of a record", () => {
  it.each([
    ["a conversation", INVENTED, ["invented", "reply", false, 3]],
    ["a bare message array", HONEST.messages, ["record", "reply", true, 3]],
    ["an answer", { id: 7, payload }, [7, "contracts", true, undefined]],
    ["a bare payload", payload, ["record", "contracts", true, undefined]],
    ["a payload with no class", { question: "Why?", answer: "Because." }, ["record", "contracts", false, undefined]],
    ["a catalog", WARNED, ["warned", "tools", true, undefined]],
    ["a bare catalog", WARNED.tools, ["record", "tools", true, undefined]],
    ["a request that lists its tools", { ...HONEST, tools: [{ name: "get_fee" }] }, ["honest", "reply", true, 3]],
    [
      "explicit grounding",
      { gate: "grounding", input: { text: "It is 5 kg.", evidence: ["4 kg"] } },
      ["record", "grounding", false, undefined],
    ],
    [
      "explicit realizer",
      { gate: "realizer", input: { text: "It will available." } },
      ["record", "realizer", false, undefined],
    ],
  ])("reads %s", async (_name, record, line) => expect(await brief(record)).toEqual([line]));

  it("judges every reply of a conversation, and only the last of an explicit one", async () => {
    const messages = [
      ...INVENTED.messages,
      { role: "user", content: "Sure?" },
      { role: "assistant", content: "It is $40." },
    ];
    expect(await brief(messages)).toEqual([
      ["record", "reply", false, 3],
      ["record", "reply", true, 5],
    ]);
    expect(await checkRecord({ id: "x", gate: "reply", input: { messages } })).toStrictEqual([
      { id: "x", gate: "reply", ok: true, findings: [] },
    ]);
  });

  it("gives an answer's verdict without the answer", async () => {
    expect(await checkRecord({ id: "a", payload })).toStrictEqual([
      { id: "a", gate: "contracts", ok: true, findings: [] },
    ]);
  });

  it("gives an intent's value", async () => {
    const [line] = await checkRecord({ gate: "intent", input: { text: "What is a kiln?" } });
    expect(line.value).toMatchObject({ tag: "definition", subject: "kiln", questionClass: "reference" });
  });

  it("applies a catalog's own options", async () => {
    const [line] = await checkRecord({ gate: "tools", input: { catalog: WARNED.tools, options: { strict: true } } });
    expect(line.findings).toMatchObject([
      { rule: "refusal-asserts-absence", severity: "error", data: { tool: "get", field: "refusals[0]" } },
    ]);
  });

  it("checks each record of an array, past one that cannot be read", async () => {
    const lines = await createRecordChecker().check([HONEST.messages, 5, INVENTED], "body");
    expect(lines).toMatchObject([
      { id: "body:1", ok: true },
      { id: "body:2", error: expect.any(String) },
      { id: "invented", ok: false },
    ]);
  });
});

describe("logs of other shapes", () => {
  const [history, message] = [chat("").slice(0, 3), { role: "assistant", content: "The fee is $55." }];
  const completion = { choices: [{ message }] };

  it.each([
    { history: [...history, message] },
    { data: { turns: [...history, message] } },
    { request: { messages: history }, response: completion },
    { request: { body: { messages: history } }, response: { status_code: 200, body: completion } },
    { input: history, output: message },
    { input: history, output: { text: message.content } },
    { messages: history, response: message.content },
    { messages: history, ...completion },
    { messages: [...history, message], response: completion },
  ])("finds the reply in shape %#", async (record) => {
    expect(await brief(record)).toEqual([["record", "reply", false, 3]]);
  });

  it("does not pass over a response that it cannot read, unless the call failed", async () => {
    const request = { messages: history };
    expect(await checkRecord({ request, response: { said: "It is $55." } })).toMatchObject([
      { error: expect.stringContaining("Found no reply") },
    ]);
    expect(await checkRecord({ request, response: { error: { code: 429 } } })).toEqual([]);
  });

  it("reads a request and response of the Responses API", async () => {
    const output = [{ type: "message", role: "assistant", content: [{ type: "output_text", text: "It is $40." }] }];
    const record = { request: { instructions: "The fee is $40.", input: "What is the fee?" }, response: { output } };
    expect(await brief(record)).toEqual([["record", "reply", true, 1]]);
  });

  it("takes a separate system prompt as evidence, and keeps the log's indexes", async () => {
    const messages = [history[0], { role: "assistant", content: "It is $40, or $55 later." }];
    const [line] = await checkRecord({ system: "The fee is $40.", messages });
    expect(line).toMatchObject({ messageIndex: 1, findings: [{ path: [1, "content"], span: { start: 14, end: 17 } }] });
  });
});

it.each([
  [{ foo: 1 }, 'Unknown record: an object with "foo"'],
  [null, "Unknown record: null"],
  [{ role: "user", content: "Hi" }, "This is one message"],
  [{ gate: "groundign", input: {} }, 'Did you mean "grounding"?'],
  [{ gate: "constructor", input: {} }, 'Unknown gate "constructor"'],
  [{ gate: "grounding", input: { text: "Hi" } }, "must be {text: string, evidence: array}"],
  [{ messages: "Hi" }, '"messages" must be an array'],
  [{ messages: [{ speaker: "bot" }] }, "role"],
  [{ before: HONEST.messages, after: HONEST.messages }, "--messages before --messages after"],
  [{ tools: [{ name: "", results: [] }] }, "The catalog's tools[0].name must"],
  [{ gate: "tools", input: { catalog: [], options: { rules: ["nope"] } } }, 'Bad "options"'],
])("cannot read %j", async (record, message) => {
  expect(await checkRecord(record)).toEqual([{ id: "record", error: expect.stringContaining(message) }]);
});

it("passes its options to the gates, and rejects bad ones", async () => {
  expect(await checkRecord(INVENTED, { severities: { ungrounded_figure: "warning" } })).toMatchObject([{ ok: true }]);
  await expect(checkRecord(INVENTED, { locale: 5 })).rejects.toThrow(ConfigError);
});

it("never rejects for a record", async () => {
  const key = fc.constantFrom(
    "gate",
    "input",
    "messages",
    "payload",
    "evidence",
    "tools",
    "role",
    "content",
    "text",
    "catalog",
    "request",
    "response",
    "name",
    "results",
    "system",
    "__proto__",
  );
  const leaf = fc.constantFrom(
    null,
    1,
    "",
    "reply",
    "tools",
    "contracts",
    "grounding",
    "intent",
    "assistant",
    "It is 5.",
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 5 }),
    ),
  }));
  const checker = createRecordChecker();
  const isLine = (line) => typeof line.error === "string" || typeof line.ok === "boolean";
  await fc.assert(
    fc.asyncProperty(value, async (record) => (await checker.check(record)).every(isLine)),
    { seed: 1, numRuns: 1000 },
  );
});
