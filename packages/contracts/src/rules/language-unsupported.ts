import { foreignPassages } from "@claimgate/text";
import { type Examples, procedural } from "./examples";
import { contractRule, quoting } from "./rule";

/** `strict` is for contracts that forbid steps or advice, which cannot be found in another language. */
export function languageUnsupported(strict: boolean) {
  return contractRule({
    id: "language_unsupported",
    summary: "The prose is not English, so it was not fully checked. An error where steps or advice are forbidden.",
    fix: "Have the model answer in English.",
    *check({ prose }) {
      for (const field of prose) {
        for (const span of foreignPassages(field.reading)) {
          yield {
            ...quoting(field, span, "is not English, so it cannot be checked. Answer in English."),
            ...(!strict && { severity: "warning" }),
          };
        }
      }
    },
  });
}

export const languageUnsupportedExamples: Examples = {
  valid: [procedural("KL-12 applies. Ask João da Silva.")],
  invalid: [
    { input: procedural("Cierre la válvula y pulse el botón."), flags: ["Cierre la válvula y pulse el botón."] },
  ],
};
