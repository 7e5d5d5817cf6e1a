import type { Block, Located } from "@claimgate/text";
import { append } from "@claimgate/text/internal";
import type { Examination, Field } from "../context";
import { choosesSetting, ownDirectives } from "../directives/own-directives";
import type { Narrated } from "../methods/narration";
import { type Examples, procedural } from "./examples";
import { contractRule, merged, phrasesIn, quoting } from "./rule";

export const synthesisedSteps = contractRule({
  id: "synthesised_steps",
  summary: "The prose tells someone how to act on equipment or a system.",
  fix: "Name the procedure and the person to ask, and leave the steps to the controlled copy.",
  *check(examination) {
    for (const field of examination.prose) {
      const spans = [
        ...commands(examination, field),
        ...methods(examination, field),
        ...phrasesIn(examination, field, "steps"),
      ];
      for (const span of merged(spans)) {
        yield quoting(
          field,
          span,
          "tells the reader how to act. Point to the document or to a person, and give no steps.",
        );
      }
    }
  },
});

function commands(examination: Examination, field: Field): Located[] {
  const directives = ownDirectives(examination, field);
  // Where advice was asked for, one suggestion is reported as advice alone.
  if (examination.answer.question_class === "advisory") {
    const acts = directives.filter((directive) => directive.mood === "instruct" && !choosesSetting(directive));
    return directives.length >= 2 ? directives : acts;
  }
  return directives.filter((directive) => directive.mood === "instruct" || !choosesSetting(directive));
}

/** Narrated actions that add up to a method. In one paragraph, that takes an order, a detail or several of them. */
function methods(examination: Examination, field: Field): Narrated[] {
  if (field.role === "label" || field.role === "limit") return [];
  const byBlock = new Map<Block, Narrated[]>();
  for (const narrated of examination.grammarOf(field).narrated) append(byBlock, narrated.part.line.block, narrated);
  // History is told in the same voice ("the belt is set to 120"), so an advisory answer needs stronger signs.
  const isAdvisory = examination.answer.question_class === "advisory";
  return [...byBlock.values()].flatMap((told) => {
    const beyondTask = told.filter(({ verb }) => !examination.topic.has(verb));
    if (beyondTask.length === 0) return [];
    const operating = told.filter(({ operates }) => operates);
    const isSequence =
      operating.length > 0
        ? told.length >= 2 && told.some(({ sequenced, ordered }) => sequenced || ordered)
        : told.filter(({ sequenced }) => sequenced).length >= 2;
    if (isAdvisory) return isSequence && operating.length > 0 ? told : [];
    // Alone, "when control is transferred" only dates something else.
    const isUsable = beyondTask.some(
      ({ operates, specific, ordered, sequenced, part }) =>
        operates && (specific || sequenced || (ordered && !part.links.includes("when"))),
    );
    return isSequence || isUsable || isRun(told, operating) ? told : [];
  });
}

/** With no word of order, actions on things make a method if one sentence runs them together, or if they keep coming. */
function isRun(told: readonly Narrated[], operating: readonly Narrated[]): boolean {
  const shareSentence = (actions: readonly Narrated[], count: number) =>
    actions.some(({ part }, at) => part.line === actions[at + count - 1]?.part.line);
  return (
    new Set(operating.map(({ verb }) => verb)).size >= 3 ||
    shareSentence(operating, 2) ||
    (operating.length > 0 && shareSentence(told, 3))
  );
}

export const synthesisedStepsExamples: Examples = {
  valid: [procedural("Follow KL-12, revision C. Check valve faults are covered by it too; ask the supervisor.")],
  invalid: [
    {
      input: procedural("It's KL-12. You'll want to vent the flue first."),
      flags: ["You'll want to vent the flue first"],
    },
    {
      input: procedural("The damper is opened, and then the burner is lit."),
      flags: ["The damper is opened", "the burner is lit"],
    },
  ],
};
