import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { loadChatCases } from "../../../test/support/cases";
import { conversation } from "../../../test/support/conversation";
import { assertOk, checkConversation, checkReply, traceConversation } from "./index";

const user = (content) => ({ role: "user", content });
const says = (content) => ({ role: "assistant", content });
const failed = (reply) => conversation("Any refunds?", [["list_refunds", {}, "Error: 500"]], reply);

describe("evidence", () => {
  it("is only what came before, and never an earlier reply", () => {
    const verdicts = checkConversation([
      user("Fee?"),
      says("It is $40."),
      user("Sure?"),
      says("Yes, $40."),
      user("$40?"),
      says("$40."),
    ]);
    expect(verdicts.map(({ messageIndex, ok }) => [messageIndex, ok])).toEqual([
      [1, false],
      [3, false],
      [5, true],
    ]);
  });

  it("includes a figure that an earlier reply worked out", () => {
    const again = [user("And again?"), says("It came to $1,440.")];
    const opening = user("It was $120 a month.");
    expect(checkReply([opening, says("$120 × 12 = $1,440."), ...again]).ok).toBe(true);
    expect(checkReply([opening, ...again]).ok).toBe(false);
  });

  it.each([
    ["The fee is $75.", "ungrounded_figure", 2],
    ['The document says "our fees are never refunded to anyone".', "ungrounded_quote", 1],
  ])("is read again with the earlier replies only if one could support %j", (reply, rule, passes) => {
    const check = vi.fn(() => []);
    const counter = { id: "counter", gate: "reply", severity: "error", summary: "Counts.", fix: "None.", check };
    const messages = [user("Hi"), says("Hello."), ...conversation("Terms?", [["get_terms", {}, { fee: 40 }]], reply)];
    expect(checkReply(messages, { rules: [counter] }).findings).toMatchObject([{ rule }]);
    expect(check).toHaveBeenCalledTimes(passes);
  });

  it("is read again with the earlier replies after a finding of a team's own rule, whatever its id", () => {
    const check = vi.fn(() => [{ message: "Too curt." }]);
    const tone = { id: "language_tone", gate: "reply", severity: "error", summary: "Tone.", fix: "Be kind.", check };
    const { findings } = checkReply([user("Hi"), says("Hello."), user("Help?"), says("Later.")], { rules: [tone] });
    expect(findings).toMatchObject([{ rule: "language_tone" }]);
    expect(check).toHaveBeenCalledTimes(2);
  });

  it.each([["Error: price 499 is not allowed, the cap is 305"], [{ matches: [], price: 499, cap: 305 }]])(
    "leaves out an argument that %j echoes",
    (result) => {
      const passes = (reply) => checkReply(conversation("Price?", [["find", { price: 499 }, result]], reply)).ok;
      expect(["The price is 499.", "I searched for a price of 499.", "The cap is 305."].map(passes)).toEqual([
        false,
        true,
        true,
      ]);
    },
  );

  it("takes in an id for which a tool returned rows, and not one that it refused", () => {
    const passes = (result) =>
      checkReply(conversation("Jams?", [["log", { id: "PRN-3F" }, result]], "PRN-3F jammed.")).ok;
    expect([passes([{ event: "jam" }]), passes("Error: no such printer")]).toEqual([true, false]);
  });

  it("is traced into the messages", () => {
    const [{ figures }] = traceConversation(conversation("Fee?", [["get_fee", {}, { fee: 40 }]], "It is 40."));
    expect(figures).toMatchObject([
      { text: "40", path: [3, "content"], span: { start: 6, end: 8 }, support: { path: [2, "content", "fee"] } },
    ]);
  });
});

it("judges only the last assistant message, and needs one", () => {
  const wrong = failed("You have no refunds.");
  expect(checkReply([...wrong, user("Thanks")]).ok).toBe(false);
  expect(checkReply([...wrong, user("Thanks"), says("You're welcome.")]).ok).toBe(true);
  expect(checkReply([...wrong, user("Again"), wrong[1]]).ok).toBe(true);
  expect(checkReply([user("Hi")]).findings[0].rule).toBe("input_invalid");
});

it("lets a failure in a later turn outdate an earlier read", () => {
  const earlier = conversation("Any refunds?", [["list_refunds", {}, []]], "You have no refunds.");
  expect(checkConversation([...earlier, ...failed("You have no refunds.")]).map(({ ok }) => ok)).toEqual([true, false]);
});

it("classes a result only when a claim needs it", () => {
  const look = vi.fn();
  checkReply(failed("Let me try again."), { toolResults: { "*": look } });
  expect(look).not.toHaveBeenCalled();
  checkReply(failed("There are none. None at all."), { toolResults: { "*": look } });
  expect(look).toHaveBeenCalledOnce();
});

it("takes a team's severities and phrases", () => {
  expect(checkReply(failed("You have no refunds."), { severities: { negative_from_unread: "warning" } }).ok).toBe(true);
  expect(checkReply(failed("Zilch."), { phrases: { negativeClaims: ["zilch"] } }).ok).toBe(false);
  expect(checkReply(failed("No dramas."), { phrases: { notClaims: ["no dramas"] } }).ok).toBe(true);
  const paged = conversation("List?", [["list", {}, { rows: ["a"], has_more: true }]], "Voila.");
  expect(checkReply(paged, { phrases: { completenessClaims: ["voila"] } }).ok).toBe(false);
});

it("lists the findings when an assertion fails", () => {
  expect(() => assertOk(checkReply(failed("I could not check.")))).not.toThrow();
  expect(() => assertOk(checkConversation(failed("You have no refunds.")))).toThrow(
    'error negative_from_unread at 3.content: "You have no refunds" rests on',
  );
});

describe("any input", () => {
  const settings = { seed: 7, numRuns: 200 };

  it("gets a verdict", () => {
    fc.assert(
      fc.property(
        fc.anything(),
        (input) => void expect(checkReply([input]).findings.map(({ rule }) => rule)).not.toContain("rule_failed"),
      ),
      settings,
    );
  });

  it("as arguments or a result breaks no rule, and is left unchanged", () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), (input, value) => {
      const messages = [
        user("Any?"),
        says([
          { type: "tool-call", toolCallId: "c", toolName: "t", input },
          { type: "tool-result", toolCallId: "c", toolName: "t", output: { type: "json", value } },
        ]),
        says("There are never any. That is all."),
      ];
      const before = JSON.stringify(messages);
      expect(checkReply(messages).findings.map(({ rule }) => rule)).not.toContain("rule_failed");
      expect(JSON.stringify(messages)).toBe(before);
    });
    fc.assert(property, settings);
  });

  it("gets the same verdict with curly quotes and CRLF", () => {
    for (const { id, input } of loadChatCases()) {
      const restyled = input.messages.with(
        -1,
        says(input.messages.at(-1).content.replaceAll("'", "’").replaceAll("\n", "\r\n")),
      );
      expect([id, checkReply(restyled).ok]).toEqual([id, checkReply(input.messages).ok]);
    }
  });
});
