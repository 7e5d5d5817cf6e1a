import { definePhrases, type Reading, type Token, wordSet } from "@claimgate/text";
import {
  contentIn,
  hasWord,
  type Line,
  lowerAt,
  type Notation,
  negationAt,
  Outline,
  preceding,
  type Quantity,
  readLines,
  signed,
  stemClass,
  whole,
} from "@claimgate/text/internal";

/** 1 for a ceiling, -1 for a floor, and 0 if the words do not say. */
type Bound = 1 | -1 | 0;

/** A figure of a document, with what the document says it limits. */
export interface StatedLimit {
  figure: Quantity;
  bound: Bound;
  terms: ReadonlySet<string>;
}

const CEILINGS = "maximum max upper highest ceiling cap capped largest longest top most";
const FLOORS = "minimum min lower lowest floor smallest shortest least";
const [NAMES_CEILING, NAMES_FLOOR] = [wordSet(CEILINGS), wordSet(FLOORS)];
const NAMES_NOTHING = stemClass(`${CEILINGS} ${FLOORS} limit permitted allowed allowable recommended documented value`);

/** What a value must stay on one side of. A negation turns each round: "not above 40". */
const STAYS_UNDER = definePhrases(["below/under/within", "less/fewer/lower/shorter than", "up to"]);
const STAYS_OVER = definePhrases(["above/over/exceed/exceeds", "more/greater/higher/longer than"]);
const REQUIRES = wordSet("must shall should keep kept stay stays remain remains held");

function namedBound(tokens: readonly Token[]): Bound {
  // After a number, "min" is minutes.
  const words = tokens.filter(({ lower }, at) => lower !== "min" || tokens[at - 1]?.kind !== "number");
  const [ceiling, floor] = [NAMES_CEILING, NAMES_FLOOR].map((names) => words.some(({ lower }) => names.has(lower)));
  return ceiling === floor ? 0 : ceiling ? 1 : -1;
}

function boundOf(line: Line, position: number, outline: Outline): Bound {
  const { tokens, figures } = line;
  const [previous, figure, next] = [figures[position - 1], figures[position] as Quantity, figures[position + 1]];
  const joins = (low?: { from: number; to: number }, high?: { from: number }) =>
    low &&
    high?.from === low.to + 1 &&
    /^(?:to|[-–])$/.test(lowerAt(tokens, low.to)) !==
      (lowerAt(tokens, low.from - 1) === "between" && lowerAt(tokens, low.to) === "and");
  if (joins(figure, next)) return -1;
  if (joins(previous, figure)) return 1;

  const lead = tokens.slice(Math.max(previous?.to ?? 0, figure.from - 24), figure.from);
  const near = lead.slice(-3);
  const side = STAYS_UNDER.find(near) ? 1 : STAYS_OVER.find(near) ? -1 : 0;
  // A negation reaches over "or": "must not fall below 15 or exceed 45".
  const scope = /^n?or$/.test(lowerAt(lead, 0)) ? preceding(tokens, figure.from, 24) : lead;
  const isNegated = scope.some((_, at) => negationAt(scope, at));
  // "Work stops above 20" forbids the side that it names, so only a requirement says which side is meant.
  if (side !== 0) return isNegated ? (-side as Bound) : hasWord(lead, REQUIRES) ? side : 0;
  // In "15 minimum, 45 maximum", the word before the second figure is the first one's.
  const trailing = next?.from === figure.to + 1 ? 0 : namedBound(tokens.slice(figure.to, figure.to + 1));
  return trailing || namedBound(lead) || namedBound(outline.titles(line).flatMap((title) => title.tokens));
}

/** The quantities of a document. */
export function limitsIn(reading: Reading, notation: Notation): StatedLimit[] {
  const outline = new Outline(reading, readLines(reading.sentences, notation) ?? []);
  return outline.lines.flatMap((line) =>
    line.figures.flatMap((figure, position) => {
      if (figure.kind !== "quantity") return [];
      const own = outline.statementAt(line, figure.from) ?? whole(line);
      return {
        figure,
        bound: boundOf(line, position, outline),
        terms: contentIn(own, ...outline.titles(line).map(whole)),
      };
    }),
  );
}

/**
 * Why the document's figure is not the limit that a description says it is: it is the opposite bound, or another
 * figure in the same unit fits the description better. Undefined if it may be, or if the document lacks the figure.
 */
export function misfitOf(description: Reading, value: number, stated: readonly StatedLimit[]): string | undefined {
  const lines = description.sentences.map((sentence) => ({
    sentence,
    tokens: sentence.tokens,
    figures: [],
    stems: undefined,
  }));
  const bound = namedBound(lines.flatMap(({ tokens }) => tokens));
  const fits = (limit: StatedLimit) => limit.bound * bound >= 0;
  const own = stated.filter(({ figure }) => signed(figure) === value);
  if (own.length === 0) return undefined;
  if (!own.some(fits)) return bound > 0 ? "a minimum, not a maximum" : "a maximum, not a minimum";

  const wanted = [...contentIn(...lines.map(whole))].filter((term) => !NAMES_NOTHING.has(term));
  const isMeant = (limit: StatedLimit) => fits(limit) && wanted.every((term) => limit.terms.has(term));
  const dimensions = new Set(own.map(({ figure }) => figure.unit?.dimension));
  const isRival = (limit: StatedLimit) =>
    bound !== 0 && limit.bound === bound && dimensions.has(limit.figure.unit?.dimension) && isMeant(limit);
  return !own.some(isMeant) && stated.some(isRival) ? "the limit of something else" : undefined;
}
