import { excerpt, isCapitalised, type Token, wordSet } from "@claimgate/text";
import type { RealizerRule } from "../context";
import { type Line, linesOf } from "../grammar/line";
import { FUNCTION_WORDS, NEEDS_A_NOUN } from "../grammar/word-classes";

export const repeatedWord: RealizerRule = {
  id: "R7_repeated_word",
  gate: "realizer",
  severity: "error",
  summary: "No word is doubled by accident.",
  fix: "Remove one of the two. Often both the template and its value hold the word.",
  examples: {
    valid: [
      { text: "She had had no warning that that ferry to Bora Bora was full." },
      { text: "Sign in in the lobby." },
    ],
    invalid: [
      { input: { text: "Enter the the code." }, flags: ["the the"] },
      { input: { text: "It is in the in the drawer." }, flags: ["in the in the"] },
    ],
  },
  *check(context) {
    for (const line of linesOf(context)) {
      for (let index = 0; index < line.tokens.length; index++) {
        const length = repeatLength(line, index);
        if (length === 0) continue;
        const span = line.span(index, index + 2 * length - 1);
        yield { span, message: `"${excerpt(context.text, span)}" says the same thing twice. Remove one.` };
        index += 2 * length - 1;
      }
    }
  },
};

const MAY_DOUBLE = wordSet(`had that her very really so no yes far many long blah bye ha ho knock chop tut hush night
  boo choo yada mahi cha tuk beri cous`);
/** A verb's particle can meet the same word as a preposition: "log in in a minute". */
const PHRASAL_VERBS = new Map([
  ["in", wordSet("log sign check plug fill hand turn clock opt come drop move bring send let call dial")],
  ["on", wordSet("log sign turn switch carry put try hold go move pass take")],
  ["off", wordSet("turn switch take drop sign log")],
  ["to", wordSet("speak talk refer listen agree")],
  ["for", wordSet("ask pay apply account care")],
]);
const TAKES_A_CLAUSE = wordSet("tell show assure promise remind warn give thank");

/** How many words are repeated from a token on: 1, 2 or none. */
function repeatLength(line: Line, index: number): number {
  if (isSame(line, index, index + 1)) return isMeant(line, index) ? 0 : 1;
  const isPair = isSame(line, index, index + 2) && isSame(line, index + 1, index + 3);
  return isPair && NEEDS_A_NOUN.has(line.lower(index + 1)) && FUNCTION_WORDS.has(line.lower(index)) ? 2 : 0;
}

function isSame(line: Line, one: number, other: number): boolean {
  return (
    line.lower(one) === line.lower(other) && line.isProse(one) && line.isProse(other) && line.tokens[other]?.gap === " "
  );
}

function isMeant(line: Line, index: number): boolean {
  const [first, second] = [line.tokens[index] as Token, line.tokens[index + 1] as Token];
  const { lower } = first;
  if (MAY_DOUBLE.has(lower) || (first.gap === "" && /^[-/]$/.test(line.lower(index - 1)))) return true;
  if (line.tokens[index + 2]?.gap === "" && /^[-/]$/.test(line.lower(index + 2))) return true;
  // "Bora Bora", "Will will", "give plan A a try", "the Orders orders".
  const canBeName = !FUNCTION_WORDS.has(lower) || line.is(index, "will may a it us who");
  const isNamed = isCapitalised(second) || line.isName(index) || (isCapitalised(first) && line.is(index, "will may"));
  if (canBeName && isNamed) return true;
  if (lower.length === 1 && lower !== "a" && lower !== "i") return true;
  if (lower === "is" || lower === "was") return hasBefore(index, 5, (at) => line.is(at, "what whatever"));
  if (lower === "will" || lower === "can") return NEEDS_A_NOUN.has(line.lower(index - 1));
  if (lower === "do") return !line.isBoundary(index - 1) && line.lower(index + 2) !== "not";
  const verbs = lower === "you" || lower === "it" ? TAKES_A_CLAUSE : PHRASAL_VERBS.get(lower);
  const reach = line.is(index, "in on off") ? 3 : 1;
  return verbs !== undefined && hasBefore(index, reach, (at) => verbs.has(line.word(at)?.lemma ?? ""));
}

function hasBefore(index: number, reach: number, test: (at: number) => boolean): boolean {
  return Array.from({ length: reach }, (_, back) => index - back - 1).some(test);
}
