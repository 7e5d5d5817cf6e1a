import { describe, expect, it } from "vitest";
import { conversation } from "../../../../test/support/conversation";
import { checkReply, createSession } from "../index";

const rooms = [
  { room: "Garden", price_usd: 120, beds: 2 },
  { room: "Loft", price_usd: 180, beds: 3 },
];
const after = (reply) => conversation("Which rooms are free?", [["list_rooms", {}, rooms]], reply);

function opened(options?) {
  const session = createSession(options);
  for (const message of after("").slice(0, -1)) session.add([message]);
  return session;
}

describe("a session", () => {
  it.each(["The Loft is $180.", "The Loft is $120.", "There are no rooms."])(
    "judges %j as checkReply does",
    (draft) => {
      const { findings } = checkReply(after(draft));
      expect(opened().check(draft).findings).toEqual(findings.map(({ path: _, ...finding }) => finding));
    },
  );

  it("keeps what a sent reply worked out, and nothing of a draft", () => {
    const session = opened();
    const working = "The Garden is $120 × 52 = $6,240 a year.";
    expect([session.check(working).ok, session.check("That is $6,240.").ok]).toEqual([true, false]);
    session.add([{ role: "assistant", content: working }]);
    expect(session.check("That is $6,240.").ok).toBe(true);
  });

  it("fails every later check once a message cannot be read", () => {
    const session = opened();
    expect(session.add([42]).findings[0].rule).toBe("input_invalid");
    expect(session.check("Hello.").ok).toBe(false);
  });

  it("traces each claim to its record, the unchecked ones too", () => {
    const claims = opened().trace("The Loft is $120. Shall I hold it for 45 minutes?");
    expect(claims.map(({ text, link, support }) => [text, link.calls, support.state])).toEqual([
      ["$120", ["list_rooms"], "contradicted"],
      ["45 minutes", [], "unknown"],
    ]);
    expect(claims[0].support.by).toEqual([[2, "content", 1, "price_usd"]]);
  });
});

describe("severities by kind", () => {
  const draft = "The Loft costs $75, and has 9 beds.";

  it("enforce money alone", () => {
    const severities = { ungrounded_figure: "warning", "ungrounded_figure:money": "error" };
    expect(opened({ severities }).check(draft).findings).toMatchObject([
      { severity: "error", data: { kind: "money", state: "contradicted", expected: 180 } },
      { severity: "warning", data: { kind: "count" } },
    ]);
  });

  it("name the kinds when one is unknown", () => {
    expect(() => createSession({ severities: { "ungrounded_figure:cash": "off" } })).toThrow("money, id, link");
  });
});

it("only warns of general knowledge", () => {
  const { ok, findings } = opened().check("Hotels usually hold a room for 24 hours.");
  expect([ok, findings.map(({ rule }) => rule)]).toEqual([true, ["unverified_figure"]]);
});
