import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { reachableText, run } from "../../../test/support/ai-sdk";
import { SDKS, traced } from "../test/sdks";
import { claimgate, RejectedDraft } from "./index";

const good = { text: "The fee is $25." };
const bad = { text: "Zebra fee: $27.31." };

function telemetry() {
  const exporter = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  const spans = () => exporter.getFinishedSpans().map(({ name, attributes }) => ({ name, ...attributes }));
  return { options: traced(provider.getTracer("test")), spans };
}

describe.each(SDKS.flatMap((sdk) => ["generateText", "streamText"].map((method) => [sdk.name, method, sdk])))(
  "%s %s",
  (_, method, sdk) => {
    const ask = (turns, options?, call?) => run(sdk, method, turns, options, call);

    it.each([
      ["throws", () => Promise.reject(new Error("down"))],
      ["hangs", () => new Promise(() => {})],
    ])("in shadow mode delivers a false draft, and tells a hook that %s", async (_, hook) => {
      const [onAttempt, { options, spans }] = [vi.fn(hook), telemetry()];
      const { text, requests } = await ask([bad], { mode: "shadow", fallback: "Sorry.", onAttempt, ...options });
      expect([text, requests.length]).toEqual([bad.text, 1]);
      await vi.waitFor(() => expect(onAttempt).toHaveBeenCalledOnce());
      expect(onAttempt.mock.calls[0][0]).toMatchObject({ draft: bad.text, verdict: { ok: false } });
      expect(spans()).toMatchObject([{ "claimgate.mode": "shadow", "claimgate.outcome": "would_block" }]);
    });

    it("makes a span of each check, with the draft only on request", async () => {
      const { options, spans } = telemetry();
      await ask([bad, good], options);
      expect(spans()).toMatchObject([
        {
          name: "claimgate.check",
          "claimgate.attempt": 1,
          "claimgate.outcome": "retry",
          "claimgate.rules": ["ungrounded_figure"],
          "claimgate.kinds": ["ungrounded_figure:money"],
        },
        { "claimgate.attempt": 2, "claimgate.outcome": "regenerated", "claimgate.rules": [] },
      ]);
      expect(JSON.stringify(spans())).not.toMatch(/Zebra|27|fee/);
      await ask([good], { ...options, traceDrafts: true });
      expect(spans().at(-1)).toMatchObject({ "claimgate.outcome": "passed", "claimgate.draft": good.text });
    });

    it("shows a regeneration or a fallback in the metadata", async () => {
      const reportOn = async (turns) =>
        (await (await ask(turns, { fallback: "Sorry." })).result.providerMetadata)?.claimgate;
      expect(await reportOn([good])).toBeUndefined();
      expect(await reportOn([bad, good])).toEqual({
        outcome: "regenerated",
        attempts: 2,
        rules: ["ungrounded_figure"],
      });
      expect(await reportOn([bad, bad])).toMatchObject({ outcome: "fallback" });
    });

    describe("with a refund to make", () => {
      const calling = (order_id, text?) => ({ text, calls: [["issue_refund", { order_id }]] });
      const closing = { text: "Anything else?" };
      async function refund(turns, options) {
        const execute = vi.fn(async () => ({ refunded: true }));
        const tools = { issue_refund: sdk.ai.tool({ inputSchema: z.object({ order_id: z.string() }), execute }) };
        const outcome = await ask(turns, options, { tools, prompt: "Refund order A-1042." });
        return { ...outcome, refunded: execute.mock.calls.map(([{ order_id }]) => order_id) };
      }

      it("checks no call unless asked, and stops none in shadow mode", async () => {
        const [turns, onAttempt] = [[calling("A-7731"), closing], vi.fn()];
        expect((await refund(turns, {})).refunded).toEqual(["A-7731"]);
        expect((await refund(turns, { checkCalls: true, mode: "shadow", onAttempt })).refunded).toEqual(["A-7731"]);
        await vi.waitFor(() => expect(onAttempt.mock.calls.map(([{ verdict }]) => verdict.ok)).toEqual([false, true]));
      });

      it.each(["reply", "sentence"])("runs only the corrected call, when released by %s", async (release) => {
        const turns = [calling("A-7731", "Sure. One moment."), calling("A-1042"), closing];
        const { refunded, requests, result, parts, text } = await refund(turns, { checkCalls: true, release });
        expect([refunded, text.endsWith(closing.text)]).toEqual([["A-1042"], true]);
        expect(requests[1]).toMatchObject({ tool_choice: "auto" });
        expect(requests[1].messages.at(-1).content).toMatch(/"A-7731", in `order_id`/);
        expect(await reachableText([result, parts, requests[2]])).not.toContain("A-7731");
      });

      it("tells the model once, and then gives up", async () => {
        const turns = [calling("A-7731"), calling("A-7731"), calling("A-1042")];
        const { refunded, text, requests } = await refund(turns, { checkCalls: true, fallback: "Sorry." });
        expect([refunded, text, requests.length]).toEqual([[], "Sorry.", 2]);
        const { error } = await refund(turns, { checkCalls: true });
        expect([error instanceof RejectedDraft, error.rule]).toEqual([true, "ungrounded_argument"]);
      });

      it("drops the false words beside a corrected call", async () => {
        const turns = [calling("A-7731"), calling("A-1042", bad.text), closing];
        expect(await refund(turns, { checkCalls: true })).toMatchObject({ refunded: ["A-1042"], text: closing.text });
      });

      it.runIf(method === "streamText")("runs no unchecked call when the stream breaks", async () => {
        expect((await refund([{ ...calling("A-7731"), fails: true }], { checkCalls: true })).refunded).toEqual([]);
      });

      it("lets the fallback say what was done", async () => {
        const fallback = ({ done }) => `Refunded: ${done.map(({ args }) => args.order_id)}.`;
        expect((await refund([calling("A-1042"), bad, bad], { fallback })).text).toBe("Refunded: A-1042.");
      });

      it.each([
        calling("A-1042", "Let me try that again."),
        calling("A-1042", "Einen Moment."),
        { text: "Let me try that again." },
      ])("does not end on a second draft that needs a tool: %j", async (second) => {
        expect(await refund([bad, second], { fallback: "Sorry." })).toMatchObject({ refunded: [], text: "Sorry." });
      });
    });
  },
);

it("streams the same parts in shadow mode, each before the next is written", async () => {
  const parts = [{ type: "text-start", id: "t" }, { type: "text-delta", id: "t", delta: bad.text }, { type: "raw" }];
  const { readable, writable } = new TransformStream();
  const doStream = async () => ({ stream: readable });
  const { stream } = await claimgate({ mode: "shadow" }).wrapStream({ doStream, params: { prompt: [] }, model: {} });
  const [writer, reader] = [writable.getWriter(), stream.getReader()];
  for (const part of parts) {
    writer.write(part);
    expect((await reader.read()).value).toBe(part);
  }
});

describe("ai 7's structuredOutputText", () => {
  const { ai } = SDKS[1];
  const step = (structuredOutputText, ...texts) => ({
    content: texts.map((text) => ({ type: "text", text })),
    structuredOutputText,
    finishReason: { unified: "stop" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    warnings: [],
  });
  const outputOf = async (...steps) => {
    const plain = {
      specificationVersion: "v4",
      provider: "test",
      modelId: "test",
      doGenerate: async () => steps.shift(),
    };
    const model = ai.wrapLanguageModel({ model: plain, middleware: claimgate() });
    const output = ai.Output.object({ schema: z.object({ fee: z.number() }) });
    return [(await ai.generateText({ model, output, prompt: "The fee is $25." })).output, steps.length];
  };
  const right = '{"fee":25,"confidence":0.92}';

  it("is checked, and kept on regeneration", async () => {
    expect(await outputOf(step('{"fee":7731}', "Here it is."), step(right, "Here it is."))).toEqual([{ fee: 25 }, 0]);
  });

  it("does not excuse the text beside it, and is not read as a part of that text", async () => {
    expect(await outputOf(step(right, bad.text, right), step(right, right))).toEqual([{ fee: 25 }, 0]);
    expect(await outputOf(step(right, good.text, right), step(right, right))).toEqual([{ fee: 25 }, 1]);
  });
});
