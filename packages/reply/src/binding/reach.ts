import { definePhrases, type Token, wordSet } from "@claimgate/text";
import { ADMITS_LIMIT } from "../claims/caveats";
import type { Claim } from "../claims/claim";
import type { Scene } from "../scene";
import { shares, termClass, termsIn, termsOf, without } from "../terms";
import { statedBy } from "./bind";
import { type Bound, boundsOf, PLACES, windowOf } from "./bounds";
import { dateOf, daysIn, monthNumber } from "./periods";
import type { Search } from "./searches";

const CLASSES = {
  any: wordSet("any every all either"),
  time: wordSet("time point day days date dates year years month months week period stage season night"),
  whole: wordSet("entire whole full"),
  owner: wordSet("the your our their its his her this that"),
};

const ALL_TIME = definePhrases(
  [
    "never/ever/always/all-time/historically/lifetime/permanently/indefinitely/discontinued",
    "$any other/future/given/past? $time",
    "no $time",
    "not once",
    "in/throughout/across/over $owner? $whole? *? history/life/lifetime/tenure",
    "$whole *? history",
    "since ... opened/created/joined/joining/opening/installed/began/started/launch/launched/inception/beginning/signed/founded/moved/became/hired",
    "since day one",
    "past or/and",
    "or in the past/future",
    "to date",
    "foreseeable future",
  ],
  CLASSES,
);
const EVERYWHERE = definePhrases(
  [
    "anywhere/nowhere/everywhere/elsewhere/nationwide/worldwide/globally/company-wide/chain-wide/system-wide/network-wide/org-wide/statewide/citywide",
    "in/across/throughout/from/on $owner $whole",
    "across/throughout the/our/your",
    "in/from our/the/your network/chain/company/organization/organisation/estate/codebase/country/systems/fleet",
  ],
  CLASSES,
);
const ANY_KIND = definePhrases([
  "of/at/in/with/under any/every kind/sort/type/form/status/level/severity/category/price/priority/size",
  "whatsoever",
  "at all",
  "or otherwise/not",
  "regardless of",
  "no matter",
  "open/active/pending/current or/nor",
]);
const NOT_EXISTING = definePhrases([
  "not/never/longer ... exist/exists/existed",
  "no such",
  "nonexistent/non-existent/discontinued",
  "not a/an real/valid/registered/existing/known",
  "we do not carry/sell/offer/stock/make",
  "not a/an customer/member/patient/client/employee/student",
]);
const KEEPS_TO_SEARCH = definePhrases([
  "in/during/within/for/over/across/at/on/of/from that/this/those/these/both *? period/window/range/time/timeframe/span/dates/days/search/results/scope/export/list/two/three",
  "i/we ... checked/searched/looked/see/access/scanned/reviewed/queried",
  "searched/checked/scanned/covered",
  "of these/those/them",
]);
const HEDGES = wordSet("may might could perhaps possibly maybe");
const PERIOD_WORDS = termClass("last past next day week month year hour only");
const VAGUE = termClass("other outside remaining rest record data name item entry any source system older earlier");

/** The bound of a search that a negative claim goes past, if it goes past one. */
export function exceededBound(claim: Claim, search: Search, scene: Scene): Bound | undefined {
  const bounds = boundsOf(search);
  const { tokens } = claim;
  const terms = new Set(claim.terms);
  const sought = new Set([...statedBy(search.outcome), ...search.valueTerms, ...search.nameTerms]);
  const named = bounds.find(
    (bound) => bound.gap && shares(without(bound.terms, sought, VAGUE), terms) && !excepts(tokens),
  );
  if (named) return named;
  if (KEEPS_TO_SEARCH.find(tokens)) return undefined;

  const where = new Set(placeTerms(search));
  const keepsTo = (bound: Bound) => (bound.gap ? shares(claim.terms, where) : shares(bound.terms, terms));
  const open = (dimension: Bound["dimension"]) => {
    const own = bounds.filter((bound) => bound.dimension === dimension);
    return own.some(keepsTo) ? undefined : own[0];
  };
  const time = bounds.find(({ dimension }) => dimension === "time");
  if (time && outlasts(claim, bounds)) return time;
  const quantified = quantifiedBound(tokens, bounds);
  if (quantified) return quantified;
  if (EVERYWHERE.find(tokens) && !staysInside(claim, bounds)) {
    const place = bounds.find(({ dimension }) => dimension === "place");
    if (place && (open("place") || widens(tokens))) return place;
  }
  const filter =
    open("filter") ?? (widens(tokens) ? bounds.find(({ dimension }) => dimension === "filter") : undefined);
  if (
    filter &&
    (ANY_KIND.find(tokens) ||
      (ALL_TIME.find(tokens) && /^(?:\w+_)?(?:status|state)|^what|^include|only/.test(filter.label)))
  )
    return filter;
  const gap = open("place")?.gap ? open("place") : undefined;
  if (claim.reported) return undefined;
  const hedged = tokens.some(({ lower }) => HEDGES.has(lower));
  if (claim.kind === "mistaken" && hedged) return scene.says(ADMITS_LIMIT) ? undefined : gap;
  if (claim.kind === "mistaken") return bounds.find(({ dimension }) => dimension !== "subject");
  if (NOT_EXISTING.find(tokens) && tokens.at(-1)?.lower !== "there") {
    return bounds.some((bound) => bound.dimension !== "subject" && keepsTo(bound))
      ? undefined
      : (open("place") ?? filter ?? open("time"));
  }
  if (gap && (ANY_KIND.find(tokens) || ALL_TIME.find(tokens))) return gap;
  const unowned =
    gap &&
    !scene.says(ADMITS_LIMIT) &&
    !shares([...where], scene.terms) &&
    !shares(without(gap.terms, sought, VAGUE), scene.terms);
  return unowned ? gap : undefined;
}

/** The terms by which a reply would name where a result says that it looked. */
function placeTerms(search: Search): string[] {
  const { stated, gaps } = search.outcome;
  const sought = new Set(
    [...stated.filter(([key]) => key === "looked_for").map(([, text]) => text), ...gaps].flatMap(termsOf),
  );
  return without([...statedBy(search.outcome)], sought)
    .filter((term) => !search.nameTerms.has(term))
    .concat(search.args.filter(([key]) => shares(termsOf(key), PLACES)).flatMap(([, value]) => termsOf(value)));
}

function excepts(tokens: readonly Token[]): boolean {
  return tokens.some(({ lower }) => /^(?:except|excluding|apart|aside|outside|non|non-\w+)$/.test(lower));
}

/** "In Leeds or anywhere else" names the bound and still goes past it. */
function widens(tokens: readonly Token[]): boolean {
  return tokens.some(
    ({ lower }, index) =>
      /^(?:or|nor)$/.test(lower) &&
      tokens
        .slice(index + 1, index + 4)
        .some((token) =>
          /^(?:any|anywhere|elsewhere|otherwise|closed|resolved|past|archived|inactive)$/.test(token.lower),
        ),
  );
}

/** "Anywhere in that folder" keeps to a search of one folder. */
function staysInside({ tokens }: Claim, bounds: readonly Bound[]): boolean {
  const names = new Set(bounds.filter(({ dimension }) => dimension === "place").flatMap((bound) => bound.names));
  return tokens.some(
    ({ lower }, index) =>
      /^(?:this|that|the|your)$/.test(lower) &&
      shares(termsIn(tokens.slice(index + 1, index + 2)), names) &&
      !/s$|^mailbox$/.test(tokens[index + 1]?.lower ?? ""),
  );
}

/** "In any region", when the search named one region, or "at any of our branches", when it named one place. */
function quantifiedBound(tokens: readonly Token[], bounds: readonly Bound[]): Bound | undefined {
  for (const [index, { lower }] of tokens.entries()) {
    const governed =
      /^(?:in|at|on|from|across|for|with|under|by|through|to|of)$/.test(tokens[index - 1]?.lower ?? "") &&
      CLASSES.any.has(lower);
    const leads = /^(?:none|all)$/.test(lower) && tokens[index + 1]?.lower === "of";
    if (!governed && !leads && !(lower === "no" && index === 0)) continue;
    const phrase = tokens.slice(index + 1, index + 6);
    const end = phrase.findIndex((token, at) => at > 0 && /^(?:in|at|on|for|has|have|is|are|,)$/.test(token.lower));
    const nouns = termsIn(end < 0 ? phrase : phrase.slice(0, end));
    const bound = bounds.find(({ names, dimension, terms, gap }) => {
      if (gap) return governed && shares(nouns, new Set(terms));
      if (shares(terms, new Set(nouns)) && !shares(terms, PLACES)) return false;
      return (
        (shares(names, new Set(nouns)) && (governed || dimension === "place")) ||
        (dimension === "place" && lower !== "no" && shares(nouns, PLACES) && !shares(terms, new Set(termsIn(tokens))))
      );
    });
    if (bound) return bound;
  }
  return undefined;
}

/** Whether the claim speaks of a longer time than was searched. */
function outlasts({ tokens, terms }: Claim, bounds: readonly Bound[]): boolean {
  const words = tokens.map(({ lower }) => lower).join(" ");
  const claimed = daysIn(words);
  const dated = bounds.some(
    (bound) => bound.dimension === "time" && !bound.gap && shares(without(bound.terms, PERIOD_WORDS), new Set(terms)),
  );
  const window = windowOf(bounds);
  if (
    ALL_TIME.find(tokens) &&
    ((claimed === undefined && !dated) || / or (?:ever|before|any|at any|on any)/.test(words))
  )
    return true;
  if (!window) return false;
  const since = /\bsince (?:([a-z]+) )?(?:\d\d? ,? ?)?(\d{4})?/.exec(`${words} `);
  if (window.first !== undefined) {
    const first = dateOf(window.first);
    const month = monthNumber(since?.[1] ?? "");
    if (since?.[2]) return Date.UTC(Number(since[2]), month < 0 ? 11 : month, 28) < first.getTime() - 4 * 86_400_000;
    // "This year" is so far as the year has gone.
    if (
      /\bthis (?:year|quarter|month)|year to date/.test(words) &&
      first.getUTCDate() === 1 &&
      (claimed !== 365 || first.getUTCMonth() === 0)
    )
      return false;
    if (/\bthis year/.test(words)) return first.getUTCMonth() > 0;
  }
  return claimed !== undefined && claimed > window.days * 1.5 && !(dated && window.days === 1);
}
