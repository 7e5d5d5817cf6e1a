import { excerpt, foreignPassages } from "@claimgate/text";
import { defineRule, type RuleExamples } from "@claimgate/verdict";
import type { GroundingInput } from "../context";
import type { Examination } from "../examination";

export const languageUnsupported = defineRule<Examination>({
  id: "language_unsupported",
  gate: "grounding",
  severity: "warning",
  summary: "In other languages than English, only figures, dates and times are checked.",
  fix: "Write in English, or check the text by other means.",
  *check({ text, reading }) {
    for (const span of foreignPassages(reading)) {
      yield {
        span,
        message: `"${excerpt(text, span)}" does not read as English, so only its figures, dates and times were checked.`,
      };
    }
  },
});

export const languageUnsupportedExamples: RuleExamples<GroundingInput> = {
  valid: [{ text: "The hotel is in Rio de Janeiro.", evidence: ["Rio de Janeiro"] }],
  invalid: [
    { input: { text: "El pedido llega en tres días.", evidence: [] }, flags: ["El pedido llega en tres días."] },
  ],
};
