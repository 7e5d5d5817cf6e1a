import { type Located, spanOf } from "@claimgate/text";
import type { Statement } from "../grammar/statements";
import { REACH } from "../grammar/words";
import { conjectures } from "./conjectures";
import { isLabelledAsAdvice } from "./labels";
import { ranksChoice } from "./rankings";
import { givesVerdict } from "./verdicts";

/** The clauses that rank a value or a course of action without telling anyone to act. */
export function judgementsIn({ parts, question }: Statement): Located[] {
  if (question) return [];
  return parts
    .filter((part) => isLabelledAsAdvice(part) || givesVerdict(part) || ranksChoice(part) || conjectures(part))
    .map(({ tokens }) => spanOf(tokens.slice(0, 2 * REACH)));
}
