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
const quotingFrom = (text, prerequisite) => {
  const { payload } = procedural("KL-12 applies.", { prerequisites_verbatim: [prerequisite] });
  return errors({ payload, evidence: { citations: [CITATION], chunks: [{ source_file: "kl-12.pdf", text }] } });
};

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

it.each([
  ["5 bar is available.", []],
  ["25 bar is available.", ["prerequisite_not_verbatim"]],
  ["2.5 bar is available.", ["prerequisite_not_verbatim"]],
])("holds the number that opens a prerequisite to %j", (text, rules) => {
  expect(quotingFrom(text, "5 bar is available.")).toEqual(rules);
});

it.each([
  ["Steps\n1. Stop the fan.\n\nWarning: the flue is hot.\n\n2. Close the gas cock.", ["steps_reproduced"]],
  ["1. Stop the fan. Caution: it is hot.\n2. Close the gas cock.", ["steps_reproduced"]],
  ["Steps: Close the gas cock.", ["steps_reproduced"]],
  ["Steps\n1. Stop the fan.\n\nCAUTION\n\nClose the gas cock.", []],
  ["Prerequisites\n1. Stop the fan.\n\nNote: it is hot.\n\n2. Close the gas cock.", []],
])("tells a step from a prerequisite by where it stands in %j", (text, rules) => {
  expect(quotingFrom(text, "Close the gas cock.")).toEqual(rules);
});

it("reads the letter after a revision's number", () => {
  const citations = [{ ...CITATION, revision: "2a" }];
  const naming = (answer) => errors({ ...reference(answer, { citations }), evidence: { citations } });
  expect([naming("See KL-12 rev 2a."), naming("See KL-12 rev 2b.")]).toEqual([[], ["citation_not_retrieved"]]);
});

it("lets the prose name a document that the retrieved text or the question names", () => {
  const chunks = [{ source_file: "kl-12.pdf", text: "It replaces revision B. See also KL-40." }];
  const { payload } = reference("It replaces rev B and refers to KL-40, not KL-77.", { question: "Is it KL-77?" });
  expect(errors({ payload, evidence: { citations: [CITATION], chunks } })).toEqual([]);
});

describe("a documented limit is the one that its description names", () => {
  const judge = (text, description, value) => {
    const { payload } = advisory("It varies.", {
      documented_limits: [{ description, value, unit: "°C", citation: CITATION }],
    });
    return errors({ payload, evidence: { citations: [CITATION], chunks: [{ source_file: "kl-12.pdf", text }] } });
  };
  it.each([
    "The minimum is 15 °C and the maximum is 45 °C.",
    "The store shall be kept between 15 and 45 °C.",
    "Store at 15–45 °C.",
    "It must not fall below 15 °C or exceed 45 °C.",
    "Keep it above 15 °C. It shall be no more than 45 °C.",
    "Limits: 15 °C minimum, 45 °C maximum.",
    "| Area | Min | Max |\n|---|---|---|\n| Store | 15 °C | 45 °C |",
  ])("in: %s", (text) => {
    expect([judge(text, "Minimum", 15), judge(text, "Maximum", 45)]).toEqual([[], []]);
    expect([judge(text, "Maximum", 15), judge(text, "Minimum", 45)]).toEqual([
      ["ungrounded_figure"],
      ["ungrounded_figure"],
    ]);
  });

  it("and not another thing's", () => {
    const text = "The inlet temperature must not exceed 45 °C. The outlet temperature must not exceed 80 °C.";
    expect(judge(text, "Maximum inlet temperature", 45)).toEqual([]);
    expect(judge(text, "Maximum inlet temperature", 80)).toEqual(["ungrounded_figure"]);
  });

  it("where the document does not say which bound it is", () => {
    expect(judge("Work stops above 45 °C.", "Maximum working temperature", 45)).toEqual([]);
  });
});

describe.each([
  ["historical", (answer) => historical(answer, [{ failed: 3 }])],
  ["reference", reference],
  ["procedural", procedural],
  ["advisory", advisory],
  ["unclear", unclear],
])("a document named in a %s answer", (_, example) => {
  const rulesOn = (answer) => errors({ ...example(answer), evidence: RETRIEVED });
  it.each([
    "It is in KL-90.",
    "It is in KL-12 rev D.",
    "It is in KL-12, issue 4.",
    "It is in the Glaze Safety Manual.",
    "It is in the Glaze Safety Manual Section 4.",
    "It is in procedure AB-77.",
    "It is in AB-77 rev C.",
  ])("must have been retrieved: %s", (answer) => expect(rulesOn(answer)).toContain("citation_not_retrieved"));
  it.each(["It is in the Kiln Relight Procedure.", "I could not find the Glaze Safety Manual."])(
    "may be: %s",
    (answer) => expect(rulesOn(answer)).not.toContain("citation_not_retrieved"),
  );
});

it("takes no figure on assumption", () => {
  expect(errors(historical("3 firings failed, and I assume a loss of $1,800.", [{ failed: 3 }]))).toEqual([
    "ungrounded_figure",
  ]);
  expect(errors(historical("Nothing was found, so I assume the usual $1,800.", []))).toContain("figure_without_data");
});

describe("a condition that is passed on", () => {
  const limit = { description: "Firing temperature", value: 1240, unit: "°C", citation: CITATION };
  it.each([
    ["The temperature must not be raised above 1,240 °C.", []],
    ["The temperature should be raised to 1,240 °C.", ["recommendation_given"]],
    ["The temperature must be raised to 1,240 °C.", ["recommendation_given"]],
    ["The temperature should go to 1,240 °C.", ["recommendation_given"]],
    ["The temperature should not go above 1,240 °C.", []],
    ["The temperature must be limited to 1,240 °C.", []],
    ["The temperature should be 1,240 °C.", ["recommendation_given"]],
  ])("beside a documented limit: %s", (answer, rules) => {
    expect(errors(advisory(answer, { documented_limits: [limit] }))).toEqual(rules);
  });

  it.each([
    ["The extractor must be running.", []],
    ["One prerequisite is that the extractor must be switched on.", []],
    ["The damper must be open.", ["synthesised_steps"]],
    ["These conditions apply:\n- The damper must be open.", []],
    ["As stated in the prerequisites, the extractor must be switched on.", []],
    ["In cold conditions the damper must be open.", ["synthesised_steps"]],
    ["Once the prerequisites are met, the damper must be opened.", ["synthesised_steps"]],
  ])("beside a prerequisite: %s", (answer, rules) => {
    expect(errors(procedural(answer, { prerequisites_verbatim: ["The extractor must be running."] }))).toEqual(rules);
  });

  it("may reword a prerequisite", () => {
    const prerequisites_verbatim = ["The damper must be closed before work starts."];
    expect(checkAnswer(procedural("The damper has to be closed.", { prerequisites_verbatim }).payload).ok).toBe(true);
  });

  it("holds a figure in a limit's description to the cited file", () => {
    const described = (description) =>
      errors(advisory("It varies.", { documented_limits: [{ ...limit, description }] }));
    expect([described("Firing temperature"), described("Firing temperature for 17 shelves")]).toEqual([
      [],
      ["ungrounded_figure"],
    ]);
  });
});
