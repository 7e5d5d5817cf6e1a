import { type Examples, historical } from "./examples";
import { contractRule, saysNothingFound } from "./rule";

export const zeroRowsNotDeclared = contractRule({
  id: "zero_rows_not_declared",
  summary: "The query returned no rows, and the answer does not say so.",
  fix: "Say that no records were found for the period.",
  *check(examination) {
    if (examination.answer.rows?.length !== 0 || saysNothingFound(examination, "rows")) return;
    yield { path: ["answer"], message: "The query returned no rows. Say that no records were found for this period." };
  },
});

export const zeroRowsNotDeclaredExamples: Examples = {
  valid: [historical("Not a single firing failed in May, as far as the log shows.", [])],
  invalid: [{ input: historical("Most failures were on night shift. There were no injuries.", []) }],
};
