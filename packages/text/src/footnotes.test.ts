import { expect, it } from "vitest";
import { spokenSentences } from "./footnotes";
import { read } from "./read";

const words = (sentences) => sentences.map(({ tokens }) => tokens.map((token) => token.text).join(" "));

it.each([
  " [1]. ",
  "[1][2]. ",
  " [1, 3]. ",
  " [doc2]. ",
  ".[1] ",
  ". [2] ",
  ".[^12] ",
  ". [rb-0412] ",
  ". [kb-7a] ",
  "【4:0†source】. ",
  ".【4:0†source】【4:1†source】 ",
])("reads past the citation in %j", (marked) => {
  expect(words(spokenSentences(read(`The shop is shut${marked}It opens soon.`)))).toEqual([
    "The shop is shut .",
    "It opens soon .",
  ]);
});

it.each([
  "To go on, press [1].",
  "To restart it, hold [1].",
  "The function returns [1, 2].",
  "I cancelled the order [A-1042].",
  "The first of them is `rows[1]`.",
  "As the guide says in [1](https://acme.test).",
  "- [1] Returns policy",
])("keeps the brackets of %j", (text) => {
  const reading = read(text);
  expect(words(spokenSentences(reading))).toEqual(words(reading.sentences));
});

it("leaves the reading as it is, for rules that look for citations", () => {
  const reading = read("The shop is shut [1].");
  spokenSentences(reading);
  expect(words(reading.sentences)).toEqual(["The shop is shut [ 1 ] ."]);
});
