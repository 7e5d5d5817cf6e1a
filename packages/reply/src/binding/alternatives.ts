import type { Token } from "@claimgate/text";
import type { Claim } from "../claims/claim";
import { PREPOSITIONS } from "../claims/statements";
import type { Scene } from "../scene";
import { namesIn, shares, termsIn } from "../terms";
import { Tie, tieOf } from "./bind";
import type { Bound } from "./bounds";
import type { Search } from "./searches";

const MAX_CONJUNCT = 5;

/** The bound that "in Leeds or York" goes past, when Leeds was searched and York was not. */
export function outlistedBound(
  claim: Claim,
  bounds: readonly Bound[],
  search: Search,
  scene: Scene,
): Bound | undefined {
  const { tokens, to } = claim;
  const or = tokens.findLastIndex(({ lower }) => lower === "or" || lower === "nor");
  if (or < to) return undefined;
  const before = conjunct(tokens.slice(to, or).reverse()).reverse();
  const after = conjunct(tokens.slice(PREPOSITIONS.has(tokens[or + 1]?.lower ?? "") ? or + 2 : or + 1));
  const wasSearched = (term: string) =>
    scene.searches.some((other) => other.name === search.name && tieOf(other, term) > Tie.none);
  const isListed = (term: string) =>
    scene.searches.some((other) => other.name !== search.name && tieOf(other, term) === Tie.rowValue);
  const isUnsearched = (side: Token[]) => {
    const places = [...namesIn(side), ...termsIn(side).filter(isListed)];
    return places.length > 0 && !places.some(wasSearched);
  };
  const passes = (terms: ReadonlySet<string>, named: Token[], other: Token[]) =>
    shares(termsIn(named), terms) && isUnsearched(other);
  return bounds.find(({ dimension, gap, terms }) => {
    const own = new Set(terms);
    return dimension === "place" && !gap && (passes(own, before, after) || passes(own, after, before));
  });
}

/** The words next to "or", as far as a preposition. */
function conjunct(tokens: readonly Token[]): Token[] {
  const words = tokens.slice(0, MAX_CONJUNCT);
  const end = words.findIndex(({ lower }) => PREPOSITIONS.has(lower));
  return end < 0 ? words : words.slice(0, end);
}
