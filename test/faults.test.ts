import { checkGrounding } from "@claimgate/grounding";
import { checkReply } from "@claimgate/reply";
import { expect, it } from "vitest";
import { scoreCrowded } from "../bench/accuracy/crowded";
import { agrees, loadCases } from "./support/cases";

const check = ({ gate, input }) =>
  gate === "reply" ? checkReply(input.messages) : checkGrounding(input.text, input.evidence);

it.each(["core", "forms"])("gets every one of the %s faults right", (set) => {
  const cases = loadCases(set);
  expect(cases.length).toBeGreaterThan(50);
  expect(cases.filter((record) => !agrees(check(record), record.expect)).map(({ id }) => id)).toEqual([]);
});

it("is not fooled by 1,000 rows, in which almost any figure stands somewhere", () => {
  const scores = Object.entries(scoreCrowded(checkReply, { samples: 20 })).filter(([name]) => !name.includes(":"));
  expect(scores).toHaveLength(4);
  expect(scores.filter(([, { hits }]) => hits > 1)).toEqual([]);
});
