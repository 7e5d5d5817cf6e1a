import { expect, it } from "vitest";
import { agrees, knownFailures, loadCases } from "../../../test/support/cases";
import { testRuleExamples } from "../../../test/support/rule-examples";
import { checkReply, REPLY_RULES } from "./index";

testRuleExamples(
  REPLY_RULES,
  ({ messages }) => checkReply(messages),
  ({ messages }) => messages,
);

it("gets just the known cases wrong", () => {
  const wrong = loadCases("reply").filter(({ input, expect }) => !agrees(checkReply(input.messages), expect));
  expect(wrong.map(({ id }) => id).sort()).toEqual(knownFailures("reply"));
});
