import { expect, it } from "vitest";
import { agrees, knownFailures, loadCases } from "../../../test/support/cases";
import { testRuleExamples } from "../../../test/support/rule-examples";
import { checkGrounding, GROUNDING_RULES } from "./index";

const check = ({ text, evidence }) => checkGrounding(text, evidence);

testRuleExamples(GROUNDING_RULES, check);

it.each(["grounding", "summaries"])("gets wrong only the known failures among the %s cases", (set) => {
  const wrong = loadCases(set).filter((record) => !agrees(check(record.input), record.expect));
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures(set));
});
