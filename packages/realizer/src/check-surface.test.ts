import { ConfigError } from "@claimgate/verdict";
import { expect, it, vi } from "vitest";
import { checkSurface } from "./index";

const TAGS = {
  thought: "NOUN",
  Thought: "NOUN",
  reveal: "VERB",
  working: "VERB",
  true: "ADJ",
  in: "ADP",
  have: "AUX",
  the: "X",
};
const posLookup = (token) => (Object.hasOwn(TAGS, token) ? TAGS[token] : undefined);

it.each([
  "",
  " \n",
  "1 + 2",
  "Light does not reveal truth.",
  "Light does not zorb.",
  "Light does not have mass.",
  "Light is not thought.",
  "It is not really true.",
  "It is not the same.",
  "Light doesn't thought.",
  "Light can not thought.",
  "I am not reveal.",
  "Light does not THOUGHT.",
  "Light does not thought-out.",
  "Truth knowledge evidence.",
])("passes %j", (text) => {
  expect(checkSurface(text, { posLookup })).toEqual({ ok: true, findings: [], status: "ok", rule: "", detail: "" });
});

it.each([
  ["Right does not always thought.", "R2", "does not thought"],
  ["Right DID NOT Even Thought.", "R2", "DID not Thought"],
  ["It does not. 42 thought.", "R2", "does not thought"],
  ["It does not.", "R2", "does not <missing>"],
  ["It is not yet", "R3", "is not <missing>"],
  ["It is not working.", "R3", "is not working"],
  ["They were not in.", "R3", "were not in"],
  ["It is not reveal and does not thought.", "R3", "is not reveal"],
  ["It does not do not thought.", "R2", "do not thought"],
])("rejects %j", (text, rule, detail) => {
  const ids = { R2: "R2_aux_neg_requires_verb", R3: "R3_be_neg_requires_predicate" };
  const verdict = checkSurface(text, { posLookup });
  expect(verdict).toMatchObject({ ok: false, status: "rejected", rule: ids[rule], detail });
  expect(verdict.findings).toHaveLength(1);
});

it("asks only about the target, in its original case, and gives its span", () => {
  const lookup = vi.fn(() => "NOUN");
  const { findings } = checkSurface("Right does not ever Thought.", { posLookup: lookup });
  expect(lookup.mock.calls).toEqual([["Thought"]]);
  expect(findings[0].span).toEqual({ start: 6, end: 27 });
});

it("fails closed if the lookup throws or the text is no string", () => {
  const broken = () => {
    throw new Error("no table");
  };
  expect(checkSurface("It does not run.", { posLookup: broken })).toMatchObject({
    status: "rejected",
    rule: "rule_failed",
  });
  expect(checkSurface(7, { posLookup })).toMatchObject({ status: "rejected", rule: "input_invalid" });
});

it("throws without a lookup", () => expect(() => checkSurface("It runs.")).toThrow(ConfigError));
