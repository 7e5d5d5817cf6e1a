import { checkAnswer } from "@claimgate/contracts";
import { classifyQuestion } from "@claimgate/intent";
import { expect, it } from "vitest";
import { loadCases } from "./support/cases";

const GATES = {
  contracts: ({ payload, evidence }) => checkAnswer(payload, { evidence }),
  intent: ({ text }) => classifyQuestion(text),
};

it.each(loadCases("prose"))("$id", ({ gate, input, expect: expected }) => {
  expect(GATES[gate](input)).toMatchObject(expected);
});
