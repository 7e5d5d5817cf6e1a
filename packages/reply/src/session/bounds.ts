import { wordSet } from "@claimgate/text";
import { calendarWords, daysIn, isoDaysIn, remembered, shares, termClass, termsOf } from "@claimgate/text/internal";
import type { Search } from "./searches";

/** `subject` is what was sought. `added` is an argument of no known sort that the user did not ask for. */
export type Dimension = "time" | "place" | "filter" | "subject" | "added";

/** One way in which a search was narrower than everything. */
export interface Bound {
  dimension: Dimension;
  /** The terms of the argument's name, such as `region`. */
  names: readonly string[];
  /** The terms by which a reply would keep to it, such as `eu`, `west`. */
  terms: readonly string[];
  label: string;
  /** The result declared it, as a part that it did not read. Then `terms` name that part. */
  gap: boolean;
}

export const PLACES = termClass(`airport archive area board branch bucket building calendar campus carrier catalog
  channel cinema city clinic cluster collection company country county court database dealer department depot
  district drive env environment facility factory floor folder glob hospital hotel hub index jurisdiction label
  ledger library location market namespace near office outlet pharmacy plant platform port postcode provider queue
  radius region registry schema school site source space station store subsidiary table team terminal theater theatre
  town university vendor venue warehouse zip zone`);
const FILTER_KEY =
  /^(?:\w+_)?(?:status|state|type|kind|category|severity|priority|level|class|tier|tags?|genre|format|plan|method|size|colou?r|brand|cabin|stops|language|filter|extension|ext|role|stage)$|^(?:min|max|is|only|has)_|_(?:only|min|max)$/;
const TIME_WORDS =
  wordSet(`since until after before date dates day days night nights cycles sprint hour hours minutes week weeks month months year
  years quarter window period range timeframe lookback season term semester time newer retention when`);
const UNBOUNDED =
  /^(?:all|any|every\w*|global|none|null|unlimited|lifetime|forever|max|all[ _-]\w+|\*+|\.?\/?|true|\*\*\/\*)$/i;
const TIME_VALUE =
  /^\d{4}-\d\d|^\d\d?:\d\d|^(?:mon|tues|wednes|thurs|fri|satur|sun)day|^now-|^(?:last|past|previous|recent|latest)[ _-]\d|^(?:today|tonight|overnight|yesterday)$/i;
const SPEAKS_OF_TIME =
  /\b(?:older|earlier|before|prior|previous|histor\w+|past|later|after|beyond|future|retention|days?|months?|years?|weeks?|hours?|\d{4})\b/i;
const ALL_TIME =
  /\b(?:all[ _-]time|lifetime|(?:entire|full|complete|whole|all)[ _](?:[a-z]{1,20}[ _]){0,2}(?:history|life|years|dates)|since[ _](?:[a-z]{1,20}[ _]){0,3}(?:open|issue|sign|hire|enrol|creat|inception|began|install|joined|launch))/i;
/** These give the age of the thing that was read, and not the start of a search. */
const AGE_KEY = /^(?:member|customer|client|user|patient|employee|tenant|active|in_service)_since$/;
const ALL_PLACES = /\b(?:all|every|entire|whole)\b/i;
const COMMAND_BOUNDS =
  /(?:^|\s)(?:(-n)[ =](?=[a-z])|--(namespace|region|zone|project|cluster|since|branch|include)[ =]|(in|is|label|status|state|after|before|since|newer_than|path|folder):)([^\s]+)/g;

/** The bounds that a search's arguments set, and those that its result states. */
export function boundsOf(search: Search): Bound[] {
  return keptFor(search.outcome, search);
}

const keptFor = remembered((_: Search["outcome"], search: Search) => findBounds(search));

function findBounds(search: Search): Bound[] {
  if (search.outcome.authoritative) return [];
  const { stated, gaps } = search.outcome;
  // The order of the rows leaves none out.
  const pairs = search.args
    .filter(([, value]) => !/^(?:asc|desc)(?:ending)?$/i.test(value))
    .flatMap(([key, value]): [string, string][] => [
      [key, value],
      ...optionsIn(value),
      ...windowsIn(value),
      ...conditionsIn(value),
      ...foldersIn(value),
    ]);
  // A filter that lists several values may well list them all.
  const isListed = ({ dimension, terms }: Bound) => dimension === "filter" && shares(terms, search.choiceTerms);
  const bounds = pairs.flatMap(([key, value]) => boundOf(key, value) ?? []).filter((each) => !isListed(each));
  for (const [key, value] of stated.filter(([name]) => !AGE_KEY.test(name))) {
    const prose = /^(?:checked|note|notice|message|info|looked_for)$/.test(key);
    const label = `${key}: ${value}`;
    if (isTime(prose ? "" : key.replace(/_note$/, ""), value) || /\b(?:since|from) [a-zA-Z]{0,9} ?\d{4}\b/.test(value))
      bounds.push(bound("time", prose ? value : label, value));
    else if (/searched|scope|^index$/.test(key) && ![/^\d+$/, UNBOUNDED, ALL_PLACES].some((form) => form.test(value)))
      bounds.push(bound("place", label, value, key));
  }
  if (/recent|today|upcoming/i.test(search.name)) bounds.push(bound("time", `what ${search.name} covers`, ""));
  const narrowed = /(?:^|_)(open|active|current|pending)_/.exec(search.name)?.[1];
  if (narrowed) bounds.push(bound("filter", `what is ${narrowed}`, narrowed));

  const allTime =
    [...stated, ...search.args].some(([key, value]) => ALL_TIME.test(`${key} ${value}`)) ||
    search.args.some(([key, value]) => /^(?:from|since|start|after)/.test(key) && /^(?:19\d\d|2000)-/.test(value));
  const declared = gaps.map((gap) => ({ ...bound(SPEAKS_OF_TIME.test(gap) ? "time" : "place", gap, gap), gap: true }));
  return bounds.filter(({ dimension }) => !(allTime && dimension === "time")).concat(declared);
}

function bound(dimension: Dimension, label: string, words: string, key = ""): Bound {
  return { dimension, names: termsOf(key), terms: termsOf(words), label, gap: false };
}

/** The options inside a command line or a search string, such as `-n default` or `is:open`. */
function optionsIn(value: string): [string, string][] {
  return [...value.slice(0, 400).matchAll(COMMAND_BOUNDS)].map(([, short, long, operator = "", setting = ""]) => [
    short ? "namespace" : (long ?? { in: "folder", is: "status", include: "glob" }[operator] ?? operator),
    setting,
  ]);
}

/** The condition on time inside a query, such as `>= '2025-05-01'` or `INTERVAL '7 days'`, or the year that ends a path. */
function windowsIn(value: string): [string, string][] {
  const [, window] =
    /(?:>=?|between|interval) {0,2}(?:date )?'?(\d{4}-\d\d-\d\d|\d{1,4}'? (?:hour|day|week|month|year)s?)/i.exec(
      value.slice(0, 1000),
    ) ?? [];
  const [, year] = /^[\w /-]{0,80}\/(20\d\d)\/?$/.exec(value) ?? [];
  if (year) return [["year", year]];
  return window ? [["since", window.replace("'", "")]] : [];
}

/** The subfolder to which a `grep` keeps. One such as `src/` is taken for the whole. */
function foldersIn(value: string): [string, string][] {
  const [, folder] = /^(?:git )?(?:grep|rg) .{1,300} (\w[\w.-]{0,60}\/\w[\w./-]{0,100})$/.exec(value) ?? [];
  return folder ? [["folder", folder]] : [];
}

/** The conditions of equality inside a query, such as `WHERE region = 'west'`. */
function conditionsIn(value: string): [string, string][] {
  const conditions = value
    .slice(0, 1000)
    .matchAll(
      /(?:^|\b(?:where|and) )(?:\w{1,30}\.)?(\w{1,40}) ?= ?(?:['"]([^'"]{1,60})['"]|([a-z][\w-]{0,40})(?= |$))/gi,
    );
  return [...conditions].map(([, column = "", quoted, bare = ""]) => [column.toLowerCase(), quoted ?? bare]);
}

function boundOf(key: string, value: string): Bound | undefined {
  const boundAs = (dimension: Dimension, words: string) => bound(dimension, `${key}: ${value}`, words, key);
  if (/^(?:include|with)_/.test(key))
    return value === "false" ? { ...boundAs("filter", key.replace(/^[a-z]+/, "")), gap: true } : undefined;
  if (value === "true") return /all|recurs|exact|case/.test(key) ? undefined : boundAs("filter", key);
  if (UNBOUNDED.test(value) || value === "false") return undefined;
  if (isTime(key, value)) return boundAs("time", `${calendarWords(value)} ${value}`);
  if (/^(?:me|mine|self|@me)$/.test(value) && /own|assign|author|creat|organi/.test(key))
    return boundAs("added", "your");
  if (FILTER_KEY.test(key)) return boundAs("filter", value);
  return boundAs(shares(termsOf(key), PLACES) ? "place" : "subject", value);
}

function isTime(key: string, value: string): boolean {
  if (/birth|dob|zone|as_of|(?:searched|scanned)_at/.test(key) || UNBOUNDED.test(value)) return false;
  return (
    shares(key.split("_"), TIME_WORDS) ||
    (key !== "" && TIME_VALUE.test(value)) ||
    (daysIn(value) !== undefined && (key === "" || value.length < 40))
  );
}

/** The days that a search covered, and its first and last day, as far as its bounds say. */
export function windowOf(bounds: readonly Bound[]): { days: number; first?: number; last?: number } | undefined {
  const labels = bounds.filter(({ dimension, gap }) => dimension === "time" && !gap).map(({ label }) => label);
  const dates = labels.flatMap(isoDaysIn);
  const [first, last] = [Math.min(...dates), Math.max(...dates)];
  if (dates.length > 1) return { days: last - first + 1, first, last };
  for (const label of labels) {
    const days = daysIn(label.replace(/^\w{0,30}?(hour|day|week|month|year)\w{0,30}: (\d{1,3})$/, "$2 $1s"));
    if (days !== undefined) return { days };
  }
  const key = labels[0]?.split(":")[0] ?? "";
  if (labels.length === 1 && /^(?:date|day|on)$|^(?!start|end|from|to|min|max|since)\w+_date$/.test(key))
    return { days: 1 };
  if (labels.some((label) => label.startsWith("month:"))) return { days: 30 };
  return dates.length === 1 && /since|from|start|after/.test(key)
    ? { days: Number.POSITIVE_INFINITY, first }
    : undefined;
}
