import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { knownFailures, loadCases } from "../../../test/support/cases";
import { testRuleExamples } from "../../../test/support/rule-examples";
import { checkIntent, classifyQuestion, INTENT_RULES } from "./index";

testRuleExamples(INTENT_RULES, ({ text }) => checkIntent(text));

it.each(["intent", "question-class"])("gets wrong only the %s cases that it is known to", (set) => {
  const same = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();
  const wrong = loadCases(set).filter(({ input, expect }) => {
    const { value } = checkIntent(input.text);
    return !Object.entries(expect).every(([field, expected]) => same(value[field], expected));
  });
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures(set));
});

it("reads any run of words, with at least one cue and every span inside the text", () => {
  const word = fc.constantFrom(
    ...'what how why is does do the i to of in vs tell me should have no pump run cause please , . ? " 🙂'.split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 9 }), (words) => {
    const text = words.join(" ");
    const { ok, value } = checkIntent(text);
    expect(ok).toBe(true);
    expect(value.cues[0].questionClass).toBe(value.questionClass);
    for (const { span } of value.cues) expect(span.end).toBeLessThanOrEqual(text.length);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});

describe("checkIntent", () => {
  it.each(["", "🙂🙂", "__proto__", "ポンプを再起動する方法は？"])("has an answer for %j", (text) => {
    expect(checkIntent(text)).toMatchObject({
      ok: true,
      value: { tag: "unknown", subject: text, questionClass: "unclear" },
    });
  });

  it("finds a request for steps after a megabyte of background", () => {
    const { value } = checkIntent(`${"The pump ran all night. ".repeat(44_000)}How do I stop it?`);
    expect(value.questionClass).toBe("procedural");
  }, 30_000);

  it("counts a sentence once, however often it is said", () => {
    expect(checkIntent(`${"Go. ".repeat(60_000)}How do I stop it?`).value.questionClass).toBe("procedural");
  }, 30_000);

  it("refuses a prompt with too many different sentences", () => {
    const text = Array.from({ length: 50_001 }, (_, index) => `A${index}?`).join(" ");
    expect(checkIntent(text)).toMatchObject({ ok: false, findings: [{ rule: "input_too_large" }] });
    expect(classifyQuestion(text).cues).toMatchObject([{ name: "too_long" }]);
  }, 30_000);

  it("fails closed on input that it cannot read", () => {
    expect(checkIntent(42)).toMatchObject({ ok: false, findings: [{ rule: "input_invalid" }] });
    expect(checkIntent("a".repeat(2_000_001))).toMatchObject({ ok: false, findings: [{ rule: "input_too_large" }] });
  });

  it("can make another language an error", () => {
    const severities = { language_unsupported: "error" };
    expect(checkIntent("Wie starte ich die Pumpe mit dem Schalter?", { severities }).ok).toBe(false);
  });
});
