import { excerpt, foreignPassages } from "@claimgate/text";
import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";

export const languageUnsupported: BuiltInRule = {
  id: "language_unsupported",
  gate: "grounding",
  severity: "warning",
  *check({ text, reading }) {
    for (const span of foreignPassages(reading)) {
      yield {
        span,
        message: `"${excerpt(text, span)}" does not read as English, so only its figures, dates and times were checked.`,
      };
    }
  },
};

export const languageUnsupportedDocs: RuleDocs = {
  fix: "Write in English, or check the text by other means.",
  examples: {
    valid: [{ text: "The hotel is in Rio de Janeiro.", evidence: ["Rio de Janeiro"] }],
    invalid: [
      { input: { text: "El pedido llega en tres días.", evidence: [] }, flags: ["El pedido llega en tres días."] },
    ],
  },
};
