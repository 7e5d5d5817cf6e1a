import { isCapitalised } from "@claimgate/text";
import type { Evidence } from "../evidence/evidence";
import { meaningOf, quantityOf } from "../evidence/meaning";
import type { Fact, Place, Prose } from "../evidence/place";
import type { Line } from "../figures/figure";
import { FUNCTION_WORDS } from "../words";
import type { Claim, Inquiry } from "./claim";
import { MIN_ARTICLE_LENGTH } from "./codes";
import { around, type Scope, type Stretch, segmentsOf, tokensOf, whole } from "./layout";
import { termsIn } from "./mentions";
import { textOfFact } from "./rivals";

const MAX_DISTANCE = 8;
const MAX_FIGURES_IN_LINE = 50;

/** A like figure close by in the same passage, when the text repeats its words and none of this fact's. */
export function rivalInProse(claim: Claim, fact: Fact, scope: Scope, inquiry: Inquiry): Place | undefined {
  const { passage, index, line } = fact.prose as Prose;
  if (line.figures.length > MAX_FIGURES_IN_LINE) return undefined;
  for (const rival of passage.slice(Math.max(0, index - MAX_DISTANCE), index + MAX_DISTANCE)) {
    const other = rival.prose?.line;
    if (!other || other.figures.length > MAX_FIGURES_IN_LINE || !areAlike(fact, rival, inquiry.evidence)) continue;
    if (namesLabelOf(other, line, claim, scope, inquiry) || repeatsWordsOf(rival, fact, claim, scope, inquiry)) {
      return { ...rival.place, value: textOfFact(rival) };
    }
  }
  return undefined;
}

function areAlike(one: Fact, other: Fact, evidence: Evidence): boolean {
  if (one === other || one.figure?.kind !== other.figure?.kind) return false;
  const [first, second] = [quantityOf(one), quantityOf(other)];
  if (!first || !second) return textOfFact(one) !== textOfFact(other);
  if (first.value === second.value || first.partner !== undefined) return false;
  if (first.unit || second.unit)
    return (
      first.unit?.dimension === second.unit?.dimension &&
      (first.unit?.dimension !== "time" || first.unit.factor === second.unit?.factor)
    );
  return (
    first.form === "digits" &&
    second.form === "digits" &&
    meaningOf(one, evidence).sort === meaningOf(other, evidence).sort
  );
}

/** The name that opens a line such as "Basic: $10 a month, 8 GB". */
function labelOf({ tokens }: Line): string | undefined {
  return tokens[1]?.text === ":" && tokens[0]?.kind === "word" ? tokens[0].lower : undefined;
}

/** Whether the last label that the text uses before the figure is the rival's, and the fact's own is not at hand. */
function namesLabelOf(rival: Line, own: Line, { line, figure }: Claim, { wide }: Scope, { layout }: Inquiry): boolean {
  const [wrong, right] = [labelOf(rival), labelOf(own)];
  if (!wrong || !right || wrong === right) return false;
  const namesIn = (stretches: Stretch[]) =>
    stretches
      .flatMap(tokensOf)
      .filter(isCapitalised)
      .map(({ lower }) => lower);
  if (tokensOf(wide).some(({ lower }) => lower === right) || namesIn(layout.titles(line).map(whole)).includes(right))
    return false;
  const names = namesIn([{ ...around(line, figure), to: figure.from }]);
  const isCompared = tokensOf({ line, from: wide.from - 1, to: figure.from }).some(({ lower }) =>
    /^(?:than|other|next|from|versus|vs|compared)$/.test(lower),
  );
  return !isCompared && names.includes(wrong) && !names.includes(right);
}

function wordsBy({ prose, figure }: Fact, part: keyof Scope | "sentence"): string[] {
  if (!prose || !figure) return [];
  const position = prose.line.figures.indexOf(figure);
  const stretch =
    part === "sentence" || position < 0 ? around(prose.line, figure) : segmentsOf(prose.line, position)[part];
  // The title of "Passes: adult £5, child £2" belongs to no one figure.
  const colon =
    part === "wide" ? tokensOf({ ...stretch, to: figure.from - 1 }).findLastIndex(({ text }) => text === ":") : -1;
  const terms = termsIn([
    { ...stretch, from: stretch.from + colon + 1, to: figure.from },
    { ...stretch, from: figure.to },
  ]);
  return [...terms].filter((term) => !FUNCTION_WORDS.has(term) && !/^[\d$€£%]+$/.test(term));
}

function repeatsWordsOf(rival: Fact, fact: Fact, claim: Claim, { tight, wide }: Scope, { layout }: Inquiry): boolean {
  const { line, figure } = claim;
  const isSameLine = rival.prose?.line === fact.prose?.line;
  // An article is retold in other words and another order, so its figures are set only against those of other sentences.
  const isArticle = String(fact.place.value).length > MIN_ARTICLE_LENGTH;
  if (isArticle && (isSameLine || figure.kind === "date")) return false;
  const [own, others] = [wordsBy(fact, isSameLine ? "wide" : "sentence"), wordsBy(rival, "tight")];
  // The words of the figure itself, such as its unit, point to neither.
  const ownWords = termsIn([{ line, from: figure.from, to: figure.to }]);
  const distinct = others.filter((term) => !own.includes(term) && !ownWords.has(term));
  const naming = termsIn([isArticle ? tight : { ...tight, from: wide.from }]);
  const named = distinct.filter((term) => naming.has(term)).length;
  if (named === 0 || named * 2 < distinct.length) return false;

  const said = termsIn([wide, ...layout.titles(line).map(whole)]);
  const clearing = own.filter((term) => !others.includes(term));
  const isAccountedFor = line.figures.some(
    (other) => other !== figure && other.kind === figure.kind && other.from >= wide.from && other.to <= wide.to,
  );
  return clearing.length > 0 && !isAccountedFor && !clearing.some((term) => said.has(term));
}
