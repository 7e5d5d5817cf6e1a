import { inspect } from "node:util";
import { expect, it, vi } from "vitest";
import { RejectedDraft, regenerateOnce, verdictOf } from "./index";

const rules = [{ id: "no_secrets", gate: "demo", severity: "error", summary: "Secrets stay secret." }];
const check = (draft) =>
  verdictOf(
    draft.includes("hunter2")
      ? [{ rule: "no_secrets", severity: "error", message: `"${draft}" is secret.`, data: { draft } }]
      : [],
  );
const giveUp = (attempts) => {
  throw new RejectedDraft(attempts, rules);
};
const writing = (...drafts) => vi.fn(async () => drafts.shift());

it("returns a passing draft without a second call", async () => {
  const generate = writing("fine");
  expect(await regenerateOnce({ generate, check, giveUp })).toBe("fine");
  expect(generate.mock.calls).toEqual([[undefined]]);
});

it("regenerates once with the findings, and shows the hook both drafts", async () => {
  const generate = writing("hunter2", "fine");
  const seen = [];
  const onAttempt = ({ attempt, draft, verdict }) => seen.push([attempt, draft, verdict.ok]);
  expect(await regenerateOnce({ generate, check, giveUp, onAttempt })).toBe("fine");
  expect(generate.mock.calls[1][0].text).toContain('- "hunter2" is secret.');
  expect(seen).toEqual([
    [1, "hunter2", false],
    [2, "fine", true],
  ]);
});

it("keeps rejected drafts out of the error, except through audit()", async () => {
  const generate = writing("hunter2 a", "hunter2 b", "fine");
  const error = await regenerateOnce({ generate, check, giveUp }).catch((thrown) => thrown);
  expect(error).toMatchObject({ rule: "no_secrets", detail: "Secrets stay secret." });
  const printed = [error.stack, JSON.stringify(error), inspect(error, { depth: null, showHidden: true })];
  expect(printed.join()).not.toContain("hunter2");
  expect(error.audit().map(({ draft }) => draft)).toEqual(["hunter2 a", "hunter2 b"]);
});

it("cannot be talked into a pass by its hook", async () => {
  const onAttempt = ({ verdict }) => Object.assign(verdict, { ok: true });
  const flow = regenerateOnce({ generate: () => "hunter2", check, giveUp, onAttempt });
  await expect(flow).rejects.toBeInstanceOf(RejectedDraft);
});

it("passes generator errors through without a retry", async () => {
  const generate = vi.fn().mockRejectedValue(new RangeError("down"));
  await expect(regenerateOnce({ generate, check, giveUp })).rejects.toBeInstanceOf(RangeError);
  expect(generate).toHaveBeenCalledTimes(1);
});

it("stops at an abort between attempts", async () => {
  const controller = new AbortController();
  const generate = writing("hunter2", "fine");
  const onAttempt = () => controller.abort("stopped");
  await expect(regenerateOnce({ generate, check, giveUp, onAttempt, signal: controller.signal })).rejects.toBe(
    "stopped",
  );
  expect(generate).toHaveBeenCalledTimes(1);
});
