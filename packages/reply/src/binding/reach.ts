import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { ADMITS_LIMIT } from "../claims/caveats";
import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, type Terms, termClass, termsIn, termsOf, without } from "../terms";
import { outlistedBound } from "./alternatives";
import { statedBy } from "./bind";
import { type Bound, boundsOf, type Dimension, PLACES } from "./bounds";
import { ALL_TIME, outlasts } from "./duration";
import type { Search } from "./searches";

const EVERYWHERE = definePhrases([
  "anywhere/nowhere/everywhere/elsewhere/nationwide/worldwide/globally/company-wide/chain-wide/system-wide/network-wide/org-wide/statewide/citywide",
  "in/across/throughout/from/on the/your/our/their/its/this/that entire/whole/full",
  "across/throughout the/our/your",
  "whole/entire country/region/network/company/chain/city/state/organization/organisation",
  "in/from our/the/your network/chain/company/organization/organisation/firm/business/practice/estate/codebase/country/systems/fleet",
]);
const ANY_KIND = definePhrases([
  "of/at/in/with/under/by/through/via/for/from any/every kind/sort/type/form/format/status/level/category/price/size/method/means/way",
  "whatsoever",
  "at all",
  "or otherwise/not",
  "regardless of",
  "no matter",
]);
const ANY_OF_ALL = definePhrases(["in/for/under/across/by/from/through any/every"]);
const NOT_EXISTING = definePhrases([
  "not/never/longer ... exist/exists/existed",
  "no ... exist/exists",
  "no such",
  "nonexistent/non-existent/discontinued",
  "not a/an real/valid/registered/existing/known",
  "we do not carry/sell/offer/stock/make/own",
  "not a/an customer/member/patient/client/employee/student",
]);
const KEEPS_TO_SEARCH = definePhrases([
  "in/during/within/for/over/across/at/on/of/from that/this/those/these/both *? period/window/range/time/timeframe/span/dates/days/search/results/scope/export/list/two/three",
  "i/we ... checked/searched/looked/access/scanned/reviewed/queried",
  "i/we can/could see",
  "searched/checked/scanned/covered",
  "that/this day/evening/night/morning/afternoon/date",
  "of these/those/them",
]);
const HEDGES = wordSet("may might could perhaps possibly maybe");
const QUANTIFIERS = wordSet("any every all either");
const GOVERNS = wordSet("in into at on from across for with within under by through via to of");
const VAGUE = termClass(`other outside remaining rest record data name item entry source system older earlier indexed
  included covered scanned excluded skipped`);
const STATE_FILTER = /^(?:\w+_)?(?:status|state)|^what|^include|only/;

/** The bound of a search that a negative claim goes past, if it goes past one. */
export function exceededBound(claim: Claim, search: Search, scene: Scene): Bound | undefined {
  const bounds = withAddedPlaces(boundsOf(search), scene.history.question, new Set(claim.terms));
  const gap = namedGap(claim, search, bounds);
  if (gap || KEEPS_TO_SEARCH.find(withoutReport(claim))) return gap;

  const where = new Set(placeTerms(search));
  const keepsTo = (bound: Bound) =>
    !widens(claim.tokens) &&
    !isOneOfSeveral(bound, claim.tokens) &&
    shares(claim.terms, bound.gap ? where : new Set(bound.terms));
  const open = (dimension: Dimension) => {
    const own = bounds.filter((bound) => bound.dimension === dimension);
    return own.some(keepsTo) ? undefined : own[0];
  };
  const passed =
    outlasts(claim, bounds) ??
    quantifiedBound(claim.tokens, bounds) ??
    outlistedBound(claim, bounds, search, scene) ??
    sweptBound(claim, bounds, open);
  if (passed || claim.reported) return passed;

  const unsearched = bounds.find((bound) => bound.gap && bound.dimension === "place" && !keepsTo(bound));
  if (claim.kind === "mistaken" && !claim.tokens.some(({ lower }) => HEDGES.has(lower))) {
    return bounds.find(({ dimension }) => dimension !== "subject" && dimension !== "added");
  }
  if (NOT_EXISTING.find(claim.tokens) && claim.tokens.at(-1)?.lower !== "there") {
    const isScoped = bounds.some((bound) => bound.dimension !== "subject" && keepsTo(bound));
    return isScoped ? undefined : (open("place") ?? open("filter") ?? open("time"));
  }
  // With a declared gap, even a plain negative needs some word of where the tool looked or did not.
  if (!unsearched || scene.says(ADMITS_LIMIT)) return undefined;
  return shares([...where, ...gapTerms(unsearched, search)], scene.terms) ? undefined : unsearched;
}

const IDENTITIES = termClass(
  "user customer account patient member client employee tenant org organization project repo workspace query q text term keyword pattern name title sql cmd command args url number",
);

/** An argument that the model added to what the user asked for narrows the search, whatever its name. */
function withAddedPlaces(bounds: readonly Bound[], question: Terms, claimed: Terms): Bound[] {
  const isAsked = ({ terms }: Bound) => shares(terms, question);
  if (!bounds.some((bound) => isAsked(bound) || (bound.dimension === "subject" && shares(bound.terms, claimed))))
    return [...bounds];
  const isAdded = (bound: Bound) =>
    bound.dimension === "subject" && bound.names.length > 0 && !isAsked(bound) && !shares(bound.names, IDENTITIES);
  return bounds.map((bound) => (isAdded(bound) ? { ...bound, dimension: "added" } : bound));
}

/** "Word or PDF" does not keep to a search for PDFs. */
function isOneOfSeveral({ terms, gap }: Bound, tokens: readonly Token[]): boolean {
  const last = tokens.length - 1;
  return (
    !gap && tokens[last - 1]?.lower === "or" && shares(termsIn(tokens.slice(Math.max(0, last - 2))), new Set(terms))
  );
}

/** "I checked, and" opens a claim without narrowing it. */
function withoutReport({ tokens, from }: Claim): Token[] {
  return tokens.slice(tokens.slice(0, from).findLastIndex(({ lower }) => lower === "and" || lower === ":") + 1);
}

function soughtBy(search: Search): Set<string> {
  return new Set([...statedBy(search.outcome), ...search.valueTerms, ...search.nameTerms]);
}

function gapTerms(gap: Bound, search: Search): string[] {
  // A gap that was read from a note is itself among what the result states.
  const besides = search.outcome.stated.flatMap(([, text]) => termsOf(text.replace(gap.label, "")));
  // The year at which a gap ends is also the one at which the search begins.
  const words = gap.terms.filter((term) => gap.dimension !== "time" || /^\D/.test(term));
  return without(words, new Set(besides), search.valueTerms, search.nameTerms, VAGUE);
}

/** The part that the result says it left out, when the claim denies the sought thing of that very part. */
function namedGap(claim: Claim, search: Search, bounds: readonly Bound[]): Bound | undefined {
  const { kind, tokens, from, denied, reported } = claim;
  const terms = reported ? claim.rest : claim.terms;
  const excepts = tokens.some(({ lower }) => /^(?:except|excluding|apart|aside|non-\w+)$/.test(lower));
  const speaksOfSought =
    shares(denied.flat(), soughtBy(search)) || shares(claim.subject, search.valueTerms) || widens(tokens);
  const admits = reported ? tokens[from]?.lower === "not" : kind === "not" && !speaksOfSought;
  return excepts || admits
    ? undefined
    : bounds.find((bound) => bound.gap && shares(gapTerms(bound, search), new Set(terms)));
}

/** The terms by which a reply would name where a search looked. */
function placeTerms(search: Search): string[] {
  const { stated, gaps } = search.outcome;
  const elsewhere = [...stated.flatMap(([key, text]) => (key === "looked_for" ? text : [])), ...gaps].flatMap(termsOf);
  const places = search.args.flatMap(([key, value]) => (shares(termsOf(key), PLACES) ? termsOf(value) : []));
  return without([...statedBy(search.outcome)], new Set(elsewhere), search.nameTerms).concat(places);
}

/** "In Leeds or anywhere else" and "open or closed" name the bound and still go past it. */
function widens(tokens: readonly Token[]): boolean {
  const whether = tokens.findIndex(({ lower }) => lower === "whether");
  if (whether >= 0 && tokens.slice(whether).some(({ lower }) => lower === "or")) return true;
  return (WIDENS.find(tokens) ?? SPELLS_OUT.find(tokens)) !== undefined;
}

const OR_ELSEWHERE = definePhrases(["or/nor in/at? any other"]);
const WIDENS = definePhrases([
  "or/nor in/at/of? any",
  ", either ... or",
  "not even",
  "or/nor *? anyone/anybody/anything else",
  ", * or small/large/big/low/high/minor/major/old/new/abroad/overseas/international/private/public/unpaid/informal",
  "or/nor *? anywhere/elsewhere/otherwise/closed/resolved/past/archived/inactive/former/previous/expired/cancelled/canceled/completed/historical",
]);

const SPELLS_OUT = definePhrases([",/: not ... ,/and not"]);
/** As in "…, online or on paper". */
const AFTERTHOUGHT = definePhrases([", either? at/in/on/by? * or at/in/on/by? *"]);
const SWEEPS = [ANY_OF_ALL, ANY_KIND, EVERYWHERE, OR_ELSEWHERE];

/** The bound that "anywhere", "of any kind" or "ever" sweeps away. */
function sweptBound(
  { tokens, denied }: Claim,
  bounds: readonly Bound[],
  open: (dimension: Dimension) => Bound | undefined,
): Bound | undefined {
  const [place, filter, added] = [open("place"), open("filter"), open("added")];
  const namesItsKind = ({ names }: Bound) => shares(denied.flat(), new Set(names));
  if (added && (SWEEPS.some((phrases) => phrases.find(tokens)) || namesItsKind(added))) return added;
  if (place && (OR_ELSEWHERE.find(tokens) || (EVERYWHERE.find(tokens) && !staysInside(tokens, bounds)))) return place;
  // One repository was searched, and the claim is about repositories.
  const isPluralOf = ({ names }: Bound) =>
    tokens.some(({ lower }) => lower.endsWith("s") && shares(termsOf(lower), new Set(names)));
  const container =
    EVERYWHERE.find(tokens) &&
    bounds.find(
      (bound) => bound.dimension === "subject" && isPluralOf(bound) && !shares(termsIn(tokens), new Set(bound.terms)),
    );
  if (container) return container;
  const anyKind = ANY_KIND.find(tokens);
  if (filter && (anyKind || widens(tokens) || (ALL_TIME.find(tokens) && STATE_FILTER.test(filter.label))))
    return filter;
  if (place && SPELLS_OUT.find(tokens)) return place;
  const gap = bounds.find((bound) => bound.gap && bound.dimension === "place");
  if (gap && denied.length < 2 && AFTERTHOUGHT.find(tokens)?.to === tokens.length) return gap;
  const namesKinds = anyKind !== undefined && anyKind.to - anyKind.from > 2;
  return namesKinds || (place?.gap && (anyKind || ALL_TIME.find(tokens))) ? place : undefined;
}

/** "Anywhere in that folder" keeps to a search of one folder. */
function staysInside(tokens: readonly Token[], bounds: readonly Bound[]): boolean {
  const names = new Set(bounds.flatMap((bound) => (bound.dimension === "place" ? bound.names : [])));
  return tokens.some(
    ({ lower }, index) =>
      !lower.endsWith("s") &&
      /^(?:this|that|the|your)$/.test(tokens[index - 1]?.lower ?? "") &&
      shares(termsOf(lower), names),
  );
}

/** "In any region", when the search named one region, or "none of our branches", when it named one place. */
function quantifiedBound(tokens: readonly Token[], bounds: readonly Bound[]): Bound | undefined {
  const said = new Set(termsIn(tokens));
  for (const [index, { lower }] of tokens.entries()) {
    const governed = QUANTIFIERS.has(lower) && GOVERNS.has(tokens[index - 1]?.lower ?? "");
    const partitive =
      (/^(?:none|all)$/.test(lower) || (lower === "one" && tokens[index - 1]?.lower === "not")) &&
      tokens[index + 1]?.lower === "of";
    if (!governed && !partitive && !(lower === "no" && index === 0)) continue;
    const phrase = tokens.slice(index + 1, index + 6);
    const end = phrase.findIndex(
      (token, at) => at > 0 && /^(?:in|at|on|for|during|within|since|over|has|have|is|are|,)$/.test(token.lower),
    );
    const nouns = termsIn(end < 0 ? phrase : phrase.slice(0, end));
    const passes = ({ names, dimension, terms, gap }: Bound) => {
      if (gap) return governed && shares(nouns, new Set(terms));
      if (shares(without(terms, PLACES, new Set(names)), new Set(nouns))) return false;
      if (shares(names, new Set(nouns)))
        return (
          dimension === "place" ||
          (partitive && dimension === "added") ||
          (governed && (lower !== "all" || dimension !== "subject"))
        );
      const areOurs = partitive && tokens[index + 2]?.lower === "our";
      return (
        (dimension === "place" || (areOurs && dimension === "added")) &&
        lower !== "no" &&
        (areOurs || shares(nouns, PLACES)) &&
        !shares(without(terms, PLACES), said)
      );
    };
    const bound = bounds.find(passes);
    if (bound) return bound;
  }
  return undefined;
}
