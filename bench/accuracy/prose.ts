import type { Verdict } from "@claimgate/verdict";
import type { ProseCase, Question } from "./data";
import { type Scores, type Trial, tally } from "./tally";
import { errorsOf } from "./verdicts";

/** The contracts' rules on steps and advice, on text that was written for something else. */
export function scoreProse(cases: readonly ProseCase[], checkAnswer: (payload: unknown) => Verdict): Scores {
  return tally(
    cases.map(({ corpus, input, ok, rules }): Trial => {
      const blocked = errorsOf(checkAnswer(input.payload)).some(({ rule }) => rules.includes(rule));
      return [`${corpus}: ${ok ? "wrongly blocked" : "caught"}`, blocked];
    }),
  );
}

/** The question classifier, on questions that people sorted into how-to and factual ones. */
export function scoreQuestions(
  questions: readonly Question[],
  classify: (text: string) => { questionClass: string },
): Scores {
  return tally(
    questions.map(({ category, input }): Trial => {
      const { questionClass } = classify(input.text);
      return category === "INSTRUCTION"
        ? ["how-to questions classed procedural", questionClass === "procedural"]
        : ["factual questions classed historical or reference", ["historical", "reference"].includes(questionClass)];
    }),
  );
}
