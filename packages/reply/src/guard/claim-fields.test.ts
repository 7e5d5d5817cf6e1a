import { expect, it } from "vitest";
import { createReplyGate } from "../index";

const reply = JSON.stringify({
  answer: "The fee is $11 in all.",
  items: [
    { price: "$12", score: 13 },
    { price: "$14", detail: { price: "$15", confidence: 0.16 } },
  ],
  rank: 17,
  priority: 18,
  confidence: 0.92,
});

function flagged(claimFields) {
  const { findings } = createReplyGate({ claimFields }).drafts([{ role: "user", content: "What is the fee?" }])(reply);
  return findings.map(({ span }) => reply.slice(span.start, span.end));
}

it.each([
  [undefined, ["$11", "$12", "13", "$14", "$15", "17"]],
  [["answer"], ["$11"]],
  [["items.price"], ["$12", "$14"]],
  [["items"], ["$12", "13", "$14", "$15"]],
  [
    ["items.detail.price", "priority"],
    ["$15", "18"],
  ],
])("with the claim fields %j, checks %j", (fields, expected) => expect(flagged(fields)).toEqual(expected));

it.each([[[]], [["items[0].price"]], ["answer"]])("refuses the claim fields %j", (claimFields) => {
  expect(() => createReplyGate({ claimFields })).toThrow("keys joined by dots");
});
