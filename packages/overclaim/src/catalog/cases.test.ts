import { expect, it } from "vitest";
import { knownFailures, loadCases } from "../../../../test/support/cases";
import { testRuleExamples } from "../../../../test/support/rule-examples";
import { checkSemantics, checkTools, readCatalog, TOOL_RULES } from "./index";

testRuleExamples(
  TOOL_RULES,
  ({ catalog }) => checkTools(catalog),
  ({ catalog }) => catalog,
);

function conforms({ input, expect: expected }) {
  const report = checkSemantics(readCatalog(input.catalog), input.options);
  const spell = ({ code, severity, field, resultIndex }) =>
    expected.loose ? code : [code, severity, field, resultIndex].join();
  const list = (findings) =>
    (expected.loose ? [...new Set(findings.map(spell))] : findings.map(spell)).sort().join("\n");
  return report.ok === expected.ok && list(report.findings) === list(expected.findings);
}

it("agrees with the conformance cases", () => {
  const wrong = loadCases("tools").filter((labelled) => !conforms(labelled));
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures("tools"));
});
