import { choosesSetting, ownDirectives } from "../directives/own-directives";
import { judgementsIn } from "../judgements/judgements";
import { advisory, type Examples } from "./examples";
import { contractRule, merged, phrasesIn, quoting } from "./rule";

export const recommendationGiven = contractRule({
  id: "recommendation_given",
  summary: "The prose recommends a value or a course of action, however softly.",
  fix: "Report the history, attribute each limit to its document, and name the person who decides.",
  *check(examination) {
    const isAdvisory = examination.answer.question_class === "advisory";
    for (const field of examination.prose) {
      const directives = ownDirectives(examination, field);
      const spans = [
        ...directives.filter((directive) => isAdvisory || directive.mood === "advise" || choosesSetting(directive)),
        ...examination.grammarOf(field).lines.flatMap(judgementsIn),
        ...phrasesIn(examination, field, "advice"),
      ];
      for (const span of merged(spans)) {
        yield quoting(
          field,
          span,
          "recommends something. Report what the evidence shows, and leave the decision to a person.",
        );
      }
    }
  },
});

export const recommendationGivenExamples: Examples = {
  valid: [
    advisory("I can't say what is best. Firings peaked at 1,180 °C on average, and I'd ask the supervisor."),
    advisory("KL-12 says that the temperature must not exceed 1,240 °C."),
  ],
  invalid: [
    { input: advisory("I'd stay near 1,180 °C."), flags: ["I'd stay near 1,180 °C"] },
    {
      input: advisory("On balance, 1,180 °C looks like the safest choice."),
      flags: ["1,180 °C looks like the safest choice"],
    },
  ],
};
