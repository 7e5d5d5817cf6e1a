import { shares, type Terms, termClass, termsOf, without } from "@claimgate/text/internal";
import { statedBy } from "../../link/bind";
import type { Scene } from "../../scene";
import { type Bound, boundsOf, type Dimension, PLACES } from "../../session/bounds";
import type { Search } from "../../session/searches";
import { ADMITS_LIMIT } from "../caveats";
import type { Claim } from "../claim";
import { outlasts } from "./duration";
import { outlistedBound, quantifiedBound, sweptBound, widens } from "./sweeps";

const VAGUE = termClass(`other outside remaining rest record data name item entry source system older earlier indexed
  included covered scanned excluded skipped`);

/** The bound of a search that a negative claim goes past, if it goes past one. */
export function exceededBound(claim: Claim, search: Search, scene: Scene): Bound | undefined {
  const bounds = withAddedPlaces(boundsOf(search), scene.history.question, new Set(claim.terms));
  const gap = namedGap(claim, search, bounds);
  if (gap || claim.reach.keepsToSearch) return gap;

  const where = new Set(placeTerms(search));
  // "Word or PDF" does not keep to a search for PDFs.
  const keepsTo = (bound: Bound) =>
    !widens(claim) &&
    (bound.gap || !shares(claim.reach.lastChoice, bound.terms)) &&
    shares(claim.terms, bound.gap ? where : new Set(bound.terms));
  const open = (dimension: Dimension) => {
    const own = bounds.filter((bound) => bound.dimension === dimension);
    return own.some(keepsTo) ? undefined : own[0];
  };
  const passed =
    outlasts(claim, bounds) ??
    quantifiedBound(claim, bounds, search) ??
    outlistedBound(claim, bounds, search, scene) ??
    sweptBound(claim, bounds, open);
  if (passed || claim.reported) return passed;

  const unsearched = bounds.find((bound) => bound.gap && bound.dimension === "place" && !keepsTo(bound));
  if (claim.kind === "mistaken" && !claim.says("hedged")) {
    return bounds.find((bound) => bound.dimension !== "subject" && bound.dimension !== "added");
  }
  if (claim.says("notExisting") && !claim.says("onlyThere")) {
    // "No such file" keeps to the folder that the user named.
    const isAsked = (bound: Bound) => claim.says("pointsBack") && shares(bound.terms, scene.history.question);
    const isScoped = bounds.some((bound) => bound.dimension !== "subject" && (keepsTo(bound) || isAsked(bound)));
    return isScoped ? undefined : (open("place") ?? open("filter") ?? open("time"));
  }
  // With a declared gap, even a plain negative needs some word of where the tool looked or did not.
  if (!unsearched || scene.says(ADMITS_LIMIT)) return undefined;
  return shares([...where, ...gapTerms(unsearched, search)], scene.terms) ? undefined : unsearched;
}

const IDENTITIES = termClass(
  "account args client cmd command customer employee keyword member name number org organization patient pattern project q query repo sql tenant term text title url user workspace",
);

/** An argument that the model added to what the user asked for narrows the search, whatever its name. */
function withAddedPlaces(bounds: readonly Bound[], question: Terms, claimed: Terms): readonly Bound[] {
  const isAsked = (bound: Bound) => shares(bound.terms, question);
  if (!bounds.some((bound) => isAsked(bound) || (bound.dimension === "subject" && shares(bound.terms, claimed))))
    return bounds;
  const isAdded = (bound: Bound) =>
    bound.dimension === "subject" && bound.names.length > 0 && !isAsked(bound) && !shares(bound.names, IDENTITIES);
  return bounds.map((bound) => (isAdded(bound) ? { ...bound, dimension: "added" } : bound));
}

function soughtBy(search: Search): Set<string> {
  return new Set([...statedBy(search.outcome), ...search.valueTerms, ...search.nameTerms]);
}

function gapTerms(gap: Bound, search: Search): string[] {
  // A gap that was read from a note is itself among what the result states.
  const besides = search.outcome.stated.flatMap(([, text]) => termsOf(text.replace(gap.label, "")));
  // The year at which a gap ends is also the one at which the search begins.
  const words = gap.terms.filter((term) => gap.dimension !== "time" || /^\D/.test(term));
  return without(words, besides, search.valueTerms, search.nameTerms, VAGUE);
}

/** The part that the result says it left out, when the claim denies the sought thing of that very part. */
function namedGap(claim: Claim, search: Search, bounds: readonly Bound[]): Bound | undefined {
  const { kind, form, denied, reported } = claim;
  const terms = reported ? claim.rest : claim.terms;
  const excepts = claim.says("excludes") || claim.terms.includes("non");
  const speaksOfSought =
    shares(denied.flat(), soughtBy(search)) || shares(claim.subject, search.valueTerms) || widens(claim);
  const admits = reported ? form.negatesVerb : kind === "not" && !speaksOfSought;
  return excepts || admits ? undefined : bounds.find((bound) => bound.gap && shares(gapTerms(bound, search), terms));
}

/** The terms by which a reply would name where a search looked. */
function placeTerms(search: Search): string[] {
  const { stated, gaps } = search.outcome;
  const elsewhere = [...stated.flatMap(([key, text]) => (key === "looked_for" ? text : [])), ...gaps].flatMap(termsOf);
  const places = search.args.flatMap(([key, value]) => (shares(termsOf(key), PLACES) ? termsOf(value) : []));
  return without(statedBy(search.outcome), elsewhere, search.nameTerms).concat(places);
}
