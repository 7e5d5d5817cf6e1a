import { definePhrases, excerpt, isCapitalised } from "@claimgate/text";
import { DETERMINERS, SUBJECT_PRONOUNS } from "@claimgate/text/internal";
import type { RealizerRule } from "../context";
import { firstFiniteVerb } from "../grammar/finite";
import { type Line, linesOf } from "../grammar/line";

export const noFiniteVerb: RealizerRule = {
  id: "R1_no_finite_verb",
  gate: "realizer",
  severity: "error",
  summary: "A sentence has a finite verb or an imperative. Headings, table cells, labels and greetings need none.",
  fix: "Add the missing verb, or set the words as a heading or a list item.",
  examples: {
    valid: [
      { text: "Check the seal before each use." },
      { text: "Thanks for waiting. Your order's on its way." },
      { text: "## Delivery times\n\n- Two days by road\n- **By air:** one day" },
    ],
    invalid: [
      {
        input: { text: "The server running on the default port." },
        flags: ["The server running on the default port."],
      },
      { input: { text: "It worked. Your plan been renewed." }, flags: ["Your plan been renewed."] },
    ],
  },
  *check(context) {
    for (const line of linesOf(context)) {
      if (!isMeantAsSentence(line) || firstFiniteVerb(line) >= 0) continue;
      const span = line.sentence;
      yield { span, message: `"${excerpt(context.text, span)}" has no finite verb. Make it a full sentence.` };
    }
  },
};

/** Openings of the things that people say without a verb. */
const FORMULAS = definePhrases([
  "hi/hello/hey/dear/greetings/welcome/goodbye/bye/cheers/thanks/sorry/apologies/congratulations/regards/sincerely",
  "yes/ok/okay/sure/certainly/absolutely/alright/oh/wow/oops/yours/glad/happy",
  "no/not ,/./problem/worries/need/rush/yet/quite/really/exactly/necessarily/at/anymore/sure/so",
  "good/great/excellent/nice/perfect/fair/best/kind/warm * ./!/,/—/-/on/with/to/about",
  "good/great/nice to",
  "many thanks",
  "my/our apologies/pleasure/mistake",
  "of course",
  "all set/done/good/clear",
  "all the best",
  "all rights reserved",
  "just a/one moment/second/minute",
  "one moment",
  "the more/less/sooner/bigger",
]);

/** A sentence this short is a reply ("Done.", "Next week."), unless it begins as a subject does. */
const SHORT_REPLY = 2;
/** With no full stop, fewer words than this are taken for a title. */
const LONG_TITLE = 6;

function isMeantAsSentence(line: Line): boolean {
  const { block, question, start } = line.sentence;
  if (block.kind === "heading" || block.kind === "cell" || question) return false;
  const words = line.tokens.filter(({ kind, code }) => kind === "word" && !code);
  const first = words[0];
  if (first === undefined || FORMULAS.endAt(line.tokens, line.tokens.indexOf(first)) >= 0) return false;
  if (words.every((word) => word.quoted) || line.lower(0) === "(" || /^[{[]$/.test(line.lower(0))) return false;
  if (words.length > 1 && words.some(({ lower }) => lower === "been")) return true;
  const isLabel = (block.kind === "item" && start === block.start) || line.tokens.some(({ text }) => text === ":");
  if (
    isLabel ||
    (words.every((word) => isCapitalised(word) || word.text.length <= 3) && words.filter(isCapitalised).length > 1)
  )
    return false;

  const opensAsSubject = DETERMINERS.has(first.lower) || SUBJECT_PRONOUNS.has(first.lower);
  const stop = line.tokens.findLast(({ text }) => !/^["')]$/.test(text))?.text;
  if (stop === ".") return words.length > SHORT_REPLY || (opensAsSubject && words.length > 1);
  return opensAsSubject && words.length >= LONG_TITLE;
}
