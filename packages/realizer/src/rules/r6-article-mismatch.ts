import { excerpt, wordSet } from "@claimgate/text";
import type { RealizerRule } from "../context";
import { firstSoundOf } from "../grammar/first-sound";
import { type Line, linesOf } from "../grammar/line";
import { FUNCTION_WORDS } from "../grammar/word-classes";

export const articleMismatch: RealizerRule = {
  id: "R6_article_mismatch",
  gate: "realizer",
  severity: "error",
  summary: '"A" comes before a consonant sound and "an" before a vowel sound.',
  fix: "Choose the article after the slot is filled, by how the next word is spoken.",
  examples: {
    valid: [{ text: "An MRI takes an hour and has a one-time fee." }, { text: "Plan A includes an 18-month term." }],
    invalid: [
      { input: { text: "Choose an username within a hour." }, flags: ["an username", "a hour"] },
      { input: { text: "It comes with a 8-day trial." }, flags: ["a 8"] },
    ],
  },
  *check(context) {
    for (const line of linesOf(context)) {
      for (let index = 0; index < line.tokens.length; index++) {
        const next = isArticle(line, index) ? spokenAfter(line, index) : -1;
        const token = line.tokens[next];
        const sound = token && !token.code ? firstSoundOf(token.text) : undefined;
        const expected = sound === "vowel" ? "an" : "a";
        if (sound === undefined || expected === line.lower(index)) continue;
        const span = line.span(index, next);
        const message = `"${excerpt(context.text, span)}" has a ${sound} sound after the article. Use "${expected}".`;
        yield { span, message, data: { expected } };
      }
    }
  },
};

const LABELLED = wordSet("option variable point part letter column row item case figure vitamin section side");

function isArticle(line: Line, index: number): boolean {
  const lower = line.lower(index);
  if ((lower !== "a" && lower !== "an") || !line.isProse(index) || line.isName(index)) return false;
  const [token, next] = [line.tokens[index], line.tokens[index + 1]];
  if (next?.gap !== " " || (token?.gap === "" && !/^["'([—]$/.test(line.lower(index - 1)))) return false;
  if (lower === "an") return token?.text !== "AN" && !line.is(index + 1, "and or is before");

  // As a label or a variable, "a" is followed by a verb or a function word: "if a equals b".
  const word = line.word(index + 1);
  const isVerb = word?.thirdPerson === true && (!word.noun || word.usuallyVerb || line.opensObject(index + 2));
  const isPause = token?.text === "A" && line.lower(index - 1) === ",";
  const isLinked = FUNCTION_WORDS.has(next.lower) && next.text === next.lower && !line.isOpenClass(index + 2);
  return (
    !isVerb &&
    !isPause &&
    !isLinked &&
    !/^(?:is|and|or|in|of|on|at|as|if|also|only)$/.test(next.text) &&
    !(LABELLED.has(line.lower(index - 1)) && !word?.noun && !word?.adjective)
  );
}

/** The token that is spoken next, past an opening quotation mark or a currency sign. */
function spokenAfter(line: Line, article: number): number {
  const next = /^["'$£€]$/.test(line.lower(article + 1)) ? article + 2 : article + 1;
  const kind = line.tokens[next]?.kind;
  return kind === "word" || kind === "id" || kind === "number" ? next : -1;
}
