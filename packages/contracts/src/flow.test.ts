import { format, inspect } from "node:util";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { ContractViolation, citeLimits, defineContract, generateAnswer, identifyProcedure } from "./index";
import { CITATION, RETRIEVED } from "./rules/examples";

const request = {
  questionClass: "procedural",
  question: "How do I relight the kiln?",
  facts: { controlled_copy_location: "Kiln room" },
  evidence: RETRIEVED,
};
const writing = (...answers) => vi.fn(async () => ({ answer: answers.shift() }));
const SECRET = "zanzibar";

/** Every string that can be reached from a value, through hidden keys, getters and prototypes too. */
function reachableText(root) {
  const seen = new Set([root]);
  const strings = [];
  for (const value of seen) {
    if (typeof value === "string") strings.push(value);
    if (typeof value !== "object" || value === null || value === Object.prototype) continue;
    for (let owner = value; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
      for (const key of Reflect.ownKeys(owner)) seen.add(value[key]);
    }
  }
  return strings.join("\n");
}

describe("rejected text", () => {
  it("cannot be reached from the answer that follows it", async () => {
    const generate = writing(`Open the ${SECRET} damper.`, "KL-12 applies.");
    const answer = await generateAnswer({ ...request, generate });
    expect(generate.mock.calls[1][0].text).toContain(SECRET);
    expect(answer.answer).toBe("KL-12 applies.");
    expect(reachableText(answer)).not.toContain(SECRET);
  });

  it.each([
    ["a step", { answer: `Open the ${SECRET} damper.` }, "synthesised_steps"],
    ["an id", { answer: `It concerns ${SECRET}-4471.` }, "ungrounded_figure"],
    ["a prerequisite", { answer: "KL-12 applies.", prerequisites_verbatim: [SECRET] }, "prerequisite_not_verbatim"],
    ["a malformed draft", { answer: { [SECRET]: SECRET } }, "schema_invalid"],
  ])("in %s cannot be reached or printed from the error", async (_, draft, rule) => {
    const generate = vi.fn(() => draft);
    const error = await generateAnswer({ ...request, generate }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ContractViolation);
    expect(error).toMatchObject({ name: "ContractViolation", rule, findings: [{ rule }] });
    expect(generate).toHaveBeenCalledTimes(2);

    const printed = [
      String(error),
      error.stack,
      JSON.stringify(error),
      format("%o", error),
      inspect(error, { showHidden: true, depth: null, getters: true }),
    ];
    expect([...printed, reachableText(error), reachableText(structuredClone(error))].join()).not.toContain(SECRET);
    expect(reachableText(error.audit())).toContain(SECRET);
  });

  it("goes to the audit hook", async () => {
    const onAttempt = vi.fn();
    await generateAnswer({ ...request, generate: writing("Open the damper.", "KL-12 applies."), onAttempt });
    expect(onAttempt.mock.calls.map(([{ draft, verdict }]) => [draft.answer, verdict.ok])).toEqual([
      ["Open the damper.", false],
      ["KL-12 applies.", true],
    ]);
  });
});

it("lets generator errors and aborts through, without a retry", async () => {
  const generate = vi.fn().mockRejectedValue(new RangeError("down"));
  await expect(generateAnswer({ ...request, generate })).rejects.toBeInstanceOf(RangeError);
  await expect(generateAnswer({ ...request, generate, signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
  expect(generate).toHaveBeenCalledTimes(1);
});

describe("fields that the model does not get to write", () => {
  it("come from the caller, whatever the draft says", async () => {
    const time_window = { start: "2026-05-01", end: "2026-05-31", timezone: "UTC", description: "May 2026" };
    const facts = { query: {}, rows: [{ failed: 3 }], time_window, used_fixture_data: true };
    const generate = () => ({ answer: "3 failed.", rows: [], row_count: 9, used_fixture_data: false, stub_mode: true });
    const answer = await generateAnswer({ questionClass: "historical", question: "How many?", facts, generate });
    expect(answer).toMatchObject({ ...facts, row_count: 1, stub_mode: false });
  });

  it("identify the top citation, with its own document's role", () => {
    const chunks = [
      { source_file: "other.pdf", text: "", authorising_role: "Stores" },
      { source_file: "kl-12.pdf", text: "" },
      { source_file: "kl-12.pdf", text: "", authorising_role: "Kiln Lead" },
    ];
    expect(identifyProcedure({ citations: [{ ...CITATION, title: " " }], chunks }, "Shelf")).toEqual({
      doc_number: "KL-12",
      title: "kl-12.pdf",
      revision: "C",
      effective_date: null,
      authorising_role: "Kiln Lead",
      controlled_copy_location: "Shelf",
    });
    expect(identifyProcedure({ citations: [], chunks }, "Shelf")).toBeNull();
  });

  it("cite a limit's own file, and drop a near match", () => {
    const limit = { description: "Top", value: 1240, unit: "°C" };
    const limits = ["kl-12.pdf", "KL-12.pdf"].map((source_file) => ({ ...limit, source_file }));
    expect(citeLimits(limits, RETRIEVED)).toEqual([{ ...limit, citation: CITATION }]);
  });
});

it("runs the flow for a contract of the team's own", async () => {
  const contract = defineContract({ questionClass: "billing", supplied: { due_usd: z.number() }, rules: [] });
  const generate = writing("You owe $45.", "You owe $40.");
  const answer = await generateAnswer({ contract, question: "What do I owe?", facts: { due_usd: 40 }, generate });
  expect(answer).toMatchObject({ question_class: "billing", answer: "You owe $40.", due_usd: 40 });
});

it("gives a drafted limit the citation of its file, and drops one that has none", async () => {
  const limit = { description: "Top temperature", value: 1240, unit: "°C" };
  const documented_limits = [{ ...limit, source_file: "kl-12.pdf" }, { ...limit, source_file: "other.pdf" }, null];
  const answer = await generateAnswer({
    ...request,
    questionClass: "advisory",
    facts: { evidence: [{ description: "Mean peak", metric: "peak" }] },
    generate: () => ({ answer: "It varies.", deferral: "The supervisor decides.", documented_limits }),
  });
  expect(answer.documented_limits).toMatchObject([{ ...limit, citation: CITATION }]);
});
