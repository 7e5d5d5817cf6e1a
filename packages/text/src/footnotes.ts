import type { Reading, Sentence } from "./reading";
import { readSentences } from "./sentences";
import { wordSet } from "./word-set";

/** After these, a number in brackets is a list, a range or a key to press. */
export const BRINGS_IN_A_VALUE =
  wordSet(`is are be of to = : returns as list array range interval press tap hold hit click reply type enter choose
  select option with or`);

/**
 * Marks such as "[1][2]", "[^3]", "[doc4]" and "【5†source】", after a word or a stop, with any sign that their
 * clause goes on. One near the start of its line is an entry of a list of references, or an object: "See [1]."
 */
const FOOTNOTES =
  /(?<=.{8}[\w.!?%)*"”])(?: ?\[(?:\^|doc|(?<=[.\]] ?\[)[\w-]{0,40})?\d\w?(?:[,–-] ?\d\d?){0,9}\]| ?【\d[^[【】\n]{0,100}】){1,9}(?=( ?[a-z]|\()?)/g;

/** The sentences of a text as they would be read aloud: a citation mark is no word of one, and hides no full stop. */
export function spokenSentences({ source, blocks }: Reading): Sentence[] {
  const spoken = source.replace(FOOTNOTES, (marks, goesOn: string | undefined, at: number) => {
    const before = source
      .slice(at - 9, at)
      .split(/\W/)
      .pop() as string;
    return goesOn || BRINGS_IN_A_VALUE.has(before.toLowerCase()) ? marks : " ".repeat(marks.length);
  });
  const sentences: Sentence[] = [];
  for (const block of blocks) {
    const tokens = block.tokens.filter(({ start, code }) => code || spoken[start] === source[start]);
    readSentences(block, sentences, tokens);
  }
  return sentences;
}
