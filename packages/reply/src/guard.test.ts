import { inspect } from "node:util";
import { RejectedDraft } from "@claimgate/verdict";
import { expect, it, vi } from "vitest";
import { checkReply, guardReply } from "./index";

const messages = [{ role: "user", content: "The fee is $25. What is it?" }];
const [good, bad] = ["It is $25.", "Zebra: it is $27."];

it("calls the model once when its draft passes", async () => {
  const generate = vi.fn(() => good);
  expect(await guardReply(generate)(messages)).toBe(good);
  expect(generate.mock.calls).toEqual([[messages, undefined]]);
});

it("regenerates with feedback that names a usable value", async () => {
  const generate = vi.fn((_, feedback) => (feedback ? good : bad));
  expect(await guardReply(generate)(messages)).toBe(good);
  expect(generate.mock.calls[1][1]).toContain("$25");
});

it("shows rejected drafts to the audit hook alone", async () => {
  const onAttempt = vi.fn();
  expect(await guardReply(() => bad, { fallback: "Sorry.", onAttempt })(messages)).toBe("Sorry.");
  expect(onAttempt.mock.calls.map(([{ draft }]) => draft)).toEqual([bad, bad]);
  const error = await guardReply(() => bad)(messages).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RejectedDraft);
  expect(inspect(error, { depth: null, showHidden: true }) + JSON.stringify(error)).not.toMatch(/Zebra|\$27/);
});

it.each(["user", "system"])(
  "does not take its feedback for evidence when that is kept as a %s message",
  async (role) => {
    const kept = [...messages];
    const generate = (history, feedback) => {
      if (feedback) history.push({ role, content: feedback });
      return bad;
    };
    expect(await guardReply(generate, { fallback: "Sorry." })(kept)).toBe("Sorry.");
    expect(checkReply([...kept, { role: "assistant", content: bad }]).ok).toBe(false);
  },
);

it("does not pass a draft that is not text", async () => {
  await expect(guardReply(() => ({ text: bad }))(messages)).rejects.toMatchObject({ rule: "input_invalid" });
});

it("does not call the model on messages that it cannot read, or after an abort", async () => {
  const generate = vi.fn();
  await expect(guardReply(generate)([{ who: "me" }])).rejects.toThrow("Expected a `role`");
  await expect(guardReply(generate)(messages, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  expect(generate).not.toHaveBeenCalled();
});
