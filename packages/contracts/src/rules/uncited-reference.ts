import { type Examples, reference } from "./examples";
import { contractRule, saysNothingFound } from "./rule";

export const uncitedReference = contractRule({
  id: "uncited_reference",
  summary: "The answer cites nothing, and does not say that its search found nothing.",
  fix: "Cite the document, or say that none was found.",
  *check(examination) {
    if (examination.answer.citations?.length || saysNothingFound(examination, "documents")) return;
    yield { path: ["answer"], message: "No document is cited. Say that the search found nothing, and state no facts." };
  },
});

export const uncitedReferenceExamples: Examples = {
  valid: [reference("The documents I searched don't mention that kiln.", { citations: [] })],
  invalid: [{ input: reference("There are no limits on that kiln.", { citations: [] }) }],
};
