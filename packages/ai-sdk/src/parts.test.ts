import { expect, it, vi } from "vitest";
import { claimgate } from "./index";

// The OpenAI-compatible provider never sends some kinds of part, so these tests play the model's side themselves.
const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
const finish = {
  type: "finish",
  usage,
  finishReason: { unified: "stop" },
  providerMetadata: { test: { note: "Zebra" } },
};
const text = (delta) => [
  { type: "text-start", id: "t" },
  { type: "text-delta", id: "t", delta },
  { type: "text-end", id: "t" },
];
const params = {
  prompt: [{ role: "user", content: [{ type: "text", text: "What is the fare?" }] }],
  tools: [{ type: "provider", name: "search" }],
};
const search = { toolCallId: "s", toolName: "search", providerExecuted: true };
const searched = [
  { type: "tool-input-start", id: "s", toolName: "search" },
  { type: "tool-input-delta", id: "s", delta: "{}" },
  { type: "tool-input-end", id: "s" },
  { type: "tool-call", ...search, input: "{}" },
  { type: "tool-result", ...search, result: { fare: 12 } },
];
const opening = [{ type: "stream-start", warnings: [] }, { type: "response-metadata", id: "r" }, { type: "ping" }];
const written = [
  { type: "raw", rawValue: "Zebra" },
  { type: "reasoning-start", id: "r" },
  { type: "reasoning-delta", id: "r", delta: "Zebra" },
  { type: "reasoning-end", id: "r" },
  ...["source", "file", "reasoning-file", "custom", "not-yet-invented"].map((type) => ({ type, title: "Zebra" })),
];

async function gated(first, doStream = vi.fn()) {
  return (await claimgate().wrapStream({ doStream: async () => ({ stream: first }), params, model: { doStream } }))
    .stream;
}

async function partsOf(stream) {
  const parts = [];
  for await (const part of stream) parts.push(part);
  return parts;
}

it("delivers every part of a passing step in order, with the provider's own tool results as evidence", async () => {
  const parts = [...opening, ...written, ...searched, ...text("The fare is 12."), finish];
  expect(await partsOf(await gated(ReadableStream.from(parts)))).toEqual(parts);
});

it("keeps only the opening and the tool parts of a rejected step, and takes the provider's tools away", async () => {
  const doStream = vi.fn(async () => ({
    stream: ReadableStream.from([...opening, written[0], ...text("It is 12."), finish]),
  }));
  const parts = await partsOf(
    await gated(ReadableStream.from([...opening, ...written, ...searched, ...text("Zebra 99."), finish]), doStream),
  );
  expect(parts.map(({ type }) => type)).toEqual([...opening, ...searched, ...text(""), finish].map(({ type }) => type));
  expect(JSON.stringify(parts)).not.toContain("Zebra");
  const [{ tools, prompt }] = doStream.mock.calls[0];
  expect(tools).toEqual([]);
  expect(prompt[1].content.map(({ type }) => type)).toEqual(["tool-call", "tool-result", "text"]);
});

it("passes an approval request on, and does not regenerate", async () => {
  const approval = { type: "tool-approval-request", approvalId: "a", toolCallId: "s" };
  const parts = await partsOf(await gated(ReadableStream.from([...text("Zebra 99."), searched[3], approval, finish])));
  expect(parts.map(({ type }) => type)).toEqual(["tool-call", "tool-approval-request", "finish"]);
});

it("streams tool parts as they come, and cancels the model's stream when the caller does", async () => {
  const cancel = vi.fn();
  const reader = (
    await gated(new ReadableStream({ start: (source) => source.enqueue(searched[0]), cancel }))
  ).getReader();
  expect((await reader.read()).value).toBe(searched[0]);
  await reader.cancel("enough");
  expect(cancel).toHaveBeenCalledWith("enough");
});

it("stops the SDK from retrying a step in which the provider ran a tool", async () => {
  const doStream = vi.fn().mockRejectedValue(Object.assign(new Error("busy"), { isRetryable: true }));
  const stream = await gated(ReadableStream.from([...searched, ...text("Zebra 99."), finish]), doStream);
  expect((await partsOf(stream)).at(-2)).toMatchObject({ error: { message: "busy", isRetryable: false } });
});

const streamed = (...parts) => vi.fn(async () => ({ stream: ReadableStream.from([...parts, finish]) }));
const settled = async (first, again) => partsOf(await gated(ReadableStream.from([...first, finish]), again));
const textIn = (parts) => parts.flatMap(({ delta, type }) => (type === "text-delta" ? delta : [])).join("");

it.each([
  [{}, "There are no flights."],
  [{ isError: true }, "I could not check."],
  [{ preliminary: true }, "I could not check."],
])("takes a provider's result with %j for what it is", async (flags, expected) => {
  const result = { type: "tool-result", ...search, result: [], ...flags };
  const first = [...searched.slice(0, -1), result, ...text("There are no flights.")];
  expect(textIn(await settled(first, streamed(...text("I could not check."))))).toBe(expected);
});

it("delivers the error of a second stream, and none of either draft", async () => {
  const error = new Error("The provider failed.");
  const parts = await settled(text("It is $7731."), streamed(...text("Zebra"), { type: "error", error }));
  expect(parts).toMatchObject([{ type: "error", error }, { type: "finish" }]);
});

it("delivers the sources of a second draft", async () => {
  const source = { type: "source", sourceType: "url", id: "a", url: "https://example.org" };
  expect(await settled(text("It is $7731."), streamed(source, ...text("I do not know.")))).toContainEqual(source);
});

it("passes a step that has neither text nor calls", async () => {
  expect(await settled([])).toEqual([finish]);
});

it("releases a line at its break, and closes a block that it opened before a fallback", async () => {
  const first = [...written.slice(1, 4), ...text("Hello\nIt is $7731"), finish];
  const { stream } = await claimgate({ release: "sentence", fallback: "Sorry." }).wrapStream({
    doStream: async () => ({ stream: ReadableStream.from(first) }),
    params,
    model: {},
  });
  const parts = await partsOf(stream);
  expect(textIn(parts)).toBe("Hello\nSorry.");
  expect(parts.filter(({ type }) => type.endsWith("-end")).map(({ id }) => id)).toEqual(["r", "t", "claimgate-0"]);
});
