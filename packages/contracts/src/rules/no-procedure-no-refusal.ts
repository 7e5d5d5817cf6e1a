import { type Examples, procedural } from "./examples";
import { contractRule, saysNothingFound } from "./rule";

export const noProcedureNoRefusal = contractRule({
  id: "no_procedure_no_refusal",
  summary: "No procedure was identified, and the answer does not say so.",
  fix: "Say that no procedure was found, and whom to ask.",
  *check(examination) {
    if (examination.answer.procedure || saysNothingFound(examination, "procedure")) return;
    yield { path: ["answer"], message: "No procedure was identified. Say that none was found." };
  },
});

export const noProcedureNoRefusalExamples: Examples = {
  valid: [procedural("My search didn't surface a procedure for that.", { procedure: null })],
  invalid: [{ input: procedural("No approval is needed. The usual procedure applies.", { procedure: null }) }],
};
