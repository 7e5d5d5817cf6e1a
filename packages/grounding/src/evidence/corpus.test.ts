import { expect, it } from "vitest";
import { plainWords } from "./corpus";

it.each([
  ["We can't, won't and cannot", "we can not will not and can not"],
  ["they do n't know it 's here", "they do not know it is here"],
  ["I'd say let's go", "i would say let us go"],
  ["O'Neil's 'm' key", "o neil s m key"],
])("spells out the contractions of %j as the reader does", (text, words) => {
  expect(plainWords(text).trim()).toBe(words);
});
