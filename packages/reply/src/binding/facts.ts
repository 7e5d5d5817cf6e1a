import { isBlank, isObject } from "../json";
import { remembered } from "../remembered";
import type { Outcome } from "../results/outcome";
import { rowsOf, withNamedCells } from "../results/table";
import { termsOf } from "../terms";
import { datedTermsOf } from "./periods";
import { TermSet } from "./term-set";

/** One thing that a result holds: a row, a line of text, or a field of a record. */
export interface Fact {
  /** Its short values, and the keys of its fields that hold something. */
  terms: TermSet;
  /** Those of `terms` that come from values. */
  values: TermSet;
  /** Those of `values` that say what state it is in. */
  states: string[];
  /** The keys of its fields that hold nothing, and the words of values that are themselves negative. */
  lacks: TermSet;
  /** What holds it. Its key and its sibling values speak of everything inside. */
  within: Fact | undefined;
  /** An item of a list, and not the record or envelope around one. */
  row: boolean;
  /** How many lists and records stand around it. */
  depth: number;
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
  byTerm: Pick<Map<string, Fact[]>, "has" | "get">;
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
  let facts = cache.get(outcome);
  if (!facts) {
    facts = outcome.merged ? joined(outcome.merged.map(factsOf)) : gather(outcome);
    cache.set(outcome, facts);
  }
  return facts;
}

/** The facts of several pages. A conversation may add a page at every turn, so a term is looked up only when asked for. */
function joined(pages: readonly Facts[]): Facts {
  const outermostFirst = (factsIn: (page: Facts) => Fact[] | undefined) => {
    const byDepth: Fact[][] = Array.from({ length: MAX_DEPTH + 1 }, () => []);
    for (const page of pages) for (const fact of factsIn(page) ?? []) byDepth[fact.depth]?.push(fact);
    return ([] as Fact[]).concat(...byDepth);
  };
  const [keys, statuses] = [new Set<string>(), new Set<string>()];
  for (const page of pages) {
    for (const term of page.keys) keys.add(term);
    for (const term of page.statuses) statuses.add(term);
  }
  const found = new Map<string, Fact[] | undefined>();
  const has = (term: string) => pages.some(({ byTerm }) => byTerm.has(term));
  const get = (term: string) => {
    if (!found.has(term)) found.set(term, has(term) ? outermostFirst(({ byTerm }) => byTerm.get(term)) : undefined);
    return found.get(term);
  };
  const all = outermostFirst((page) => page.all);
  return { keys, statuses, timed: pages.some(({ timed }) => timed), byTerm: { has, get }, all };
}

function gather({ class: kind, pages }: Outcome): Facts {
  const byTerm = new Map<string, Fact[]>();
  const facts: Facts = { keys: new Set(), statuses: new Set(), timed: false, byTerm, all: [] };
  const queue: Pending[] = (kind === "unread" ? [] : pages).map((data) => ({
    value: typeof data === "string" && kind !== "empty" ? rowsOf(data) : data,
    key: "",
    within: undefined,
    row: false,
    depth: 0,
  }));
  const named = new Set<Key>();
  for (const { value, key, within, row, depth } of queue) {
    const push = (inner: unknown, name: string, holder: Fact | undefined, isRow: boolean) =>
      depth < MAX_DEPTH &&
      queue.length < MAX_FACTS &&
      queue.push({ value: inner, key: name, within: holder, row: isRow, depth: depth + 1 });
    if (Array.isArray(value)) {
      for (const item of value) push(item, key, within, true);
      continue;
    }
    const outer = readKey(key);
    const fact: Fact = {
      terms: new TermSet().addAll(outer.terms),
      values: new TermSet(),
      states: [],
      lacks: new TermSet(),
      within,
      row,
      depth,
      counts: false,
      label: "",
    };
    const fields = isObject(value) ? withNamedCells(value) : { "": value };
    for (const name of Object.keys(fields)) {
      const item = fields[name];
      const own = readKey(name);
      if (!row && own.isEcho) continue;
      if (!named.has(own)) for (const term of own.terms) facts.keys.add(term);
      named.add(own);
      if (typeof item === "string" && own.isStatus) for (const term of termsOf(item)) facts.statuses.add(term);
      facts.timed ||= own.isTime || (typeof item === "string" && TIME_VALUE.test(item.slice(0, MAX_VALUE)));
      if (item === false) fact.terms.addAll(own.opposite);
      if (isBlank(item)) fact.lacks.addAll((name ? own : outer).terms);
      else if (typeof item === "object" || (typeof item === "string" && own.isOutput))
        push(typeof item === "string" ? rowsOf(item) : item, name, fact, false);
      else addField(fact, own, item, name === "" && outer.listsLacks);
    }
    if (fact.label === "" && fact.lacks.size === 0) continue;
    // Beside an empty list, a count is of what was scanned. Beside rows of bare values, it is of those rows.
    fact.counts &&= !(isObject(value) && Object.values(value).some(holdsNothing));
    for (const term of fact.lacks) facts.keys.add(term);
    facts.all.push(fact);
    for (const term of fact.terms) byTerm.get(term)?.push(fact) ?? byTerm.set(term, [fact]);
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

/** What a key says of its values. Every row of a table has the same keys. */
const readKey = remembered((name) => ({
  name,
  terms: datedTermsOf(name),
  /** What `false` says: `signed: false` is "unsigned". */
  opposite: /^[a-z]{2,20}(?:ed|id)$/.test(name) ? termsOf(`un${name}`) : [],
  isEcho: ECHO_KEY.test(name),
  isStatus: /stat(?:us|e)$/i.test(name),
  isTime: TIME_KEY.test(name),
  isOutput: /^(?:stdout|output)$/.test(name),
  isFreeText: FREE_TEXT_KEY.test(name),
  isCount: COUNT_KEY.test(name),
  isNegative: /free$|^(?:no|non|not)_/i.test(name),
  listsLacks: LISTS_LACKS.test(name),
}));

type Key = ReturnType<typeof readKey>;

function addField(fact: Fact, key: Key, value: unknown, denied: boolean): void {
  const text = String(value);
  const isWords = typeof value === "string";
  const negative = denied || (isWords && NEGATIVE.test(text.slice(0, MAX_VALUE * 4)));
  const isLacked =
    (negative && text.length < 40) || key.isNegative || (isWords && (NOT_YET.test(text) || CLEAR.test(text)));
  (isLacked ? fact.lacks : fact.terms).addAll(key.terms);
  const words = typeof value === "boolean" || (text.length > MAX_VALUE && !negative) ? [] : termsOfValue(text);
  if (negative) fact.lacks.addAll(words);
  else {
    fact.terms.addAll(words);
    fact.values.addAll(words);
    if (!key.isFreeText) for (const term of words) fact.states.push(term);
  }
  fact.counts ||= typeof value === "number" && key.isCount;
  if (fact.label.length < 40) fact.label += `${fact.label && ", "}${key.name && `${key.name}: `}${text.slice(0, 60)}`;
}

function termsOfValue(text: string): readonly string[] {
  if (/^[1-9]\d{0,39}$/.test(text)) return [text];
  return datedTermsOf(text.includes(" ") ? text.replace(/\bout of (?:service|order)\b/i, "outage") : text);
}

/** Whether a fact, or anything that holds it, has a term. */
export function holds(fact: Fact | undefined, term: string): boolean {
  for (let each = fact; each; each = each.within) {
    if (each.terms.has(term)) return true;
    if (each.lacks.has(term)) return false;
  }
  return false;
}
