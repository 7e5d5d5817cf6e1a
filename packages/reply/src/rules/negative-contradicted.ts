import { readsBehind } from "../binding/bind";
import { boundsOf } from "../binding/bounds";
import { MAX_TRIED } from "../binding/comparison";
import { contradictingFact } from "../binding/contradiction";
import { type Fact, factsOf } from "../binding/facts";
import type { Search } from "../binding/searches";
import { type Claim, isNegative } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, without } from "../terms";
import { after, type ReplyRule } from "./example";
import { brief, report } from "./report";

const loans = after("Is anything overdue?", "list_loans", {}, [
  { title: "Dune", status: "overdue" },
  { title: "Emma", status: "on loan" },
]);

export const negativeContradicted: ReplyRule = {
  id: "negative_contradicted",
  gate: "reply",
  severity: "error",
  summary: "A reply does not say that there is none when the result has a row that matches.",
  fix: "Report the rows that the tool returned.",
  examples: {
    valid: [loans("Dune is overdue. You have no lost loans.")],
    invalid: [{ input: loans("You have no overdue loans."), flags: ["You have no overdue loans"] }],
  },
  *check(scene) {
    for (const claim of scene.claims) {
      if (!isNegative(claim) || claim.kind === "mistaken") continue;
      const { search, fact } = contradictionOf(claim, scene) ?? {};
      if (!search || !fact) continue;
      const row = brief(fact.label);
      yield report(scene, claim, {
        search,
        fault: `denies what ${search.name} returned (${row})`,
        instead: "Say what was found.",
        data: { row },
      });
    }
  },
};

/** A read of this turn in which one row has every word of a claim fits it better than a tool's name can. */
function groundsOf(claim: Claim, scene: Scene): Search[] {
  const searches = readsBehind(claim, scene);
  const [term] = claim.terms;
  if (term === undefined || claim.terms.length < 2 || searches.some(({ outcome }) => outcome.class === "empty"))
    return searches;
  const spellsOut = (search: Search) =>
    scene.isFresh(search) &&
    !search.writes &&
    factsOf(search.outcome)
      .byTerm.get(term)
      ?.slice(0, MAX_TRIED)
      .some(({ row, values }) => row && claim.terms.every((each) => values.has(each)));
  const exact = scene.searches.find(spellsOut);
  return exact && !searches.some(({ name }) => name === exact.name) ? [exact] : searches;
}

function contradictionOf(claim: Claim, scene: Scene) {
  const searches = groundsOf(claim, scene);
  for (const search of searches) {
    const siblings = searches.filter((other) => other !== search && areSiblings(search, other));
    // Another search that fits as well and found nothing may be what the claim is about.
    const hasOtherGround = searches.some(
      (other) =>
        other.outcome.count === 0 &&
        other.outcome.class !== "rows" &&
        !siblings.includes(other) &&
        !hasUnsaidFilter(other, search, claim),
    );
    if (hasOtherGround || search.outcome.class === "empty") continue;
    const others = new Set(siblings.flatMap((other) => without([...other.valueTerms], search.valueTerms)));
    const fact = contradictingFact(claim, search, scene, others);
    if (fact && !isStale(fact, claim, search, scene)) return { search, fact };
    if (siblings.length === 0) break;
  }
  return undefined;
}

/** A search with one more filter than the other is no ground for a claim that leaves that filter out. */
function hasUnsaidFilter(narrow: Search, wide: Search, { terms }: Claim): boolean {
  const extra = without([...narrow.valueTerms], wide.valueTerms);
  return (
    narrow.name === wide.name &&
    boundsOf(narrow).length > boundsOf(wide).length &&
    extra.length > 0 &&
    !shares(terms, new Set(extra))
  );
}

/** Two calls of one tool about different things, and not one search made again with a wider window or filter. */
function areSiblings(one: Search, other: Search): boolean {
  return one.name === other.name && one.shape === other.shape && one.call.batch === other.call.batch;
}

/** What was read may no longer be so after a change that names it, or that names nothing. */
function isStale({ values }: Fact, { terms }: Claim, search: Search, { searches }: Scene): boolean {
  const touches = ({ args, nameTerms, valueTerms }: Search) =>
    args.length === 0 || shares([...search.nameTerms, ...terms], nameTerms) || shares([...valueTerms], values);
  return searches
    .slice(0, searches.indexOf(search))
    .some((later) => later.writes && later.outcome.class !== "unread" && touches(later));
}
