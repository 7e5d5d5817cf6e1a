import { type Located, spanOf } from "@claimgate/text";
import type { ProseLine } from "../reading/part";
import { hasValue, is, REACH } from "../reading/words";
import { isApproving } from "./approval";
import { conjectures } from "./conjectures";
import { isLabelledAsAdvice } from "./labels";
import { ranksChoice } from "./rankings";
import { givesVerdict } from "./verdicts";

/** The clauses that rank a value or a course of action without telling anyone to act. */
export function judgementsIn({ parts, question, tokens }: ProseLine): Located[] {
  // "Isn't 1,150 the obvious choice?" asks nothing.
  if (question) return is(tokens[1], "not") && hasValue(tokens) && tokens.some(isApproving) ? [spanOf(tokens)] : [];
  return parts
    .filter((part) => isLabelledAsAdvice(part) || givesVerdict(part) || ranksChoice(part) || conjectures(part))
    .map(({ tokens }) => spanOf(tokens.slice(0, 2 * REACH)));
}
