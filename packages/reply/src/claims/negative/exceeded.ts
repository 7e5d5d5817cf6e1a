import { shares, termClass } from "@claimgate/text/internal";
import { isRequested, readsBehind, Tie, tieOf } from "../../link/bind";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import { isNegative } from "../cue";
import type { Docket } from "../docket";
import { brief, type Fault } from "../fault";
import { asksAbout, namesListedBy } from "../listings";
import { EXISTENCE } from "./failure-talk";
import { exceededBound } from "./reach";
import { otherRequest } from "./unsought";

const STOCK = termClass("stock");

/** The bound of a search that a negative goes past. One wider search is ground enough. */
export function exceededFault(claim: Claim, scene: Docket): Fault | undefined {
  const searches = isNegative(claim) && !claim.says("notKnown") ? groundsOf(claim, scene) : [];
  const bounds = searches.map((search) =>
    isAbout(claim, search, scene) ? exceededBound(claim, search, scene) : undefined,
  );
  const [search] = searches;
  const [bound] = bounds;
  if (!search) return undefined;
  const isPast =
    bound &&
    !bounds.includes(undefined) &&
    (bound.dimension === "time" || bound.gap || !coverEveryPlace(claim, searches, scene));
  const passed = isPast ? bound.label : otherRequest(claim, search, scene);
  if (passed === undefined || scene.wasTold(claim)) return undefined;
  const label = brief(passed);
  const isGap = isPast && bound.gap;
  return {
    state: "missing",
    search,
    why: `goes beyond ${search.name}, which ${isGap ? "left out" : "was limited to"} ${label}`,
    instead: isGap
      ? "Say where you looked, and what was not checked."
      : "Say only that nothing was found within that limit.",
    data: { bound: label },
  };
}

/** A record that happens to share the claim's words does not stand in for an empty search that is about it. */
function groundsOf(claim: Claim, scene: Docket): Search[] {
  const searches = readsBehind(claim, scene);
  const empty = scene.searches.filter(
    (search) => scene.isFresh(search) && !search.writes && search.outcome.class === "empty",
  );
  const names = (search: Search) =>
    claim.terms.some(
      (term) =>
        isRequested(search, term) && !searches.some((other) => !empty.includes(other) && isRequested(other, term)),
    );
  const hasFailure = scene.searches.some((search) => scene.isFresh(search) && search.outcome.class === "unread");
  const isUnnamed =
    !hasFailure && !searches.some((search) => claim.topic.some((term) => tieOf(search, term) > Tie.none));
  const about = empty.filter((search) => isUnnamed || names(search));
  const hasRecord = searches.some((search) => !empty.some(({ name }) => name === search.name));
  return hasRecord && about.length > 0 ? about : searches;
}

/** A remark beside a result with rows, such as "it never expires", is not a claim about the search. */
function isAbout(claim: Claim, search: Search, scene: Docket): boolean {
  const topic = claim.denied.flat();
  const foundNothing = search.outcome.count === 0;
  if (claim.kind === "mistaken") return foundNothing;
  const isAsked = (term: string) => tieOf(search, term) > Tie.none || scene.history.question.has(term);
  if (topic.length === 0 || topic.some(isAsked)) return true;
  return (
    foundNothing &&
    scene.isFresh(search) &&
    (claim === scene.claims[0] ||
      (claim.kind === "none" && shares(topic, STOCK)) ||
      claim.terms.some(isAsked) ||
      shares(topic, EXISTENCE) ||
      claim.kind === "not")
  );
}

/** Searches are everywhere when the claim counts them, or another result lists just those places. */
function coverEveryPlace(claim: Claim, searches: readonly Search[], scene: Docket): boolean {
  const lists = (list: Search) =>
    list.outcome.count === searches.length &&
    searches.every((search) => [...search.valueTerms].some((term) => tieOf(list, term) === Tie.rowValue));
  const isAllAsked = (names: readonly string[]) =>
    names.length > 1 && names.every((name) => searches.some((search) => asksAbout(search, name)));
  if (scene.searches.map(namesListedBy).some(isAllAsked)) return true;
  const counts = claim.says("both") || claim.numbers.includes(searches.length);
  return (
    searches.length > 1 && (counts || scene.searches.some((search) => !searches.includes(search) && lists(search)))
  );
}
