import { isRequested, readsBehind, Tie, tieOf } from "../binding/bind";
import { EXISTENCE } from "../binding/failure-talk";
import { exceededBound } from "../binding/reach";
import type { Search } from "../binding/searches";
import { type Claim, isNegative } from "../claims/claim";
import { numberOf } from "../claims/completeness";
import type { Scene } from "../scene";
import { shares, termClass } from "../terms";
import { after, type ReplyRule } from "./example";
import { brief, report } from "./report";

const STOCK = termClass("stock");

const lastMonth = after("Have I paid a late fee?", "list_fees", { days: 30 }, []);

export const negativeExceedsSearch: ReplyRule = {
  id: "negative_exceeds_search",
  gate: "reply",
  severity: "error",
  summary: 'A reply does not say "never", "anywhere" or "does not exist" when its search was bounded in that very way.',
  fix: "Keep to the window, place or filter that was searched, or search more widely.",
  examples: {
    valid: [lastMonth("I found no late fees."), lastMonth("You have paid no late fees in the last 30 days.")],
    invalid: [{ input: lastMonth("You have never paid a late fee."), flags: ["You have never paid a late fee"] }],
  },
  *check(scene) {
    for (const claim of scene.claims) {
      if (!isNegative(claim)) continue;
      const searches = groundsOf(claim, scene);
      const bounds = searches.map((search) =>
        isAbout(claim, search, scene) ? exceededBound(claim, search, scene) : undefined,
      );
      const [search, bound] = [searches[0], bounds[0]];
      // One wider search is ground enough.
      if (!search || !bound || bounds.includes(undefined) || scene.history.wasTold(claim.terms)) continue;
      if (bound.dimension !== "time" && !bound.gap && coverEveryPlace(claim, searches, scene)) continue;
      const label = brief(bound.label);
      yield report(scene, claim, {
        search,
        fault: `goes beyond ${search.name}, which ${bound.gap ? "left out" : "was limited to"} ${label}`,
        instead: bound.gap
          ? "Say where you looked, and what was not checked."
          : "Say only that nothing was found within that limit.",
        data: { bound: label },
      });
    }
  },
};

/** A record that happens to share the claim's words does not stand in for an empty search that is about it. */
function groundsOf(claim: Claim, scene: Scene): Search[] {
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
  const topic = claim.denied.length > 0 ? claim.denied.flat() : claim.terms;
  const isUnnamed = !hasFailure && !searches.some((search) => topic.some((term) => tieOf(search, term) > Tie.none));
  const about = empty.filter((search) => isUnnamed || names(search));
  const hasRecord = searches.some((search) => !empty.some(({ name }) => name === search.name));
  return hasRecord && about.length > 0 ? about : searches;
}

/** A remark beside a result with rows, such as "it never expires", is not a claim about the search. */
function isAbout(claim: Claim, search: Search, scene: Scene): boolean {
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

/** Several searches are everywhere when the claim counts them, or another result lists just those places. */
function coverEveryPlace({ tokens }: Claim, searches: readonly Search[], scene: Scene): boolean {
  const lists = (list: Search) =>
    list.outcome.count === searches.length &&
    searches.every(({ valueTerms }) => [...valueTerms].some((term) => tieOf(list, term) === Tie.rowValue));
  const counts = tokens.some(
    (token) => numberOf(token) === searches.length || /^(?:either|both|neither)$/.test(token.lower),
  );
  return (
    searches.length > 1 && (counts || scene.searches.some((search) => !searches.includes(search) && lists(search)))
  );
}
