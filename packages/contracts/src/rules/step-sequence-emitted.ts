import { chainsIn } from "../methods/chains";
import { enumerationsIn } from "../methods/enumeration";
import { type Examples, procedural } from "./examples";
import { contractRule, merged, quoting } from "./rule";

export const stepSequenceEmitted = contractRule({
  id: "step_sequence_emitted",
  summary: "The prose enumerates two or more actions: in numbers, bullets, table rows or arrows.",
  fix: "Remove the list. A list of the document's details is fine.",
  *check(examination) {
    for (const field of examination.prose) {
      const { lines, directives, narrated } = examination.grammarOf(field);
      // Lists of history and limits are what an advisory answer is made of, so only sure actions count there.
      const isAdvisory = examination.answer.question_class === "advisory";
      const actions = directives.filter(
        ({ certainty, impersonal, attributed }) =>
          !impersonal && (!isAdvisory || (certainty === "certain" && !attributed)),
      );
      const lists = enumerationsIn(lines, actions, isAdvisory ? [] : narrated);
      for (const span of merged([...lists, ...lines.flatMap(chainsIn)])) {
        yield quoting(field, span, "lists actions in order. Remove the list, and point to the document.");
      }
    }
  },
});

export const stepSequenceEmittedExamples: Examples = {
  valid: [procedural("1. Document: KL-12\n2. Revision: C\n3. Location: Kiln room")],
  invalid: [
    {
      input: procedural("- Gas off\n- Open damper\n- Light burner"),
      flags: ["Gas off\n- Open damper\n- Light burner"],
    },
    { input: procedural("Vent → wait → relight"), flags: ["Vent → wait → relight"] },
  ],
};
