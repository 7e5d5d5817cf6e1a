import type { Evidence } from "../evidence/evidence";
import { meaningOf, quantityOf } from "../evidence/meaning";
import type { Fact, Place } from "../evidence/place";
import { FUNCTION_WORDS } from "../words";
import type { Claim, Inquiry } from "./claim";
import { MIN_ARTICLE_LENGTH } from "./codes";
import { around, type Scope, segmentsOf, whole } from "./layout";
import { termsIn } from "./mentions";
import { textOfFact } from "./rivals";

const MAX_PROSE_DISTANCE = 8;

/** A like figure close by in the same passage, when the text repeats its words and none of this fact's. */
export function rivalInProse(
  claim: Claim,
  fact: Fact,
  { tight, wide }: Scope,
  { evidence, layout }: Inquiry,
): Place | undefined {
  if (!fact.prose) return undefined;
  const { passage, index, line } = fact.prose;
  const wordsBy = ({ prose, figure }: Fact, part: keyof Scope | "sentence") => {
    if (!prose || !figure) return [];
    const position = prose.line.figures.indexOf(figure);
    const stretch =
      part === "sentence" || position < 0 ? around(prose.line, figure) : segmentsOf(prose.line, position)[part];
    const terms = termsIn([
      { ...stretch, to: figure.from },
      { ...stretch, from: figure.to },
    ]);
    return [...terms].filter((term) => !FUNCTION_WORDS.has(term) && !/^[\d$€£%]+$/.test(term));
  };
  if (line.figures.length > 50) return undefined;
  let naming: Set<string> | undefined;
  for (const rival of passage.slice(Math.max(0, index - MAX_PROSE_DISTANCE), index + MAX_PROSE_DISTANCE)) {
    if (rival === fact || !areAlike(fact, rival, evidence) || (rival.prose?.line.figures.length ?? 0) > 50) continue;
    const own = wordsBy(fact, rival.prose?.line === line ? "wide" : "sentence");
    const others = wordsBy(rival, "tight");
    const distinct = others.filter((term) => !own.includes(term));
    naming ??= termsIn([tight]);
    const named = distinct.filter((term) => naming?.has(term)).length;
    if (named === 0 || named * 2 < distinct.length) continue;

    // An article is retold in other words and another order, so the whole sentence may clear the figure.
    const isArticle = String(fact.place.value).length > MIN_ARTICLE_LENGTH && rival.prose?.line === line;
    const said = termsIn([
      isArticle ? around(claim.line, claim.figure) : wide,
      ...layout.titles(claim.line).map(whole),
    ]);
    const clearing = own.filter((term) => !others.includes(term));
    const accountedFor = claim.line.figures.some(
      (other) =>
        other !== claim.figure && other.kind === claim.figure.kind && other.from >= wide.from && other.to <= wide.to,
    );
    if (clearing.length > 0 && !accountedFor && !clearing.some((term) => said.has(term))) {
      return { ...rival.place, value: textOfFact(rival) };
    }
  }
  return undefined;
}

function areAlike(one: Fact, other: Fact, evidence: Evidence): boolean {
  if (one.figure?.kind !== other.figure?.kind || textOfFact(one) === textOfFact(other)) return false;
  const [first, second] = [quantityOf(one), quantityOf(other)];
  if (!first || !second) return true;
  if (first.value === second.value || first.partner !== undefined) return false;
  if (first.unit || second.unit)
    return first.unit?.dimension === second.unit?.dimension && first.unit?.factor === second.unit?.factor;
  const sameSort = meaningOf(one, evidence).sort === meaningOf(other, evidence).sort;
  return sameSort && first.form === "digits" && second.form === "digits";
}
