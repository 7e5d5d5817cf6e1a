import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { reachableText, run } from "../../../test/support/ai-sdk";
import { SDKS } from "../test/sdks";
import { claimgate, RejectedDraft } from "./index";

const good = { text: "The fee is $25." };
const bad = { text: "Zebra fee: $27.31.", reasoning: "I will say Zebra." };
const LEAK = /Zebra|\$27/;

describe.each(SDKS.flatMap((sdk) => ["generateText", "streamText"].map((method) => [sdk.name, method, sdk])))(
  "%s %s",
  (_, method, sdk) => {
    const ask = (turns, options?, call?) => run(sdk, method, turns, options, call);
    const toolOf = (execute) => sdk.ai.tool({ inputSchema: z.object({}), execute });

    it("delivers a reply that passes as it was written, with its reasoning and its raw form", async () => {
      const { text, result, requests, parts } = await ask([{ ...good, reasoning: "Easy." }]);
      expect([text, await result.reasoningText, requests.length]).toEqual([good.text, "Easy.", 1]);
      expect(await reachableText([result, parts])).toContain("chat.completion");
    });

    it("regenerates once, with feedback that names a usable value, and counts both attempts", async () => {
      const { text, result, requests } = await ask([bad, good]);
      expect(text).toBe(good.text);
      expect(requests[1].messages.at(-1).content).toMatch(/27\.31.*\$25/);
      expect(await result.usage).toMatchObject({ inputTokens: 20, outputTokens: 10, totalTokens: 30 });
    });

    it.each([
      ["the second draft passes", [bad, { ...good, reasoning: "Zebra was rejected." }], {}],
      ["it falls back", [bad, bad], { fallback: "Sorry." }],
      ["it gives up", [bad, bad], {}],
      ["the second call fails", [bad, { status: 500 }], {}],
    ])("shows the rejected draft only to the audit hook when %s", async (_, turns, options) => {
      const onAttempt = vi.fn();
      const { result, parts, error } = await ask(turns, { ...options, onAttempt });
      expect(await reachableText([result, parts, error])).not.toMatch(LEAK);
      expect(onAttempt.mock.calls[0][0]).toMatchObject({ attempt: 1, draft: bad.text, verdict: { ok: false } });
    });

    it("gives the fallback, or else fails with the rule, and does not take its own feedback for evidence", async () => {
      expect((await ask([bad, bad], { fallback: "Sorry." })).text).toBe("Sorry.");
      const { error, text } = await ask([bad, bad]);
      expect(error).toBeInstanceOf(RejectedDraft);
      expect([error.rule, text]).toEqual(["ungrounded_figure", ""]);
    });

    it("holds a reply against a tool that threw, and runs no tool again", async () => {
      const execute = vi.fn().mockRejectedValue(new Error("down"));
      const call = { calls: [["list_refunds", {}]] };
      const turns = [call, { text: "You have no refunds." }, { ...call, text: "I could not check your refunds." }];
      const { text, requests } = await ask(turns, {}, { tools: { list_refunds: toolOf(execute) } });
      expect(text).toBe("I could not check your refunds.");
      expect(requests.map((request) => request.tool_choice)).toEqual(["auto", "auto", "none"]);
      expect(execute).toHaveBeenCalledOnce();
    });

    it("passes a tool call on and drops the rejected words beside it", async () => {
      const execute = vi.fn().mockResolvedValue({ booked: true });
      const { text, result, parts, requests } = await ask(
        [{ ...bad, calls: [["book", {}]] }, good],
        {},
        { tools: { book: toolOf(execute) } },
      );
      expect(text).toBe(good.text);
      expect(execute).toHaveBeenCalledOnce();
      expect(await reachableText([result, parts, requests])).not.toMatch(LEAK);
    });

    it("does not take an empty second draft for a pass", async () => {
      expect((await ask([bad, { text: "" }], { fallback: "Sorry." })).text).toBe("Sorry.");
    });

    it("passes a provider's error through, and does not regenerate", async () => {
      const { error, requests } = await ask([{ status: 500 }], { fallback: "Sorry." });
      expect([error.name, error.statusCode, requests.length]).toEqual(["AI_APICallError", 500, 1]);
    });

    it("stops at an abort between the attempts", async () => {
      const controller = new AbortController();
      const options = { fallback: "Sorry.", onAttempt: () => controller.abort() };
      const { error, parts, requests, text } = await ask([bad, good], options, { abortSignal: controller.signal });
      expect(error?.name ?? parts.at(-1).type).toBe(method === "generateText" ? "AbortError" : "abort");
      expect([text, requests.length]).toEqual(["", 1]);
    });

    it("checks the values of structured output, and gives it no fallback", async () => {
      const output = sdk.ai.Output.object({ schema: z.object({ fee: z.number() }) });
      const [wrong, right] = [{ text: '{"fee":7731}' }, { text: '{"fee":25}' }];
      expect(await (await ask([wrong, right], {}, { output })).result.output).toEqual({ fee: 25 });
      expect((await ask([wrong, wrong], { fallback: "Sorry." }, { output })).error).toBeInstanceOf(RejectedDraft);
    });
  },
);

it.each([
  [{ release: "word" }, '"reply" or "sentence"'],
  [{ fallbak: "x" }, 'Did you mean "fallback"'],
  [{ fallback: 1 }, "a fixed sentence"],
])("refuses the options %j", (options, fix) => {
  expect(() => claimgate(options)).toThrow(fix);
});
