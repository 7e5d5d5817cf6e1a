import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cut, reachableText, run } from "../../../test/support/ai-sdk";
import { SDKS } from "../test/sdks";
import { RejectedDraft } from "./index";

const good = { text: "The fee is $25." };

function signal() {
  let fire = (_?: unknown) => {};
  const fired = new Promise((resolve) => {
    fire = resolve;
  });
  return { fire, fired };
}

describe.each(SDKS)("$name", (sdk) => {
  const ask = (turns, options?, call?) => run(sdk, "streamText", turns, options, call);
  const cutsOf = (text) => fc.array(fc.integer({ min: 1, max: text.length - 1 }), { maxLength: text.length });

  it("delivers none of a rejected draft, however it is cut into chunks", async () => {
    // Every word has a ж, so that any piece of one shows.
    const draft = "Hiж thereж. Allж wellж!\nFeeж: $7731. Byeж.";
    const property = fc.asyncProperty(cutsOf(draft), fc.boolean(), async (points, recovers) => {
      const rejected = { text: cut(draft, points), reasoning: draft };
      const { text, parts, result } = await ask([rejected, recovers ? good : rejected], { fallback: "Sorry." });
      expect(text).toBe(recovers ? good.text : "Sorry.");
      expect(await reachableText([parts, result])).not.toMatch(/ж|\$7/);
    });
    await fc.assert(property, { seed: 4, numRuns: 30 });
  });

  it("delivers nothing of a draft that a provider's error cuts off", async () => {
    const { text, error, requests } = await ask([{ text: "Zebra", fails: true }], { fallback: "Sorry." });
    expect([text, requests.length]).toEqual(["", 1]);
    expect(await reachableText(error)).toContain("The provider failed.");
  });

  it("closes the provider's connection at an abort, and delivers nothing", async () => {
    const [controller, closed] = [new AbortController(), signal()];
    const pause = (response) => {
      response.on("close", closed.fire);
      setTimeout(() => controller.abort(), 20);
      return closed.fired;
    };
    const { text, parts } = await ask([{ ...good, pause }], {}, { abortSignal: controller.signal });
    await closed.fired;
    expect([text, parts.at(-1).type]).toEqual(["", "abort"]);
  });

  describe("by sentence", () => {
    const options = { release: "sentence", fallback: "Sorry." };

    it("releases a sentence before the model has finished", async () => {
      const seen = signal();
      const onPart = ({ type }) => type === "text-delta" && seen.fire();
      const { text } = await ask([{ text: "The fee is $25. Pay it soon.", pause: () => seen.fired }], options, {
        onPart,
      });
      expect(text).toBe("The fee is $25. Pay it soon.");
    });

    it("releases no part of a sentence that fails, or of what follows it, however it is cut", async () => {
      const draft = "Hello. Feeж: $25.75 inж all. Byeж.";
      const property = fc.asyncProperty(cutsOf(draft), async (points) => {
        const { text, parts, result } = await ask([{ text: cut(draft, points) }, good], options);
        expect(["Hello. Sorry.", good.text]).toContain(text);
        expect(await reachableText([parts, result])).not.toContain("ж");
      });
      await fc.assert(property, { seed: 4, numRuns: 30 });
    });

    it("regenerates while nothing has gone out, and cannot afterwards", async () => {
      expect((await ask([{ text: "It is $7731. Bye." }, good], options)).text).toBe(good.text);
      const { text, error, requests } = await ask([{ text: "Hello. It is $7731." }], { release: "sentence" });
      expect([text, requests.length]).toEqual(["Hello. ", 1]);
      expect(error).toBeInstanceOf(RejectedDraft);
    });
  });
});
