import { shares, stem, without, wordsOf } from "@claimgate/text/internal";
import { Tie, tieOf } from "../../link/bind";
import type { Scene } from "../../scene";
import { type Bound, type Dimension, PLACES } from "../../session/bounds";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import type { Quantified } from "./scope";

const STATE_FILTER = /^(?:\w+_)?(?:status|state)|^what|^include|only/;

/** Whether a claim names a bound and still goes past it. */
export function widens(claim: Claim): boolean {
  return claim.says("widens") || claim.says("spellsOut");
}

/** The bound that "anywhere", "of any kind" or "ever" sweeps away. `open` gives a bound that the claim does not keep to. */
export function sweptBound(
  claim: Claim,
  bounds: readonly Bound[],
  open: (dimension: Dimension) => Bound | undefined,
): Bound | undefined {
  const { denied, reach, terms } = claim;
  const [place, filter, added] = [open("place"), open("filter"), open("added")];
  const anyKind = claim.says("everyKind") || claim.says("atAll");
  const [everywhere, orElsewhere] = [claim.says("everywhere"), claim.says("orElsewhere")];
  if (added && (anyKind || everywhere || claim.says("anyOfAll") || shares(denied.flat(), added.names))) return added;
  // "Anywhere in that folder" keeps to a search of one folder.
  const staysInside = bounds.some((bound) => bound.dimension === "place" && shares(reach.particulars, bound.names));
  if (place && (orElsewhere || (everywhere && !staysInside))) return place;
  // One repository was searched, and the claim is about repositories.
  const isOneOfMany = (bound: Bound) =>
    bound.dimension === "subject" && shares(reach.plurals, bound.names) && !shares(terms, bound.terms);
  const container = everywhere ? bounds.find(isOneOfMany) : undefined;
  if (container) return container;
  if (filter && (anyKind || widens(claim) || (claim.says("allTime") && STATE_FILTER.test(filter.label)))) return filter;
  if (place && claim.says("spellsOut")) return place;
  const gap = bounds.find((bound) => bound.gap && bound.dimension === "place");
  if (gap && denied.length < 2 && claim.says("afterthought")) return gap;
  return claim.says("everyKind") || (place?.gap && (anyKind || claim.says("allTime"))) ? place : undefined;
}

/** "In any region", when the search named one region, or "none of our branches", when it named one place. */
export function quantifiedBound({ reach, terms }: Claim, bounds: readonly Bound[], search: Search): Bound | undefined {
  // After a list of hotels, "none of the hotels" means those.
  const meansTheRows = ({ definite }: Quantified, bound: Bound) =>
    definite && !bound.gap && search.outcome.class === "rows" && !shares(wordsOf(bound.label).map(stem), definite);
  return reach.quantified
    .map((phrase) => bounds.find((bound) => !meansTheRows(phrase, bound) && coversMore(phrase, bound, new Set(terms))))
    .find(Boolean);
}

function coversMore(
  { form, isAll, isOurs, nouns }: Quantified,
  { names, dimension, terms, gap }: Bound,
  said: ReadonlySet<string>,
): boolean {
  if (gap) return form === "governed" && shares(nouns, terms);
  if (shares(without(terms, PLACES, names), nouns)) return false;
  if (shares(names, nouns)) {
    if (form === "governed") return !isAll || dimension !== "subject";
    return dimension === "place" || (form === "partitive" && dimension === "added");
  }
  const isPlace = dimension === "place" || (isOurs && dimension === "added");
  return isPlace && form !== "opening" && (isOurs || shares(nouns, PLACES)) && !shares(without(terms, PLACES), said);
}

/** The bound that "in Leeds or York" goes past, when Leeds was searched and York was not. */
export function outlistedBound(
  { reach }: Claim,
  bounds: readonly Bound[],
  search: Search,
  { searches }: Scene,
): Bound | undefined {
  const places = bounds.filter((bound) => bound.dimension === "place" && !bound.gap);
  if (places.length === 0) return undefined;
  const wasSearched = (term: string) =>
    searches.some((other) => other.name === search.name && tieOf(other, term) > Tie.none);
  const isListed = (term: string) =>
    searches.some((other) => other.name !== search.name && tieOf(other, term) === Tie.rowValue);
  const unsearched = reach.alternatives.filter(({ names, terms }) => {
    const named = [...names, ...terms.filter(isListed)];
    return named.length > 0 && !named.some(wasSearched);
  });
  const isOneSide = ({ terms }: Bound) =>
    reach.alternatives.some((side) => shares(side.terms, terms) && unsearched.some((other) => other !== side));
  return places.find(isOneSide);
}
