import { ASSUMED } from "@claimgate/grounding/internal";
import { type Examples, historical } from "./examples";
import { contractRule, quoting } from "./rule";

export const figureWithoutData = contractRule({
  id: "figure_without_data",
  summary: "The query returned no rows, and the answer states a quantity.",
  fix: "Remove the figure. Zero, the window, and figures from the question or the query may stay.",
  *check(examination) {
    if (examination.answer.rows?.length !== 0) return;
    for (const field of examination.prose) {
      for (const { kind, span, value, support } of examination.figuresIn(field).traced) {
        if (kind !== "quantity" || (support && support.derivation !== ASSUMED) || value === 0) continue;
        yield quoting(
          field,
          span,
          "is a figure, but the query returned no rows. Say that no records were found for this period.",
        );
      }
    }
  },
});

export const figureWithoutDataExamples: Examples = {
  valid: [historical("There were 0 failures from 1 to 31 May 2026.", [])],
  invalid: [{ input: historical("No records came back, but it is usually about 14.", []), flags: ["14"] }],
};
