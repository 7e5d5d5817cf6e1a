import { citedDocuments, editionKey, nameOf } from "./cited-documents";
import { CITATION, type Examples, RETRIEVED, reference } from "./examples";
import { contractRule } from "./rule";

const cites = reference("KL-12 gives 1,240 °C.");

export const supersededCitation = contractRule({
  id: "superseded_citation",
  summary: "A cited document is superseded, by its own flag or by the retrieved copy's.",
  fix: "Filter superseded revisions out of retrieval.",
  *check({ answer, evidence }) {
    const superseded = new Set(evidence?.citations.filter((citation) => citation.superseded).map(editionKey));
    for (const { path, cited } of citedDocuments(answer)) {
      if (cited.superseded || superseded.has(editionKey(cited))) {
        yield { path, message: `${nameOf(cited)} is superseded. Cite only the current revision.` };
      }
    }
  },
});

export const supersededCitationExamples: Examples = {
  valid: [cites],
  invalid: [{ input: { ...cites, evidence: { ...RETRIEVED, citations: [{ ...CITATION, superseded: true }] } } }],
};
