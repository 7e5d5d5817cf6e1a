import { isBlank, isObject } from "../json";
import type { Outcome } from "../results/outcome";
import { rowsOf, withNamedCells } from "../results/table";
import { termsOf } from "../terms";
import { datedTermsOf } from "./periods";

/** One thing that a result holds: a row, a line of text, or a field of a record. */
export interface Fact {
  /** Its short values, and the keys of its fields that hold something. */
  terms: Set<string>;
  /** Those of `terms` that come from values. */
  values: Set<string>;
  /** Those of `values` that say what state it is in. */
  states: string[];
  /** The keys of its fields that hold nothing, and the words of values that are themselves negative. */
  lacks: Set<string>;
  /** What holds it. Its key and its sibling values speak of everything inside. */
  within: Fact | undefined;
  /** An item of a list, and not the record or envelope around one. */
  row: boolean;
  /** It has a field that counts something above zero. */
  counts: boolean;
  /** Its first values, to name it in a message. */
  label: string;
}

/** The contents of a result as terms. */
export interface Facts {
  keys: Set<string>;
  /** The terms of the values of every `status` or `state`. */
  statuses: Set<string>;
  /** Some value is a date or a time. */
  timed: boolean;
  /** The facts that have each term. */
  byTerm: Map<string, Fact[]>;
  all: Fact[];
}

const MAX_FACTS = 200_000;
const MAX_DEPTH = 12;
/** A longer value is prose, in which two words can stand together and be unrelated. */
const MAX_VALUE = 160;
const NEGATIVE =
  /\b(?:no|not|none|never|without|zero|nil|free|waived|negative|empty|out of (?:stock|memory))\b|^\W{0,4}(?:PASS\b|✓)|n't\b|^non-|^not_|^no_|: 0\b|(?<![\d.,:-])0 [a-z]/i;
/** A field with such a value, as in `reply: "awaited"`, does not yet hold what its key names. */
const NOT_YET =
  /^(?:pending|await|needs|missing|outstanding|tb[acd]$|un[a-z]+(?:ed|n|t|d|ble)$|due$|overdue$|declined|denied|rejected|failed|expired)/i;
/** Nor does one such as `smoke: "clear"`. */
const CLEAR = /^(?:clear|clean|absent|undetected)$/i;
const TIME_KEY = /time|date|day|when|_at$/i;
const TIME_VALUE = /\d[-:/]\d\d|\d ?[ap]m\b/i;
const FREE_TEXT_KEY = /reason|description|title|subject|summary|message|name/i;
/** The items of such a list are things that the record does not have. */
const LISTS_LACKS = /^(?:exclu|unsupported|not[_ ]|free_(?:of|from))/i;
const COUNT_KEY = /count|total|num|size|depth|length|quantity|qty/i;
/** These describe the request or the page, and nothing that was found. */
const ECHO_KEY =
  /^(?:query|q|filters?|params|request|searched\w*|note|hint|suggestions?|headers|columns|paging|pagination|provenance|coverage|not_covered|limit|page|stderr)$/;

const cache = new WeakMap<Outcome, Facts>();

export function factsOf(outcome: Outcome): Facts {
  const facts =
    cache.get(outcome) ?? gather(outcome.class === "unread" ? [] : outcome.pages, outcome.class === "empty");
  cache.set(outcome, facts);
  return facts;
}

function gather(pages: readonly unknown[], empty: boolean): Facts {
  const facts: Facts = { keys: new Set(), statuses: new Set(), timed: false, byTerm: new Map(), all: [] };
  const queue: Pending[] = pages.map((data) => ({
    value: typeof data === "string" && !empty ? rowsOf(data) : data,
    key: "",
    within: undefined,
    row: false,
    depth: 0,
  }));
  for (const { value, key, within, row, depth } of queue) {
    const push = (next: Omit<Pending, "depth">) =>
      depth < MAX_DEPTH && queue.length < MAX_FACTS && queue.push({ depth: depth + 1, ...next });
    if (Array.isArray(value)) {
      for (const item of value) push({ value: item, key, within, row: true });
      continue;
    }
    const fact: Fact = {
      terms: new Set(datedTermsOf(key)),
      values: new Set(),
      states: [],
      lacks: new Set(),
      within,
      row,
      counts: false,
      label: "",
    };
    for (const [name, item] of isObject(value) ? Object.entries(withNamedCells(value)) : [["", value] as const]) {
      if (!row && ECHO_KEY.test(name)) continue;
      for (const term of datedTermsOf(name)) facts.keys.add(term);
      if (typeof item === "string" && /stat(?:us|e)$/i.test(name))
        for (const term of termsOf(item)) facts.statuses.add(term);
      facts.timed ||= TIME_KEY.test(name) || (typeof item === "string" && TIME_VALUE.test(item.slice(0, MAX_VALUE)));
      if (isBlank(item)) for (const term of datedTermsOf(name || key)) fact.lacks.add(term);
      else if (typeof item === "object" || isOutput(name, item))
        push({ value: typeof item === "string" ? rowsOf(item) : item, key: name, within: fact, row: false });
      else addField(fact, name, item, name === "" && LISTS_LACKS.test(key));
    }
    if (isObject(value) && value.paid === false) fact.terms.add(termsOf("unpaid")[0] as string);
    if (fact.label === "" && fact.lacks.size === 0) continue;
    // Beside an empty list, a count is of what was scanned. Beside rows of bare values, it is of those rows.
    fact.counts &&= !(isObject(value) && Object.values(value).some(holdsNothing));
    for (const term of fact.lacks) facts.keys.add(term);
    facts.all.push(fact);
    for (const term of fact.terms) facts.byTerm.get(term)?.push(fact) ?? facts.byTerm.set(term, [fact]);
  }
  return facts;
}

interface Pending {
  value: unknown;
  key: string;
  within: Fact | undefined;
  row: boolean;
  depth: number;
}

/** True of `[]`, and of the `[[0]]` or `[{"n": 0}]` that a counting query returns. */
function holdsNothing(list: unknown): boolean {
  if (!Array.isArray(list) || list.length > 1) return false;
  return list.every((row) => typeof row === "object" && Object.values(row ?? {}).every(isBlank));
}

function isOutput(key: string, value: unknown): boolean {
  return typeof value === "string" && /^(?:stdout|output)$/.test(key);
}

function addField(fact: Fact, key: string, value: unknown, denied: boolean): void {
  const text = String(value);
  const negative = denied || (typeof value === "string" && NEGATIVE.test(text.slice(0, MAX_VALUE * 4)));
  const words =
    typeof value === "boolean" || (text.length > MAX_VALUE && !negative)
      ? []
      : datedTermsOf(text.replace(/\bout of (?:service|order)\b/i, "outage"));
  const isLacked =
    (negative && text.length < 40) || NOT_YET.test(text) || CLEAR.test(text) || /free$|^(?:no|non|not)_/i.test(key);
  for (const term of datedTermsOf(key)) (isLacked ? fact.lacks : fact.terms).add(term);
  for (const term of words) {
    (negative ? fact.lacks : fact.terms).add(term);
    if (!negative) fact.values.add(term);
    if (!negative && !FREE_TEXT_KEY.test(key)) fact.states.push(term);
  }
  fact.counts ||= typeof value === "number" && COUNT_KEY.test(key);
  if (fact.label.length < 40) fact.label += `${fact.label && ", "}${key && `${key}: `}${text.slice(0, 60)}`;
}

/** Whether a fact, or anything that holds it, has a term. */
export function holds(fact: Fact | undefined, term: string): boolean {
  for (let each = fact; each; each = each.within) {
    if (each.terms.has(term)) return true;
    if (each.lacks.has(term)) return false;
  }
  return false;
}
