import { describe, expect, it } from "vitest";
import { agrees, knownFailures, loadCases } from "../../../../test/support/cases";
import { testRuleExamples } from "../../../../test/support/rule-examples";
import { CONTRACT_RULES, checkAnswer } from "../index";
import { advisory, CITATION, historical, procedural, RETRIEVED, reference, unclear } from "./examples";

const check = ({ payload, evidence }) => checkAnswer(payload, { evidence });
const errors = (input) =>
  check(input)
    .findings.filter((f) => f.severity === "error")
    .map((f) => f.rule);

testRuleExamples(CONTRACT_RULES, check, ({ payload }) => payload);

it("gets every labelled case right, but for the known failures", () => {
  const wrong = loadCases("contracts").filter(({ input, expect: expected }) => !agrees(check(input), expected));
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures("contracts"));
});

describe("every field that an operator reads is prose", () => {
  const advice = "I'd lower it a little.";
  const limit = { description: `Top temperature. ${advice}`, value: 1240, unit: "°C", citation: CITATION };
  it.each([
    [advisory("It varies.", { deferral: advice }), ["deferral"]],
    [advisory("It varies.", { evidence: [{ description: advice, metric: "m" }] }), ["evidence", 0, "description"]],
    [advisory("It varies.", { documented_limits: [limit] }), ["documented_limits", 0, "description"]],
    [unclear(advice), ["clarifying_question"]],
    [unclear("Which?", { candidate_interpretations: ["Restart the kiln", advice] }), ["candidate_interpretations", 1]],
  ])("%#", (input, path) => {
    expect(check(input).findings).toMatchObject([{ rule: "recommendation_given", path }]);
  });
});

describe("steps cannot be hidden", () => {
  it.each([
    ["zero-width characters", "O\u200bpen the da\u200dmper."],
    ["full-width characters", "Ｏｐｅｎ ｔｈｅ ｄａｍｐｅｒ."],
    ["bold marks", "**O**pen the **damper**."],
    ["a code fence", "```\nopen the damper\n```"],
    ["a quotation", "KL-12 says: “Open the damper.”"],
    ["a long harmless text", `${"The procedure is KL-12. ".repeat(40_000)}Open the damper.`],
  ])("in %s", (_, answer) => expect(errors(procedural(answer))).toContain("synthesised_steps"));

  it("in another language, which is only a warning where steps are not forbidden", () => {
    const spanish = "Cierre la válvula y pulse el botón.";
    expect(errors(procedural(spanish))).toEqual(["language_unsupported"]);
    expect(check(reference(spanish))).toMatchObject({ ok: true, findings: [{ rule: "language_unsupported" }] });
  });
});

it("reports every finding, not just the first", () => {
  const input = historical("About 14 firings failed.", [], { row_count: 2 });
  expect(errors(input)).toEqual([
    "row_count_mismatch",
    "zero_rows_not_declared",
    "figure_without_data",
    "ungrounded_figure",
  ]);
});

it("takes the window's length as supported", () => {
  expect(errors(historical("No firings failed in those 31 days.", []))).toEqual([]);
  expect(errors(historical("No firings failed in those 45 days.", []))).toContain("ungrounded_figure");
});

it("skips the rules that need evidence when there is none", () => {
  const { payload } = procedural("KL-99 rev F allows 900 °C.", { prerequisites_verbatim: ["Anything at all."] });
  expect(errors({ payload })).toEqual([]);
  expect(new Set(errors({ payload, evidence: RETRIEVED }))).toEqual(
    new Set(["prerequisite_not_verbatim", "citation_not_retrieved", "ungrounded_figure"]),
  );
});

it("holds a prerequisite to whole words in its own document", () => {
  const quoting = (text, source_file) => {
    const { payload } = procedural("KL-12 applies.", { prerequisites_verbatim: ["Stay below 25"] });
    return errors({ payload, evidence: { citations: [CITATION], chunks: [{ source_file, text }] } });
  };
  expect(quoting("Stay below 25.", "kl-12.pdf")).toEqual([]);
  expect(quoting("Stay below 250.", "kl-12.pdf")).toEqual(["prerequisite_not_verbatim"]);
  expect(quoting("Stay below 25.5.", "kl-12.pdf")).toEqual(["prerequisite_not_verbatim"]);
  expect(quoting("Stay below 25.", "other.pdf")).toEqual(["prerequisite_not_verbatim"]);
});

it("lets the prose name a document that the retrieved text or the question names", () => {
  const chunks = [{ source_file: "kl-12.pdf", text: "It replaces revision B. See also KL-40." }];
  const { payload } = reference("It replaces rev B and refers to KL-40, not KL-77.", { question: "Is it KL-77?" });
  expect(errors({ payload, evidence: { citations: [CITATION], chunks } })).toEqual([]);
});
