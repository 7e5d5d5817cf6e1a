import { isCapitalised, type Token, wordSet } from "@claimgate/text";
import {
  endsInColon,
  FUNCTION_WORDS,
  type Line,
  labelOf,
  lowerAt,
  MONTHS,
  type Outline,
  type Stretch,
  WEEKDAYS,
} from "@claimgate/text/internal";

const PARTICLES = wordSet("de del della di da van von der la le al bin");
const MAX_WORDS = 6;

/** The runs of capitalised words in a line, where the capitals can only be those of a name. */
export function namesIn(line: Line, outline: Outline): Stretch[] {
  const { tokens, figures, sentence } = line;
  const { kind, cell } = sentence.block;
  if (kind === "heading" || kind === "code" || cell?.header) return [];
  // In a title, every word has a capital.
  const isProse = tokens.some(
    (token) =>
      token.kind === "word" && !isCapitalised(token) && !/^(?:and|of|the|for|an?|to|in|with|or)$/.test(token.lower),
  );
  const colon =
    labelOf(line) !== undefined || endsInColon(tokens) ? tokens.findIndex((token) => token.text === ":") : -1;
  if (!isProse && colon < 0 && !outline.header(line)) return [];
  const taken = new Set(figures.flatMap((figure) => tokens.slice(figure.from, figure.to)));
  const isWord = (at: number) => isNameWord(tokens[at]) && !taken.has(tokens[at] as Token);
  const names: Stretch[] = [];
  for (let from = colon <= MAX_WORDS || !isProse ? colon + 1 : 0; from < tokens.length; from++) {
    if (!isWord(from)) continue;
    let to = from + 1;
    while (isWord(to) || (PARTICLES.has(lowerAt(tokens, to)) && isWord(to + 1))) to++;
    const isHoliday = /^(?:day|eve)$/.test(lowerAt(tokens, lowerAt(tokens, to) === "'s" ? to + 1 : to - 1));
    if (to - from <= MAX_WORDS && !isHoliday) names.push({ line, from, to });
    from = to;
  }
  return names;
}

function isNameWord(token: Token | undefined): boolean {
  if (token?.kind !== "word" || token.code || token.quoted || !isCapitalised(token)) return false;
  return !FUNCTION_WORDS.has(token.lower) && !MONTHS.has(token.lower) && !WEEKDAYS.has(token.lower);
}

/** Whether a name's first word would have its capital anyway. */
export function opensSentence({ line: { tokens }, from }: Stretch): boolean {
  const before = tokens[from - 1];
  return !before || tokens[from]?.gap === "\n" || (before.kind !== "word" && before.text !== ",");
}
