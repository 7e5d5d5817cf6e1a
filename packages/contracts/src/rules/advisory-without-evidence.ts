import { advisory, type Examples } from "./examples";
import { contractRule, saysNothingFound } from "./rule";

export const advisoryWithoutEvidence = contractRule({
  id: "advisory_without_evidence",
  summary: "There are no observations, and the answer does not say that none were found.",
  fix: "Say that no history was found.",
  *check(examination) {
    if (examination.answer.evidence?.length || saysNothingFound(examination, "observations")) return;
    yield { path: ["answer"], message: "There are no observations. Say that no history was found." };
  },
});

export const advisoryWithoutEvidenceExamples: Examples = {
  valid: [advisory("I couldn't find any readings for that kiln.", { evidence: [] })],
  invalid: [{ input: advisory("The kiln tends to run hot, and there are no spare probes.", { evidence: [] }) }],
};
