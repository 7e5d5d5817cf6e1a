import { definePhrases, type Phrases } from "@claimgate/text";
import { lowerAt, QUESTION_WORDS } from "@claimgate/text/internal";
import { intentAbout, type Shape } from "./shapes";
import { subjectOf, trimmed } from "./subject";
import { AUXILIARIES, after, around, type Words } from "./words";

const VERSUS = definePhrases(["vs/versus .?"]);
const AND = definePhrases(["and/&", "vs/versus .?"]);

/** Each opening, and what may divide its two sides, in the order to try. */
const FORMS: readonly [opening: Phrases, ...dividers: Phrases[]][] = [
  [
    definePhrases(["compare", "compare and contrast"]),
    definePhrases(["and/with", "vs/versus .?"]),
    definePhrases(["to/against/&"]),
  ],
  [
    definePhrases([
      "what is/are the? main/key/real/major/basic? difference/differences between",
      "explain/describe the? main/key/real/major/basic? difference/differences between",
      "tell/show me about? the main/key/real/major/basic? difference/differences between",
      "the/main/key main/key? difference/differences between",
      "difference/differences/diff between",
    ]),
    AND,
  ],
  [definePhrases(["how do/does"]), definePhrases(["differ/differs from", "compare/compares to/with/against"])],
  [definePhrases(["how is/are"]), definePhrases(["different from/to/than"])],
  [definePhrases(["which one? is better", "what is better"]), definePhrases(["or", "vs/versus .?"])],
  [definePhrases(["what is/are", "explain"]), VERSUS],
];

export const comparison: Shape = (words) => {
  for (const [opening, ...dividers] of FORMS) {
    const rest = after(opening, words);
    if (rest === undefined) continue;
    for (const divider of dividers) {
      const found = compared(around(divider, rest));
      if (found) return found;
    }
  }
  // "Recall vs precision" opens with another shape's word.
  return VERSUS.endAt(words, 1) >= 0 ? compared(around(VERSUS, words)) : undefined;
};

/** "X vs Y", where no other shape holds it. */
export const bareComparison: Shape = (words) => {
  const first = lowerAt(words, 0);
  return QUESTION_WORDS.has(first) || AUXILIARIES.has(first) ? undefined : compared(around(VERSUS, words));
};

function compared(sides: [Words, Words] | undefined): ReturnType<Shape> {
  if (sides === undefined || trimmed(sides[1]).length === 0) return undefined;
  const first = intentAbout("comparison", sides[0]);
  return first && { ...first, secondarySubject: subjectOf(sides[1], "comparison") };
}
