import { describe, expect, it } from "vitest";
import { checkGrounding } from "../index";

const texts = ["Returns are accepted within 30 days.", "Stoves are serviced by Ada Renn for 24 months."];
const faults = (text, evidence) =>
  checkGrounding(text, evidence).findings.map(({ rule, data }) => `${rule}:${data?.kind}`);

describe.each([
  ["numbered records", [texts.map((text, index) => ({ id: index + 1, text }))]],
  ["a plain list", [texts]],
  ["separate strings", texts],
  ["a prompt", [`Sources:\n[1] ${texts[0]}\n[2] ${texts[1]}`]],
  ["passages", [`passage 1:${texts[0]}\n\npassage 2:${texts[1]}`]],
  ["tags", [texts.map((text, index) => `<document index="${index + 1}">${text}</document>`).join("\n")]],
])("%s", (_, evidence) => {
  it.each([
    ["You have 30 days [1].", []],
    ["You have 30 days. [1] Service lasts 24 months.[^2]", []],
    ["You have 30 days, and service for 24 months [1][2].", []],
    ["You have 30 days. [1] 24 months is the term of service.", []],
    ["You have 30 days. [1] **Service** lasts 24 months.", []],
    ["You have 30 days.[2] Service lasts 24 months.[2]", ["ungrounded_citation:content"]],
    ["You have 30 days (Source 1).", []],
    ["You have 30 days【4:0†source】.", []],
    ["Use `rows[7]` or rows[7] to read it.", []],
    ["You have 30 days [1, 3].", ["ungrounded_citation:source"]],
    ["You have 30 days (Source 3).", ["ungrounded_citation:source"]],
    ["You have 30 days [^2].", ["ungrounded_citation:content"]],
    ["The work is done by Ada Renn [1].", ["ungrounded_citation:content"]],
    ['The policy says "returns are accepted" [2].', ["ungrounded_citation:content"]],
  ])("%j", (text, expected) => expect(faults(text, evidence)).toEqual(expected));
});

it("lets a text count from 1 where the sources count from 0", () => {
  const evidence = [texts.map((text, index) => ({ index, text }))];
  expect(faults("You have 30 days [1]. Service lasts 24 months [2].", evidence)).toEqual([]);
});

it("does not take an id that a source gives for a citation", () => {
  const evidence = ["[T100] Returns open again.\nThe form is mended. [T205]"];
  expect(faults("The form is mended. [T205]", evidence)).toEqual([]);
  expect(faults("The form is mended. [T206]", evidence)).toEqual(["ungrounded_citation:source"]);
});

it("does not take a key to press for a citation", () => {
  expect(faults("Reply [1] to go on, or [2] to stop.", [])).toEqual([]);
});

it("leaves a text's own list of references to the rule on links", () => {
  const evidence = [[{ url: "https://acme.test/returns", text: texts[0] }]];
  expect(faults("You have 30 days [4].\n\n[4] Returns: https://acme.test/returns", evidence)).toEqual([]);
});

it.each([
  ["The policy makes no mention of Ada Renn [1].", []],
  ["The policy doesn't specify whether Ada Renn is involved [1].", []],
  ["There is no information about Ada Renn in [1].", []],
  ["The first source does not name Ada Renn [1].", []],
  ["The policy does not state that Ada Renn is involved [1].", []],
  ["Returns are not handled by Ada Renn [1].", ["ungrounded_citation:content"]],
])("lets a denial name what its source leaves out: %s", (text, expected) => {
  expect(faults(text, [`Sources:\n[1] ${texts[0]}\n[2] ${texts[1]}`])).toEqual(expected);
});

it.each([
  ["You have 30 days [doc-1].", []],
  ["You have 30 days [doc-2].", ["ungrounded_citation:content"]],
  ["You have 30 days [doc-3].", ["ungrounded_citation:source"]],
])("finds a source's id in its metadata: %s", (text, expected) => {
  const documents = texts.map((page_content, index) => ({ page_content, metadata: { id: `doc-${index + 1}` } }));
  expect(faults(text, [documents])).toEqual(expected);
});

it.each([
  ["You have 30 days【4:0†source】.", []],
  ["You have 30 days【4:1†source】.", ["ungrounded_citation:content"]],
  ["You have 30 days【4:7†source】.", ["ungrounded_citation:source"]],
])("checks a provider's label when a result carries such labels: %s", (text, expected) => {
  expect(faults(text, [texts.map((each, index) => `【4:${index}†source】 ${each}`).join("\n")])).toEqual(expected);
});
