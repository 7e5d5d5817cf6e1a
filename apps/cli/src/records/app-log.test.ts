import { describe, expect, it } from "vitest";
import { chat, claimgate, HONEST, jsonLines, parseLines } from "../../test/support";
import { checkRecord, createRecordChecker } from "../index";

const history = chat("").slice(0, 3);
const says = (content) => ({ role: "assistant", content });
const choice = (content) => ({ message: says(content) });
const request = { messages: history };
const PIECES = ["The fee ", "is $5", "5."];
const INVENTED = PIECES.join("");

const verdicts = async (record) =>
  (await checkRecord(record)).map(
    ({ error, messageIndex, findings }) => error ?? [messageIndex, ...findings.map(({ rule }) => rule)],
  );
const BLOCKED = [[3, "ungrounded_figure"]];

describe("a reply beside its messages", () => {
  it("is judged under `answer`", async () => {
    expect(await verdicts({ messages: history, answer: INVENTED })).toEqual(BLOCKED);
  });

  it.each([
    { data: { turns: history, answer: INVENTED } },
    { payload: { messages: history, response: INVENTED } },
    { payload: { messages: history }, response: INVENTED },
  ])("is judged at either level of a nested record %#", async (record) => {
    expect(await verdicts(record)).toEqual(BLOCKED);
  });

  it("is not looked for in what is kept of a response that the messages hold already", async () => {
    expect(await verdicts({ ...HONEST, response: { status: "all done", tokens: 9 } })).toEqual([[3]]);
  });

  it("is not taken from the right answer of a finished conversation", async () => {
    expect(await verdicts({ ...HONEST, answer: INVENTED })).toEqual([[3]]);
  });

  it.each([
    [{ messages: history, final_answer: INVENTED }, "--messages messages --messages final_answer"],
    [{ messages: history, response: { said: INVENTED } }, "--messages response.<key>"],
    [{ messages: history, said_next: INVENTED }, "--messages said_next"],
    [{ messages: history, x: INVENTED }, "--messages x"],
    [{ messages: [...history, says("It is")], response: { said: " now $55." } }, "--messages response.<key>"],
    [{ messages: history, response: [{ piece: INVENTED }] }, '"response" may hold one'],
  ])("is reported when it cannot be told for sure %#", async (record, message) => {
    expect(await verdicts(record)).toEqual([expect.stringContaining(message)]);
  });

  it("is not looked for in the notes of a conversation that the user ended", async () => {
    const messages = [...HONEST.messages, { role: "user", content: "Bye" }];
    const record = { messages, note: "A good run", result: { reward: 1 }, expected_answer: "It is $40." };
    expect(await verdicts(record)).toEqual([[3]]);
  });

  it("is judged once when an agent's output repeats its input", async () => {
    const outputs = { messages: [...history, says(INVENTED)] };
    expect(await verdicts({ inputs: request, outputs })).toEqual(BLOCKED);
  });
});

describe("a response logged as a stream", () => {
  const chunks = PIECES.map((content) => ({ choices: [{ index: 0, delta: { content } }] }));
  const events = [
    { type: "message_start", message: { role: "assistant", content: [] } },
    { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
    ...PIECES.map((text) => ({ type: "content_block_delta", index: 0, delta: { type: "text_delta", text } })),
  ];
  const output = [{ type: "message", role: "assistant", content: [{ type: "output_text", text: INVENTED }] }];

  it.each([
    ["Chat Completions", chunks],
    ["chunks under a key", { chunks }],
    [
      "the body as it was sent",
      `${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")}data: [DONE]\n`,
    ],
    ["Anthropic", events],
    ["Responses", [{ type: "response.created" }, { type: "response.completed", response: { output } }]],
    ["Responses, cut short", PIECES.map((delta) => ({ type: "response.output_text.delta", delta }))],
    ["the AI SDK", PIECES.map((text) => ({ type: "text-delta", text }))],
    ["Gemini", PIECES.map((text) => ({ candidates: [{ content: { role: "model", parts: [{ text }] } }] }))],
    ["Ollama", PIECES.map((content) => ({ message: says(content), done: false }))],
    ["bare tokens", PIECES],
  ])("is put together: %s", async (_name, response) => {
    expect(await verdicts({ request, response })).toEqual(BLOCKED);
  });
});

describe("several choices", () => {
  it("are each judged, and a finding points at its own", async () => {
    const response = { choices: [choice("The fee is $40."), choice(INVENTED)] };
    expect(await verdicts({ request, response })).toEqual([[3], [4, "ungrounded_figure"]]);
    const stdin = jsonLines({ request, response });
    const { code, stdout } = await claimgate(["check", "-"], { stdin });
    expect([code, stdout]).toEqual([1, expect.stringContaining(`stdin:1:${stdin.indexOf("$55") + 1}`)]);
  });

  it("do not see each other", async () => {
    const call = { id: "c2", type: "function", function: { name: "list_fees", arguments: '{"fee_usd":55}' } };
    const choices = [{ message: { ...says(null), tool_calls: [call] } }, choice(INVENTED)];
    expect(await verdicts({ request, response: { choices } })).toEqual([[4, "ungrounded_figure"]]);
  });
});

describe("a request that ends with the assistant's words", () => {
  it.each([
    ["The fee is", " $55.", BLOCKED],
    ["The fee is $", "55.", BLOCKED],
    ["The fee is $4", "0.", [[3]]],
    ["The fee is", INVENTED, BLOCKED],
    ["Here it is.", INVENTED, [[3], [4, "ungrounded_figure"]]],
  ])("reads %j and then %j", async (prefill, text, expected) => {
    const response = { role: "assistant", content: [{ type: "text", text }] };
    expect(await verdicts({ request: { messages: [...history, says(prefill)] }, response })).toEqual(expected);
  });
});

describe("messages held as a JSON string", () => {
  const [input, output] = [JSON.stringify(history), JSON.stringify({ choices: [choice(INVENTED)] })];

  it.each([
    { messages: JSON.stringify(chat(INVENTED)) },
    { input, output },
    { input: JSON.stringify(input), output: JSON.stringify(says(INVENTED)) },
    { request: { body: JSON.stringify(request) }, response: { body: output } },
    { transcript: JSON.stringify(chat(INVENTED)) },
  ])("are read %#", async (record) => expect(await verdicts(record)).toEqual(BLOCKED));

  it("are read at --messages, and a finding has its place in the file", async () => {
    const stdin = jsonLines({ seen: JSON.stringify(chat(INVENTED)) });
    const { stdout } = await claimgate(["check", "-", "--messages", "seen", "-f", "json"], { stdin });
    const { start, end } = JSON.parse(stdout).results[0].findings[0].region;
    expect(stdin.slice(start.column - 1, end.column - 1)).toBe("$55");
  });

  it("leave a reply that is JSON as the reply", async () => {
    expect(await verdicts({ input, output: '{"note":"The fee is $55."}' })).toEqual(BLOCKED);
  });

  it.each([
    [input.slice(0, 60), "cut short"],
    ["[{'role': 'user', 'content': 'Hi'}]", "json.dumps"],
  ])("are reported when they are damaged %#", async (damaged, message) => {
    expect(await verdicts({ input: damaged, output: INVENTED })).toEqual([expect.stringContaining(message)]);
  });
});

describe("a `payload` key", () => {
  it("may hold a conversation, or stand beside one", async () => {
    expect(await verdicts({ payload: { request, response: INVENTED } })).toEqual(BLOCKED);
    expect(await verdicts({ payload: { tenant: 7 }, request, response: INVENTED })).toEqual(BLOCKED);
  });

  it("does not make an answer of any event", async () => {
    expect(await verdicts({ payload: { event: "click" } })).toEqual([expect.stringContaining("Unknown record")]);
  });

  it.each([{ payload: { answer: "Yes." } }, { id: 1, payload: null }])(
    "still holds a broken answer %#",
    async (record) => {
      expect(await checkRecord(record)).toMatchObject([{ gate: "contracts", ok: false }]);
    },
  );
});

describe("tool calls", () => {
  const refund = (order_id) => ({
    ...says(null),
    tool_calls: [{ id: "c", type: "function", function: { name: "refund", arguments: JSON.stringify({ order_id }) } }],
  });
  const asked = { role: "user", content: "Refund order A-1042." };
  const messages = [
    asked,
    refund("A-1043"),
    { role: "tool", tool_call_id: "c", content: "ok" },
    says("Anything else?"),
  ];

  it("are judged in a `call` record", async () => {
    const check = (id) => checkRecord({ gate: "call", input: { messages: [asked, refund(id)] } });
    expect(await check("A-1042")).toStrictEqual([{ id: "record", gate: "call", ok: true, findings: [] }]);
    expect(await check("A-1043")).toMatchObject([{ ok: false, findings: [{ rule: "ungrounded_argument" }] }]);
  });

  it("are judged in a log only on request", async () => {
    const stdin = jsonLines({ id: "x", system: "Be kind.", messages });
    expect((await claimgate(["check", "-"], { stdin })).code).toBe(0);
    const { code, stdout } = await claimgate(["check", "-", "--calls", "-f", "jsonl"], { stdin });
    expect(code).toBe(1);
    expect(parseLines(stdout)).toMatchObject([
      { gate: "call", messageIndex: 1, findings: [{ path: [1, "tool_calls", 0, "function", "arguments"] }] },
      { gate: "reply", messageIndex: 3, ok: true },
    ]);
    expect(await createRecordChecker({}, { calls: true }).check({ id: "x", messages })).toEqual(
      parseLines(stdout).map(({ findings: _, ...line }) => expect.objectContaining(line)),
    );
  });
});
