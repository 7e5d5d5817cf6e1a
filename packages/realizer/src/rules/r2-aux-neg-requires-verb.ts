import { wordSet } from "@claimgate/text";
import type { RealizerRule } from "../context";
import { takesBaseVerb } from "../grammar/base-verb";
import type { Line } from "../grammar/line";
import { reportOn, slotsIn } from "../grammar/slots";

export const auxNegRequiresVerb: RealizerRule = {
  id: "R2_aux_neg_requires_verb",
  gate: "realizer",
  severity: "error",
  summary: 'After "do not", "does not" or "did not" comes a verb in its base form.',
  fix: 'Use the base form, or a form of "be" if the word is not a verb.',
  examples: {
    valid: [
      { text: "The service does not, by default, log request bodies." },
      { text: "Why doesn't the export include drafts?" },
      { text: "Cats purr, but dogs do not." },
    ],
    invalid: [
      { input: { text: "The form does not requires a signature." }, flags: ["does not requires"] },
      { input: { text: "This size doesn’t available." }, flags: ["doesn’t available"] },
      { input: { text: "The warranty does not." }, flags: ["does not"] },
    ],
  },
  *check(context) {
    for (const slot of slotsIn(context, isNegatedDo)) {
      if (!takesBaseVerb(slot)) yield reportOn(slot, context.text, "a base verb");
    }
  },
};

const FORMS_OF_DO = wordSet("do does did");

function isNegatedDo(line: Line, index: number): boolean {
  return FORMS_OF_DO.has(line.lower(index)) && line.lower(index + 1) === "not" && line.lower(index - 1) !== "to";
}
