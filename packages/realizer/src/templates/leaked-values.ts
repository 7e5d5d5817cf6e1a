import { type Located, type Token, wordSet } from "@claimgate/text";
import { DETERMINERS, FINITE_AUXILIARIES, FORMS_OF_BE } from "@claimgate/text/internal";
import type { Line } from "../grammar/line";

/** Verbs after which "undefined" and "null" are adjectives. */
const LINKING = wordSet("remain stay become leave keep consider seem appear go render declare deem treat make");
/** Words that show a sentence to be about the value itself. */
const DISCUSSES = wordSet(`return returns returned returning evaluates yields yield produces defaults value values type
  keyword literal string word term called equals javascript`);
const DEFINES = wordSet("means stands value values error errors check checks propagates");
/** Plurals that the adjectives describe. Before any other, the word stands for a count: "undefined days". */
const DESCRIBED = wordSet(`term variable symbol reference value behaviour behavior role field name word boundary key
  property function identifier method result state type acronym responsibility requirement rule goal area
  pointer byte character hypothesis entry parameter constant case concept expression operation column abbreviation`);

/** The `undefined`, `null`, `NaN`, `Invalid Date` or `[object Object]` that begins at a token. */
export function leakedValueAt(line: Line, index: number): Located | undefined {
  const { text } = line.tokens[index] as Token;
  const textAt = (offset: number) => line.tokens[index + offset]?.text;
  if (text === "[" && textAt(1) === "object" && textAt(3) === "]") return line.span(index, index + 3);
  if (text === "Invalid" && textAt(1) === "Date")
    return isDiscussed(line, index) ? undefined : line.span(index, index + 1);
  if (/^(?:undefined){2}|^NaN[a-z-]/.test(text) && !text.startsWith("NaNs")) return line.span(index, index);
  if (text !== "NaN" && text !== "undefined" && text !== "null") return undefined;
  const isMeant = isDiscussed(line, index) || (text !== "NaN" && isAdjective(line, index));
  return touchesUnit(line, index) || !isMeant ? line.span(index, index) : undefined;
}

function touchesUnit(line: Line, index: number): boolean {
  const before = line.tokens[index]?.gap === "" && /^[$£€¥#@]$/.test(line.lower(index - 1));
  return before || (line.tokens[index + 1]?.gap === "" && /^[%°]$/.test(line.lower(index + 1)));
}

function isDiscussed(line: Line, index: number): boolean {
  const before = /^["']$/.test(line.lower(index - 1)) ? index - 2 : index - 1;
  const after = /^["']$/.test(line.lower(index + 1)) ? index + 2 : index + 1;
  if (DISCUSSES.has(line.lower(before)) || DEFINES.has(line.lower(after))) return true;
  const discussedEarlier = DISCUSSES.has(line.lower(before - 1)) || line.is(before - 1, "set null undefined");
  if (discussedEarlier && line.is(before, "to as or and")) return true;
  return line.lower(after) === "(" && line.lower(after + 1) === "not";
}

function isAdjective(line: Line, index: number): boolean {
  const next = line.word(index + 1);
  const previous = line.lower(index - 1);
  if (next?.plural) {
    const isDescribed = DESCRIBED.has(next.lemma) || DESCRIBED.has(line.lower(index + 1).slice(0, -1));
    return isDescribed || line.is(index - 1, "the any some several these those many");
  }
  const modifiesNoun = (next?.noun && !next.adverb && !next.thirdPerson) || line.isUnknown(index + 1);
  if (modifiesNoun) return DETERMINERS.has(previous) || line.lower(index + 1).length > 3;
  const followsArticle = line.is(index - 1, "an a") && !FINITE_AUXILIARIES.has(line.lower(index + 1));
  return followsArticle || line.lower(index + 2) === "void" || followsLinkingVerb(line, index);
}

function followsLinkingVerb(line: Line, index: number): boolean {
  let before = index - 1;
  while (before > index - 4 && line.isAdverb(before)) before--;
  if (line.isAdverb(index - 1) && line.lower(before) === ",") return true;
  // "Vague and undefined", "empty or null".
  if (line.is(before, "and or but")) return line.word(before - 1)?.adjective === true;
  const isBe = FORMS_OF_BE.has(line.lower(before)) || line.lower(before) === "'s";
  if (isBe || LINKING.has(line.word(before)?.lemma ?? "")) return true;
  // "Leaves the term undefined" has an object in between.
  for (let at = before - 1; at >= index - 6 && line.isOpenClass(before); at--) {
    if (line.is(at, "leave leaves left leaving keep keeps kept")) return true;
    if (line.is(at, "is are") && line.isBoundary(at - 1)) return true;
  }
  return false;
}
