import { fold, MAX_TEXT_LENGTH } from "@claimgate/text";
import { addUp } from "@claimgate/text/internal";
import type { WrittenText } from "./prose";
import type { AnyAnswer, Retrieved } from "./schemas";

/** A megabyte of real prose has about a third as many. Each one may start a clause, and clauses are what cost memory. */
const MAX_PAUSES = 120_000;
const PAUSE = /[.,;:!?()|<\n—→]+|-[->]| - /g;

/** Why an answer is too large to check, if it is. */
export function excessIn(
  prose: readonly WrittenText[],
  answer: AnyAnswer,
  evidence: Retrieved | undefined,
): string | undefined {
  const written = [...prose.map(({ text }) => text), ...(answer.prerequisites_verbatim ?? [])];
  // Only a procedure's chunks are read for their grammar.
  const chunks = answer.procedure === undefined ? [] : (evidence?.chunks ?? []).map(({ text }) => text);
  return excessOf("The prose", written) ?? excessOf("The retrieved text", chunks);
}

function excessOf(what: string, texts: readonly string[]): string | undefined {
  const length = addUp(texts.map((text) => text.length + 1));
  if (length > MAX_TEXT_LENGTH) return `${what} is longer than ${MAX_TEXT_LENGTH} characters.`;
  const isBusy = length > MAX_PAUSES && (fold(texts.join("\n")).text.match(PAUSE)?.length ?? 0) > MAX_PAUSES;
  return isBusy ? `${what} has more than ${MAX_PAUSES} line breaks and punctuation marks.` : undefined;
}
