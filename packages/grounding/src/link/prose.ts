import { isCapitalised } from "@claimgate/text";
import {
  around,
  contentIn,
  type Line,
  labelOf,
  type Scope,
  type Stretch,
  segmentsOf,
  shares,
  stemsIn,
  tokensOf,
} from "@claimgate/text/internal";
import type { Fact } from "../evidence/node";

/** A string this long is running prose, which a text retells in its own words and order. */
const MIN_ARTICLE_LENGTH = 400;

export function isInArticle({ node }: Pick<Fact, "node">): boolean {
  return typeof node.value === "string" && node.value.length > MIN_ARTICLE_LENGTH;
}

/** The words that go with a figure among prose: those nearest to it, those of its part of the sentence, or all. */
export function wordsBy({ prose, figure }: Fact, part: keyof Scope | "sentence"): string[] {
  if (!prose || !figure) return [];
  const position = prose.line.figures.indexOf(figure);
  const stretch =
    part === "sentence" || position < 0 ? around(prose.line, figure) : segmentsOf(prose.line, position)[part];
  // The title of "Passes: adult £5, child £2" belongs to no one figure.
  const colon =
    part === "wide" ? tokensOf({ ...stretch, to: figure.from - 1 }).findLastIndex((token) => token.text === ":") : -1;
  const stems = contentIn(
    { ...stretch, from: stretch.from + colon + 1, to: figure.from },
    { ...stretch, from: figure.to },
  );
  return [...stems].filter((stem) => !/^\d+$/.test(stem));
}

/** The words around a claim, as a passage of prose is held against them. */
export interface Wording extends Scope {
  own: Stretch;
  titles: readonly Stretch[];
  /** Its part of the sentence has another figure of its kind, which may be the one that the words are for. */
  hasFellow: boolean;
}

/** Whether the last label that a text uses before a figure opens the rival's line, and the fact's own is not at hand. */
export function namesLabelOf(
  rival: Line,
  own: Line,
  { own: figure, wide, titles }: Wording,
  isCompared: boolean,
): boolean {
  const [wrong, right] = [labelOf(rival), labelOf(own)];
  if (!wrong || !right || wrong === right || isCompared) return false;
  const namesIn = (stretches: readonly Stretch[]) =>
    stretches
      .flatMap(tokensOf)
      .filter(isCapitalised)
      .map((token) => token.lower);
  const said = tokensOf(wide).map((token) => token.lower);
  if (right.split(" ").every((word) => said.includes(word)) || namesIn(titles).includes(right)) return false;
  const names = namesIn([{ ...around(figure.line, figure), to: figure.from }]);
  return names.includes(wrong) && !names.includes(right);
}

/** Whether a text repeats the words of a rival figure in the same passage, and none that are the fact's alone. */
export function repeatsWordsOf(
  rival: Fact,
  fact: Fact,
  { own: figure, tight, wide, titles, hasFellow }: Wording,
): boolean {
  const isSameLine = rival.prose?.line === fact.prose?.line;
  // An article is retold in other words and another order, so its figures are set only against those of other sentences.
  const isArticle = isInArticle(fact);
  if (hasFellow || (isArticle && (isSameLine || fact.figure?.kind === "date"))) return false;
  const [own, others] = [wordsBy(fact, isSameLine ? "wide" : "sentence"), wordsBy(rival, "tight")];
  // The words of the figure itself, such as its unit, point to neither.
  const ownWords = stemsIn(figure);
  const distinct = others.filter((stem) => !own.includes(stem) && !ownWords.has(stem));
  const naming = stemsIn(isArticle ? tight : { ...tight, from: wide.from });
  const named = distinct.filter((stem) => naming.has(stem)).length;
  if (named === 0 || named * 2 < distinct.length) return false;
  const said = stemsIn(wide, ...titles);
  const clearing = own.filter((stem) => !others.includes(stem));
  return clearing.length > 0 && !shares(clearing, said);
}
