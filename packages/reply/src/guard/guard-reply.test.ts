import { inspect } from "node:util";
import { RejectedDraft } from "@claimgate/verdict";
import { describe, expect, it, vi } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply, guardReply } from "../index";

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

it.each([
  [[good], { text: good, outcome: "passed", attempts: 1, rules: [] }],
  [[bad, good], { text: good, outcome: "regenerated", attempts: 2, rules: ["ungrounded_figure"] }],
  [[bad, bad], { text: "Sorry.", outcome: "fallback", attempts: 2, rules: ["ungrounded_figure"] }],
])("says what it did with the drafts %j", async (drafts, expected) => {
  expect(await guardReply(() => drafts.shift(), { fallback: "Sorry." }).detailed(messages)).toEqual(expected);
});

it("tells a fallback what was done", async () => {
  const refunded = conversation(
    "Refund order A-1042.",
    [["issue_refund", { order: "A-1042" }, { refunded: true }]],
    "",
  );
  const fallback = ({ done }) => `Done: ${done.map(({ name, args }) => `${name} ${args.order}`)}.`;
  expect(await guardReply(() => bad, { fallback })(refunded.slice(0, -1))).toBe("Done: issue_refund A-1042.");
  await expect(guardReply(() => bad, { fallback: () => {} })(messages)).rejects.toThrow("must return a string");
});

describe("a second draft", () => {
  const after = (second) => guardReply((_, feedback) => (feedback ? second : bad), { fallback: "Sorry." })(messages);

  it.each([
    "",
    "Let me try that again.",
    "Sorry about that. I'll check the fee now.",
    "Let me check if it has changed. Thanks for your patience!",
    "I'm going to look that up for you.",
    "One moment, please.",
  ])("is no answer when it is %j", async (second) => expect(await after(second)).toBe("Sorry."));

  it.each([
    "It is $25. Let me know if you need more.",
    "Let me check: it is $25.",
    "Let me look at your message. The fee is $25.",
    "I could not check that. Shall I try again?",
    "Give me the order number and I'll look it up.",
    "I'll look it up once you give me the order number.",
    "I could not check that. Please try again in a moment.",
  ])("is an answer when it is %j", async (second) => expect(await after(second)).toBe(second));
});

describe("in shadow mode", () => {
  const shadow = (generate, options) => {
    const checks = [];
    const reply = guardReply(generate, { mode: "shadow", waitUntil: (check) => checks.push(check), ...options });
    return { reply, checked: () => Promise.all(checks) };
  };

  it("gives the draft first, and then the true verdict on the messages as they were", async () => {
    const [onAttempt, history] = [vi.fn(), [...messages]];
    const { reply, checked } = shadow(() => bad, { onAttempt, fallback: "Sorry." });
    expect(await reply(history)).toBe(bad);
    expect(onAttempt).not.toHaveBeenCalled();
    history.push({ role: "user", content: bad });
    await checked();
    const [[attempt]] = onAttempt.mock.calls;
    expect(attempt).toMatchObject({ attempt: 1, draft: bad, verdict: { ok: false } });
    expect(attempt.messages).toEqual([...messages, { role: "assistant", content: bad }]);
    expect(JSON.stringify(attempt)).not.toContain("What is it?");
  });

  it("is not harmed by a hook that throws or hangs, or by messages that it cannot read", async () => {
    const onAttempt = vi.fn().mockRejectedValue(new Error("down"));
    const { reply, checked } = shadow(() => bad, { onAttempt });
    expect(await reply([{ who: "me" }])).toBe(bad);
    await checked();
    expect(onAttempt.mock.calls[0][0].verdict.findings[0].rule).toBe("input_invalid");
    expect(await shadow(() => bad, { onAttempt: () => new Promise(() => {}) }).reply(messages)).toBe(bad);
  });
});

describe("with checkCalls", () => {
  /** Plays a tool loop in which each step refunds the given orders. */
  async function refund(steps, options) {
    const [run, history] = [vi.fn(() => '{"refunded":true}'), [{ role: "user", content: "Refund order A-1042." }]];
    const generate = async (list, _, guardTool) => {
      for (const orders of steps) {
        const calls = orders.map((order) => ({ id: order, name: "issue_refund", args: { order_id: order } }));
        list.push({ role: "assistant", tool_calls: calls });
        for (const call of calls)
          list.push({ role: "tool", tool_call_id: call.id, content: await guardTool(call, run) });
      }
      return "Anything else?";
    };
    const result = await guardReply(generate, { checkCalls: true, fallback: "Sorry.", ...options }).detailed(history);
    return { ...result, history, runs: run.mock.calls.length };
  }

  it("does not run a call that fails, and tells the model why", async () => {
    const { text, rules, runs, history } = await refund([["A-1024", "A-1025"], ["A-1042"]]);
    expect([text, rules, runs]).toEqual(["Anything else?", ["ungrounded_argument"], 1]);
    expect(history[2].content).toMatch(/^Error: issue_refund was not run.\n"A-1024"/);
  });

  it("tells it once, and does not take that for evidence", async () => {
    const steps = [["A-1024"], ["A-1024"], ["A-1042"]];
    expect(await refund(steps)).toMatchObject({ text: "Sorry.", outcome: "fallback", runs: 0 });
    await expect(refund(steps, { fallback: undefined })).rejects.toMatchObject({ rule: "ungrounded_argument" });
  });

  it("runs every call in shadow mode", async () => {
    const onAttempt = vi.fn();
    expect(await refund([["A-1024"]], { mode: "shadow", onAttempt })).toMatchObject({ runs: 1 });
    await vi.waitFor(() => expect(onAttempt.mock.calls.map(([{ verdict }]) => verdict.ok)).toEqual([false, true]));
  });
});

it.each([
  [{ mode: "audit" }, '"enforce" or "shadow"'],
  [{ tracer: {} }, "an OpenTelemetry tracer"],
  [{ checkcalls: true }, 'Did you mean "checkCalls"'],
])("refuses the options %j", (options, fix) => {
  expect(() => guardReply(() => good, options)).toThrow(fix);
});

it("forgets a message that `generate` replaced", async () => {
  const generate = (history) => {
    history[0] = { role: "user", content: "The fee is $27. What is it?" };
    return good;
  };
  expect(await guardReply(generate, { fallback: "Sorry." })([...messages])).toBe("Sorry.");
});
