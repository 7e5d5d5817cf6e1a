import { shares, without } from "@claimgate/text/internal";
import { isRequested, readsBehind, Tie, tieOf } from "../../link/bind";
import { isMiss } from "../../results/cause";
import { type Row, rowsIn } from "../../results/rows";
import { boundsOf } from "../../session/bounds";
import type { Search } from "../../session/searches";
import type { Claim } from "../claim";
import { isNegative } from "../cue";
import type { Docket } from "../docket";
import { brief, type Fault } from "../fault";
import { asksAbout, namesListedBy } from "../listings";
import { MAX_TRIED } from "./comparison";
import { isBorneOut, isDiaryFor } from "./conditions";
import { contradictingRow } from "./contradiction";

/** The row that a negative denies. */
export function contradictedFault(claim: Claim, scene: Docket): Fault | undefined {
  const misspelt = misspeltFault(claim, scene);
  if (misspelt) return misspelt;
  const { search, row } = (isNegative(claim) && claim.kind !== "mistaken" && contradictionOf(claim, scene)) || {};
  if (!search || !row || isBorneOut(claim, row, scene)) return undefined;
  const label = brief(row.label);
  const why = `denies what ${search.name} returned (${label})`;
  return { state: "contradicted", search, node: row.node, why, instead: "Say what was found.", data: { row: label } };
}

/** "It does not exist", when a list has it and the call that missed it spelt its name in another way. */
function misspeltFault(claim: Claim, scene: Docket): Fault | undefined {
  const misses = claim.says("notExisting") ? readsBehind(claim, scene).filter(isMiss) : [];
  for (const search of misses.length > 0 ? scene.searches : []) {
    const isMisspelt = (name: string) =>
      misses.some((miss) => asksAbout(miss, name) && !miss.call.asked.includes(name));
    const name = namesListedBy(search).find(isMisspelt);
    if (!name) continue;
    const why = `denies what ${search.name} returned (${brief(name)})`;
    return { state: "contradicted", search, why, instead: "Look it up as it is listed.", data: { row: brief(name) } };
  }
  return undefined;
}

/** A read of this turn in which one row has every word of a claim fits it better than a tool's name can. */
function groundsOf(claim: Claim, scene: Docket): Search[] {
  const searches = readsBehind(claim, scene);
  const isDiary = (search: Search) =>
    scene.isFresh(search) && isDiaryFor(claim, search) && search.outcome.class !== "unread" && !search.writes;
  const diaries = (searches.some(isDiary) ? searches : scene.searches).filter(isDiary);
  if (diaries.length > 0) return diaries;
  const [term] = claim.terms;
  if (term === undefined || claim.terms.length < 2 || searches.some((search) => search.outcome.class === "empty"))
    return searches;
  const spellsOut = (search: Search) =>
    scene.isFresh(search) &&
    !search.writes &&
    rowsIn(search.outcome)
      .byTerm.get(term)
      ?.slice(0, MAX_TRIED)
      .some(({ isItem, values }) => isItem && claim.terms.every((each) => values.has(each)));
  const exact = scene.searches.find(spellsOut);
  return exact && !searches.some((search) => search.name === exact.name) ? [exact] : searches;
}

const foundNothing = ({ outcome }: Search) => outcome.count === 0 && outcome.class !== "rows";

function contradictionOf(claim: Claim, scene: Docket) {
  const searches = groundsOf(claim, scene);
  for (const search of searches) {
    const siblings = searches.filter((other) => other !== search && areSiblings(search, other));
    // Another search that fits as well and found nothing may be what the claim is about.
    const hasOtherGround = searches.some(
      (other) => foundNothing(other) && !siblings.includes(other) && !hasUnsaidFilter(other, search, claim),
    );
    // "Not in the contact list" is about the look that missed there, though an email has the same words.
    const isNamedMiss = (other: Search) =>
      scene.isFresh(other) && isMiss(other) && shares(without(other.nameTerms, search.nameTerms), claim.rest);
    // Words in quotation marks are a query, and the search for just those found nothing.
    const isQuoted = (other: Search) => foundNothing(other) && other.call.asked.some((text) => claim.quotes(text));
    if (
      hasOtherGround ||
      scene.searches.some((other) => isNamedMiss(other) || isQuoted(other)) ||
      search.outcome.class === "empty"
    )
      continue;
    if (isElsewhere(claim, search, scene)) break;
    const others = new Set(siblings.flatMap((other) => without(other.valueTerms, search.valueTerms)));
    const row = contradictingRow(claim, search, scene, others);
    if (row && !isStale(row, claim, search, scene)) return { search, row };
    if (siblings.length === 0) break;
  }
  return undefined;
}

/** Whether a claim is about something that a search has no word of, and is no answer to a question that led to it. */
function isElsewhere(claim: Claim, search: Search, { history, dialogue }: Docket): boolean {
  const isTied = (term: string) => tieOf(search, term) > Tie.none;
  const isAnswer = () =>
    dialogue.user.at(-1)?.includes("?") || [...history.question].some((term) => isRequested(search, term));
  return claim.terms.length > 0 && !claim.terms.some(isTied) && (claim.form.isLabelled || !isAnswer());
}

/** A search with one more filter than the other is no ground for a claim that leaves that filter out. */
function hasUnsaidFilter(narrow: Search, wide: Search, claim: Claim): boolean {
  const extra = without(narrow.valueTerms, wide.valueTerms);
  return (
    narrow.name === wide.name &&
    boundsOf(narrow).length > boundsOf(wide).length &&
    extra.length > 0 &&
    !shares(claim.terms, extra)
  );
}

/** Two calls of one tool about different things, and not one search made again with a wider window or filter. */
function areSiblings(one: Search, other: Search): boolean {
  return one.name === other.name && one.shape === other.shape && one.call.batch === other.call.batch;
}

/** What was read may no longer be so after a change that names it, or that names nothing. */
function isStale({ values }: Row, { terms }: Claim, search: Search, docket: Docket): boolean {
  const touches = ({ args, nameTerms, valueTerms }: Search) =>
    args.length === 0 || shares([...search.nameTerms, ...terms], nameTerms) || shares(valueTerms, values);
  return docket.searches
    .slice(0, docket.searches.indexOf(search))
    .some((later) => later.writes && later.outcome.class !== "unread" && touches(later));
}
