import { remembered, termsOf } from "@claimgate/text/internal";
import type { Claim } from "../claims/claim";
import { isMiss } from "../results/cause";
import type { Outcome } from "../results/outcome";
import { rowsIn } from "../results/rows";
import type { Scene } from "../scene";
import type { Search } from "../session/searches";

/** How surely a term ties a claim to a search. */
export const Tie = { none: 0, rowValue: 1, resultKey: 2, request: 3 } as const;

/** The terms of what a result says that it sought and where it looked. */
export const statedBy = remembered(
  (outcome: Outcome): ReadonlySet<string> => new Set(outcome.stated.flatMap(([, text]) => termsOf(text))),
);

export function isRequested(search: Search, term: string): boolean {
  return search.nameTerms.has(term) || search.valueTerms.has(term);
}

export function tieOf(search: Search, term: string): number {
  if (isRequested(search, term)) return Tie.request;
  const rows = rowsIn(search.outcome);
  if (rows.keys.has(term) || statedBy(search.outcome).has(term)) return Tie.resultKey;
  return rows.byTerm.has(term) ? Tie.rowValue : Tie.none;
}

/** The searches that a claim may be about: those of this turn, and older ones whose request it names. */
export function candidatesFor(claim: Claim, scene: Scene): Search[] {
  return scene.searches.filter(
    (search) => scene.isFresh(search) || claim.terms.some((term) => isRequested(search, term)),
  );
}

const MAX_SHORT_ANSWER = 15;

/** Whether the question and the reply have no word of a search. A short answer may be all in other words, but hardly a long one. */
export function isAside(search: Search, scene: Scene): boolean {
  return (
    scene.terms.size > MAX_SHORT_ANSWER &&
    ![...scene.terms, ...scene.history.question].some((term) => tieOf(search, term) > Tie.none)
  );
}

/**
 * The searches that were read and that fit a claim best, newest first. A claim that names none of them, such as
 * "there are none", is about what the user asked.
 */
export const readsBehind = remembered(bind);

function bind(claim: Claim, scene: Scene): Search[] {
  const reads = candidatesFor(claim, scene).filter(
    (search) => !search.writes && (search.outcome.class !== "unread" || isMiss(search)),
  );
  const denied = new Set(claim.denied.flat());
  const fit = (search: Search, terms: Iterable<string>) => {
    let sum = 0;
    for (const term of terms) sum += tieOf(search, term) * (denied.has(term) ? 2 : 1);
    return sum > 0 && scene.isFresh(search) ? sum + 0.5 : sum;
  };
  const best = (searches: Search[], terms: Iterable<string>, least: number) => {
    const fits = searches.map((search) => fit(search, terms));
    const most = Math.max(least, ...fits);
    return searches.filter((_, index) => fits[index] === most);
  };
  const named = best(reads, new Set(claim.terms), 1);
  return named.length > 0
    ? named
    : best(
        reads.filter((search) => scene.isFresh(search)),
        scene.history.question,
        0,
      );
}
