import { ConfigError, defineRule } from "@claimgate/verdict";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agrees, knownFailures, loadCases, publicData, readJsonLines } from "../../../test/support/cases";
import { testRuleExamples } from "../../../test/support/rule-examples";
import { checkEnglish, checkSurface, createRealizerGate, DISCLOSURE, REALIZER_RULES, textOrDisclosure } from "./index";

const rulesOf = (text, options) => checkEnglish(text, options).findings.map(({ rule }) => rule);

testRuleExamples(REALIZER_RULES, ({ text }) => checkEnglish(text));

it("gets wrong only the cases that it is known to", () => {
  const wrong = loadCases("realizer").filter(({ input, expect }) => !agrees(checkEnglish(input.text), expect));
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures("realizer"));
});

const treebank = publicData("ewt/dev.jsonl");
it.skipIf(!treebank)("rejects at most 2.5% of the English Web Treebank's sentences", () => {
  const sentences = readJsonLines(treebank).filter(({ finite, typo }) => finite && !typo);
  const rejected = sentences.filter(({ text }) => !checkEnglish(text).ok);
  expect(rejected.length / sentences.length).toBeLessThanOrEqual(0.025);
});

describe("checkEnglish", () => {
  it("gives every finding in the order of the text, with spans into the original", () => {
    const text = "**The the** fee is {fee}. It doesn’t applies for a hour.";
    const flagged = checkEnglish(text).findings.map(({ span }) => text.slice(span.start, span.end));
    expect(flagged).toEqual(["The the", "{fee}", "doesn’t applies", "a hour"]);
  });

  it.each(["", " \n\t", "12:30", "🎉🎉", "---"])("passes %j, which has no letters", (text) => {
    expect(checkEnglish(text)).toEqual({ ok: true, findings: [] });
  });

  it("warns of another language, and still finds a slot in it", () => {
    expect(checkEnglish("お支払いが完了しました。")).toMatchObject({
      ok: true,
      findings: [{ rule: "language_unsupported" }],
    });
    expect(rulesOf("Su pedido {id} está en la oficina.")).toEqual(["language_unsupported", "R5_unfilled_slot"]);
  });

  it("fails closed on input that it cannot check", () => {
    expect(rulesOf(null)).toEqual(["input_invalid"]);
    expect(rulesOf("a".repeat(2_000_001))).toEqual(["input_too_large"]);
  });

  it("finds a fault after a megabyte of good text", () => {
    expect(rulesOf(`${"The job is not running. ".repeat(44_000)}It can runs.`)).toEqual([
      "R4_modal_requires_base_verb",
    ]);
  }, 30_000);
});

it("gives any run of words a verdict whose spans index it, the same with curly quotes and bold marks", () => {
  const word = fc.constantFrom(
    ..."the a an it can't doesn't is not will runs run hour {x} undefined , . ? 🙂".split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 12 }), (words) => {
    const text = words.join(" ");
    for (const { span } of checkEnglish(text).findings) expect(text.slice(span.start, span.end)).toMatch(/^\S(.*\S)?$/);
    expect(rulesOf(text.replaceAll("'", "’").replaceAll("runs", "**runs**"))).toEqual(rulesOf(text));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

describe("options", () => {
  it("checks a team's words and their inflections", () => {
    const vocabulary = { verbs: ["Zorb", "valve"], nouns: ["quux", "__proto__"] };
    for (const text of ["It does not zorbs.", "It will zorbed.", "It is not zorb.", "It can quuxes."]) {
      expect([checkEnglish(text).ok, checkEnglish(text, { vocabulary }).ok]).toEqual([true, false]);
    }
    expect(rulesOf("We will valve off the line.")).toEqual(["R4_modal_requires_base_verb"]);
    expect(rulesOf("We will valve off the line. It is not zorbing.", { vocabulary })).toEqual([]);
  });

  it("takes severities and a team's own rules", () => {
    const brief = defineRule({
      id: "too_wordy",
      gate: "realizer",
      severity: "warning",
      summary: "One sentence is enough.",
      check: ({ sentences }) => sentences.slice(1).map((span) => ({ message: "Cut this.", span })),
    });
    const options = { rules: [brief], severities: { R6_article_mismatch: "off" }, locale: "en-GB" };
    expect(rulesOf("Wait a hour. Then call.", options)).toEqual(["too_wordy"]);
  });

  it.each([
    [{ vocabluary: {} }, 'Did you mean "vocabulary"?'],
    [{ vocabulary: ["zorb"] }, "must hold lists of words"],
    [{ vocabulary: { verb: ["zorb"] } }, 'Did you mean "verbs"?'],
    [{ vocabulary: { verbs: ["log in"] } }, "an array of single words"],
  ])("throws on %j", (options, message) => {
    expect(() => createRealizerGate(options)).toThrow(ConfigError);
    expect(() => createRealizerGate(options)).toThrow(message);
  });
});

describe("textOrDisclosure", () => {
  it("returns a passing text untouched, and the disclosure for any other", () => {
    expect(textOrDisclosure("  It’s **ready**.\r\n")).toBe("  It’s **ready**.\r\n");
    expect(textOrDisclosure("It is is ready.")).toBe(DISCLOSURE);
    expect(createRealizerGate().textOrDisclosure(undefined)).toBe(DISCLOSURE);
  });

  it("uses the controlled vocabulary if it is given a lookup", () => {
    expect(textOrDisclosure("It is not working.", { posLookup: () => "VERB" })).toBe(DISCLOSURE);
  });

  it("has a disclosure that passes both guards, whatever the lookup says", () => {
    expect(checkEnglish(DISCLOSURE).findings).toEqual([]);
    expect(checkSurface(DISCLOSURE, { posLookup: () => "NOUN" }).status).toBe("ok");
  });
});

describe("a value that leaked from a program", () => {
  it.each([
    "It ships on Invalid Date.",
    "Hello undefinedundefined.",
    "It took NaNms.",
    "Your total is $.",
    "Thanks for your order ( ).",
    'See <a href="{{url}}">your order</a> today.',
  ])("is found in: %s", (text) => expect(rulesOf(text)).toEqual(["R5_unfilled_slot"]));

  it.each([
    "The result is NaN (not a number).",
    "The value is set to null.",
    "The field is vague and undefined.",
    "This leaves the term undefined.",
    "It returns Invalid Date.",
    "The set {x} is small.",
  ])("is only spoken of in: %s", (text) => expect(rulesOf(text)).toEqual([]));
});
