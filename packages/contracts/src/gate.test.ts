import { ConfigError, defineRule } from "@claimgate/verdict";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { checkAnswer, createContractGate, defineContract, draftSchemas } from "./index";
import { advisory, historical, procedural } from "./rules/examples";

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe("the shape", () => {
  const { payload } = procedural("KL-12 applies.");

  it("fills defaults and drops unknown keys, without changing the payload", () => {
    const given = Object.freeze({ ...payload, notes: "Open the damper." });
    const { answer } = checkAnswer(given);
    expect(answer).toMatchObject({ steps_provided: false, stub_mode: false, prerequisites_verbatim: [] });
    expect(answer.scope_banner).toContain("controlled copy");
    expect(answer).not.toHaveProperty("notes");
  });

  it("gives no answer with a failing verdict", () => {
    expect(Object.keys(checkAnswer(procedural("Open the damper.").payload))).toEqual(["ok", "findings"]);
  });

  it("takes the caller's class for a missing one, and rejects another", () => {
    expect(checkAnswer({ ...payload, question_class: undefined }, { questionClass: "procedural" }).ok).toBe(true);
    const other = checkAnswer(payload, { questionClass: "reference" });
    expect(other.findings).toMatchObject([{ rule: "schema_invalid", path: ["question_class"] }]);
  });

  it.each([[null], ["text"], [[]], [{}], [{ question_class: "__proto__" }]])("rejects %j", (given) => {
    expect(rulesOf(checkAnswer(given))).toEqual(["schema_invalid"]);
  });

  it("fails closed on unreadable evidence, a getter that throws and a huge text", () => {
    expect(checkAnswer(payload, { evidence: { chunks: [{ text: 1 }] } }).findings[0]).toMatchObject({
      rule: "input_invalid",
      message: expect.stringContaining("evidence.chunks.0.source_file"),
    });
    const trapped = Object.defineProperty({ ...payload }, "answer", { get: () => JSON.parse("{") });
    expect(rulesOf(checkAnswer(trapped))).toEqual(["rule_failed"]);
    for (const answer of ["a".repeat(2_000_001), "a, ".repeat(130_000), "a<br>".repeat(130_000)]) {
      expect(rulesOf(checkAnswer({ ...payload, answer }))).toEqual(["input_too_large"]);
    }
  });

  it.each(Object.entries(draftSchemas))(
    "requires every key of the %s draft, for strict structured output",
    (_, schema) => {
      const { properties, required } = z.toJSONSchema(schema, { io: "input" });
      expect(required).toEqual(Object.keys(properties));
    },
  );
});

describe("options", () => {
  it("has no off switch", () => {
    expect(() => createContractGate({ severities: { synthesised_steps: "warning" } })).toThrow("no off switch");
    const { payload } = historical("17 firings failed.", [{ failed: 3 }]);
    expect(checkAnswer(payload, { severities: { ungrounded_figure: "off" } }).ok).toBe(false);
  });

  it.each([
    ["advice", advisory("Fortune favours the bold."), "Fortune favours the bold", true],
    ["steps", procedural("Righty tighty."), "righty tighty", true],
    ["nothingFound", historical("All quiet.", []), "all quiet", false],
    ["harmless", procedural("Mind the gap."), "mind the gap", false],
  ])("adds to the %s phrases", (list, { payload }, phrase, passedBefore) => {
    expect(checkAnswer(payload).ok).toBe(passedBefore);
    expect(checkAnswer(payload, { phrases: { [list]: [phrase] } }).ok).toBe(!passedBefore);
  });

  it.each([
    [{ phrase: {} }],
    [{ phrases: { step: [] } }],
    [{ phrases: { steps: "x" } }],
    [{ phrases: { steps: [" "] } }],
    [{ contracts: [{}] }],
  ])("rejects %j", (options) => expect(() => createContractGate(options)).toThrow(ConfigError));
});

describe("a team's own", () => {
  const noApologies = defineRule({
    id: "no_apologies",
    gate: "contracts",
    severity: "error",
    summary: "An answer does not apologise.",
    *check({ prose }) {
      for (const { path, reading } of prose) if (/sorry/i.test(reading.source)) yield { path, message: "An apology." };
    },
  });
  const billing = defineContract({
    questionClass: "billing",
    written: { notes: z.array(z.string()) },
    supplied: { invoices: z.array(z.object({ id: z.string(), total_usd: z.number() })) },
    rules: ["recommendation_given", noApologies],
  });
  const bill = (note) => {
    const payload = { question: "What do I owe?", question_class: "billing", answer: "See below.", notes: [note] };
    return checkAnswer({ ...payload, invoices: [{ id: "IN-7", total_usd: 40 }] }, { contracts: [billing] });
  };

  it("rule runs on the built-in classes", () => {
    expect(rulesOf(checkAnswer(procedural("Sorry, KL-12.").payload, { rules: [noApologies] }))).toEqual([
      "no_apologies",
    ]);
  });

  it("contract grounds its written fields in its supplied ones, and runs its rules", () => {
    expect(bill("IN-7 is for $40.").ok).toBe(true);
    expect(bill("IN-7 is for $45.").findings).toMatchObject([{ rule: "ungrounded_figure", path: ["notes", 0] }]);
    expect(rulesOf(bill("Sorry. I'd switch to the cheaper tariff."))).toEqual(["recommendation_given", "no_apologies"]);
  });

  it("contract reads the strings in a nested field, and fails closed on one that nests too deep", () => {
    const contracts = [
      defineContract({ questionClass: "x", written: { notes: z.any() }, rules: ["synthesised_steps"] }),
    ];
    const noting = (notes) =>
      checkAnswer({ question: "How?", question_class: "x", answer: "Hi.", notes }, { contracts });
    expect(noting({ tip: "Open the damper." }).findings).toMatchObject([{ path: ["notes", "tip"] }]);
    expect(rulesOf(noting(JSON.parse(`${"[".repeat(20)}${"]".repeat(20)}`)))).toEqual(["rule_failed"]);
  });

  it("contract cannot replace a built-in one, ask for an unknown rule or redefine a field", () => {
    const contracts = [defineContract({ questionClass: "advisory", rules: [] })];
    expect(() => createContractGate({ contracts })).toThrow("has a contract already");
    expect(() => defineContract({ questionClass: "x", rules: ["synthesized_steps"] })).toThrow('"synthesised_steps"?');
    expect(() => defineContract({ questionClass: "x", written: { answer: z.any() }, rules: [] })).toThrow(
      'field "answer"',
    );
  });
});

it("traces each figure to the field that supports it", () => {
  const { payload } = historical("West had 9 failures.", [{ kiln: "West", failed: 9 }]);
  expect(createContractGate().trace(payload)).toMatchObject([
    { path: ["answer"], figures: [{ text: "9", support: { path: ["rows", 0, "failed"] } }] },
  ]);
});

it("traces nothing in a payload that does not fit its shape", () => {
  expect(createContractGate().trace({ answer: "9 failures." })).toEqual([]);
});
