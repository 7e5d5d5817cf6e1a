import type { Token } from "@claimgate/text";
import { hasWord } from "@claimgate/text/internal";
import { citesSource } from "../reading/attribution";
import type { Part } from "../reading/part";
import { isDocument } from "../reading/referents";
import { firstContentIndex, has, hasValue, is, REACH } from "../reading/words";
import { APPROVING, isChoosable, pointsElsewhere } from "./approval";

const MARKS_ADVICE = "recommended suggested proposed optimal optimum ideal preferred";
const NAMES_ADVICE = "recommendation recommendations suggestion suggestions advice verdict tip tips pick";
const MAX_LABEL_TOKENS = 6;

/** "Recommendation: 412", "38 Hz (preferred)", and a heading or column of that kind over a value. */
export function isLabelledAsAdvice(part: Part): boolean {
  if (part.attributedFrom === 0) return false;
  return (isTag(part) || isVerdictCell(part) || followsLabel(part)) && !citesSource(part);
}

function isTag({ pause, tokens }: Part): boolean {
  return pause === "(" && tokens.length <= 2 && is(tokens[0], MARKS_ADVICE);
}

function isVerdictCell({ line: { block, leadIn }, tokens, previous }: Part): boolean {
  if (block.cell?.header !== false || previous || tokens.length > 4) return false;
  const judges = is(tokens[firstContentIndex(tokens)], `${MARKS_ADVICE} avoid best`);
  return (
    judges &&
    has(leadIn?.tokens.slice(0, MAX_LABEL_TOKENS) ?? [], `${NAMES_ADVICE} rating assessment notes note comment`)
  );
}

function followsLabel(part: Part): boolean {
  const label = labelOf(part);
  if (!label || label.length > MAX_LABEL_TOKENS || label.some(isDocument) || has(label, "no not why")) return false;
  const advises = has(label, NAMES_ADVICE) || has(label, MARKS_ADVICE);
  const ranks = hasWord(label, APPROVING) && isChoosable(label.findLast(({ kind }) => kind === "word"));
  if (!advises && !ranks) return false;

  const words = part.tokens.slice(0, REACH);
  if (has(words.slice(0, 6), "no not none n") || pointsElsewhere(words)) return false;
  return hasValue(words) || (advises && part.previous !== undefined && words.length > 1);
}

function labelOf({ pause, previous, line }: Part): Token[] | undefined {
  if (!previous) return line.leadIn?.tokens;
  return is(pause, ": —") ? previous.tokens : undefined;
}
