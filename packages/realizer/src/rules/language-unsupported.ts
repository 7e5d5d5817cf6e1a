import { excerpt } from "@claimgate/text";
import type { RealizerRule } from "../context";

export const languageUnsupported: RealizerRule = {
  id: "language_unsupported",
  gate: "realizer",
  severity: "warning",
  summary: "The text is not in English, so its grammar was not checked.",
  fix: "Write it in English, or check it another way.",
  examples: {
    valid: [{ text: "The café is on the Rue de la Paix." }],
    invalid: [{ input: { text: "Su pedido está en la oficina." }, flags: ["Su pedido está en la oficina."] }],
  },
  *check({ text, foreign }) {
    for (const span of foreign) {
      yield { span, message: `"${excerpt(text, span)}" does not read as English, so its grammar was not checked.` };
    }
  },
};
