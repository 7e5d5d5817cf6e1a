import { isEntry, isPartOfSheet, type Node, nameOfPair, sampleOf } from "@claimgate/grounding/internal";
import { append, datedTermsOf, heldIn, range, remembered, termsOf } from "@claimgate/text/internal";
import { isBlank, isObject, textOf } from "../json";
import { linesOf } from "./lines";
import type { Outcome } from "./outcome";
import { TermSet } from "./term-set";

/** One thing that a result holds: a row, a line of text, or a field of a record. */
export interface Row {
  /** Its short values, and the keys of its fields that hold something. */
  terms: TermSet;
  /** Those of `terms` that come from values. */
  values: TermSet;
  /** Those of `values` that say what state it is in. */
  states: string[];
  /** The keys of its fields that hold nothing, and the words of values that are themselves negative. */
  lacks: TermSet;
  /** What holds it. Its key and its sibling values speak of everything inside. */
  within: Row | undefined;
  /** An item of a list, and not the record or envelope around one. */
  isItem: boolean;
  node: Node;
  /** How many lists and records stand around it. */
  depth: number;
  /** It has a field that counts something above zero. */
  counts: boolean;
  /** It is a passage of running text, whose words are not kept. */
  isProse: boolean;
  /** It holds something that somebody wrote, which is no statement of how things are. */
  isMessage: boolean;
  /** Its first values, to name it in a message. */
  label: string;
}

/** The contents of a result as terms. */
export interface Rows {
  keys: Set<string>;
  /** The terms of the values of every `status` or `state`. */
  statuses: Set<string>;
  /** Some value is a date or a time. */
  timed: boolean;
  /** The rows that have each term. */
  byTerm: Pick<Map<string, Row[]>, "has" | "get">;
  all: Row[];
}

const MAX_ROWS = 50_000;
/** Past this many, an item is read only if it has a word that the others lack. */
const MAX_ITEMS = 10_000;
const MAX_DEPTH = 12;
/** A longer value is prose, in which two words can stand together and be unrelated. */
const MAX_VALUE = 160;
const SENTENCES = /[a-z]{2}[.!?]["”]? +[A-Z]/;
/** The names and links in a message, other than the name that it greets. */
const MENTIONED = /(?<!^\w{2,5}) (?:[A-Z]|www\.|http)\S+/g;
const NEGATIVE =
  /\b(?:no|not|none|never|without|zero|nil|free|waived|negative|empty|out of (?:stock|memory))\b|^\W{0,4}(?:PASS\b|✓)|n't\b|^non-|^not_|^no_|: 0\b|= ?0(?!\S)|(?<![\d.,:-])0 [a-z]/i;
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
/** These tell how a command ended or how well a hit matched, and are never what a negative denies. */
const METADATA_KEY = /^_?(?:(?:exit|return)_?(?:code|status)|rc|(?:relevance_?|similarity_?)?score|similarity|took)$/i;

export const rowsIn = remembered(
  (outcome: Outcome): Rows => (outcome.merged ? joined(outcome.merged.map(rowsIn)) : gather(outcome)),
);

/** The rows of several pages. A conversation may add a page at every turn, so a term is looked up only when asked for. */
function joined(pages: readonly Rows[]): Rows {
  const outermostFirst = (factsIn: (page: Rows) => Row[] | undefined) => {
    const byDepth: Row[][] = range(0, MAX_DEPTH + 1).map(() => []);
    for (const page of pages) for (const row of factsIn(page) ?? []) byDepth[row.depth]?.push(row);
    return ([] as Row[]).concat(...byDepth);
  };
  const [keys, statuses] = [new Set<string>(), new Set<string>()];
  for (const page of pages) {
    for (const term of page.keys) keys.add(term);
    for (const term of page.statuses) statuses.add(term);
  }
  const found = new Map<string, Row[] | undefined>();
  const has = (term: string) => pages.some(({ byTerm }) => byTerm.has(term));
  const get = (term: string) =>
    heldIn(found, term, () => (has(term) ? outermostFirst(({ byTerm }) => byTerm.get(term)) : undefined));
  const all = outermostFirst((page) => page.all);
  return { keys, statuses, timed: pages.some(({ timed }) => timed), byTerm: { has, get }, all };
}

function gather({ class: kind, node: page }: Outcome): Rows {
  const byTerm = new Map<string, Row[]>();
  const rows: Rows = { keys: new Set(), statuses: new Set(), timed: false, byTerm, all: [] };
  const keys = new Map<string, Key>();
  const keyOf = (name: string) => heldIn(keys, name, readKey);
  const queue: Pending[] = [];
  if (page && kind !== "unread")
    queue.push({ node: kind === "empty" ? page : listed(page), key: "", within: undefined, isItem: false, depth: 0 });
  for (const { node, key, within, isItem, depth } of queue) {
    const push = (inner: Node, name: string, holder: Row | undefined, isInList: boolean) =>
      depth < MAX_DEPTH &&
      queue.length < MAX_ROWS &&
      queue.push({ node: inner, key: name, within: holder, isItem: isInList, depth: depth + 1 });
    const children = node.open();
    if (Array.isArray(node.value)) {
      for (const item of sampleOf(children, MAX_ITEMS)) push(item, key, within, !isPartOfSheet(item));
      continue;
    }
    const outer = keyOf(key);
    const [terms, values, lacks] = [new TermSet().addAll(outer.terms), new TermSet(), new TermSet()];
    const isProse = typeof node.value === "string" && node.value.length > MAX_VALUE && SENTENCES.test(node.value);
    const row: Row = {
      node,
      terms,
      values,
      states: [],
      lacks,
      within,
      isItem,
      isProse,
      depth,
      counts: false,
      isMessage: false,
      label: "",
    };
    for (const field of isObject(node.value) ? children : [node]) {
      const [name, item] = [field === node ? "" : String(field.key), field.decoded()];
      const own = keyOf(name);
      if (own.isMetadata || (!isItem && (own.isEcho || (name === "units" && isObject(item))))) continue;
      for (const term of own.terms) rows.keys.add(term);
      if (typeof item === "string" && own.isStatus) for (const term of termsOf(item)) rows.statuses.add(term);
      rows.timed ||= own.isTime || (typeof item === "string" && TIME_VALUE.test(item.slice(0, MAX_VALUE)));
      if (item === false) terms.addAll(own.opposite);
      if (isBlank(item)) lacks.addAll((name ? own : outer).terms);
      else if (typeof item === "object" || (typeof item === "string" && own.isOutput))
        push(listed(field), name, row, false);
      else addField(row, own, item, name === "" && outer.listsLacks);
    }
    if (row.label === "" && lacks.size === 0) continue;
    // Beside an empty list, a count is of what was scanned. Beside rows of bare values, it is of those rows.
    row.counts &&= !children.some(({ value }) => holdsNothing(value));
    if (answersNo(node)) lacks.addAll([...values]);
    for (const term of lacks) rows.keys.add(term);
    rows.all.push(row);
    for (const term of terms) append(byTerm, term, row);
  }
  return rows;
}

/** Whether a record is a test that found nothing, or a name with the answer "No" or none. */
function answersNo(record: Node): boolean {
  const fields = record.open();
  if (fields.some((node) => node.key === "result" && /^(?:not? |negative)/i.test(textOf(node.value) ?? "")))
    return true;
  return nameOfPair(record) !== undefined && /^(?:no|none|false|n\/a|null|)$/i.test(`${fields[1]?.value}`.trim());
}

/** Plain text as a list of its lines, and a table of names as a list of its entries. */
function listed(node: Node): Node {
  const value = node.decoded();
  if (typeof value === "string") return node.with(linesOf(value));
  // Entries such as "Porch: off" name one thing each. With a flag among them, they are the fields of one record.
  const entries = isObject(value) ? node.open() : [];
  if (entries.length === 0 || !entries.every((each) => isEntry(each) && !isBlank(each.value) && !isObject(each.value)))
    return node;
  if (typeof node.raw === "string" && !node.raw.includes("{")) return node.with(linesOf(node.raw));
  const areWords =
    entries.length > 1 && entries.every(({ raw }) => [raw].flat().every((word) => typeof word === "string"));
  return areWords ? node.with(entries.map(({ key, raw }) => `${key}: ${[raw].flat().join(", ")}`)) : node;
}

interface Pending {
  node: Node;
  key: string;
  within: Row | undefined;
  isItem: boolean;
  depth: number;
}

/** True of `[]`, and of the `[[0]]` or `[{"n": 0}]` that a counting query returns. */
function holdsNothing(list: unknown): boolean {
  if (!Array.isArray(list) || list.length > 1) return false;
  return list.every((row) => typeof row === "object" && Object.values(row ?? {}).every(isBlank));
}

/** What a key says of its values. Every row of a table has the same keys. */
const readKey = (name: string) => ({
  name,
  terms: datedTermsOf(name),
  /** What `false` says: `signed: false` is "unsigned". */
  opposite: /^[a-z]{2,20}(?:ed|id)$/.test(name) ? termsOf(`un${name}`) : [],
  isMetadata: METADATA_KEY.test(name),
  isEcho: ECHO_KEY.test(name),
  isStatus: /(?:stat(?:us|e)|outcome)$/i.test(name),
  isTime: TIME_KEY.test(name),
  isOutput: /^(?:stdout|output)$/.test(name),
  isFreeText: FREE_TEXT_KEY.test(name),
  isMessage: /^(?:body|text|comment)$/i.test(name),
  isCount: COUNT_KEY.test(name),
  isNegative: /free$|^(?:no|non|not)_/i.test(name),
  listsLacks: LISTS_LACKS.test(name),
});

type Key = ReturnType<typeof readKey>;

function addField(row: Row, key: Key, value: unknown, denied: boolean): void {
  const text = String(value);
  const isWords = typeof value === "string";
  const negative = denied || (isWords && NEGATIVE.test(text.slice(0, MAX_VALUE * 4)));
  const isLacked =
    (negative && text.length < 40) || key.isNegative || (isWords && (NOT_YET.test(text) || CLEAR.test(text)));
  (isLacked ? row.lacks : row.terms).addAll(key.terms);
  const isMessage = key.isMessage && text.includes(" ");
  // A message that mentions Ada is not from her.
  const kept = isMessage ? text.replace(MENTIONED, "") : text;
  const words = typeof value === "boolean" || (text.length > MAX_VALUE && !negative) ? [] : termsOfValue(kept);
  if (negative) row.lacks.addAll(words);
  else {
    row.terms.addAll(words);
    row.values.addAll(words);
    if (!key.isFreeText) row.states.push(...words);
  }
  row.isMessage ||= isMessage;
  row.counts ||= typeof value === "number" && key.isCount;
  if (row.label.length < 40) row.label += `${row.label && ", "}${key.name && `${key.name}: `}${text.slice(0, 60)}`;
}

function termsOfValue(text: string): readonly string[] {
  if (/^[1-9]\d{0,39}$/.test(text)) return [text];
  return datedTermsOf(text.includes(" ") ? text.replace(/\bout of (?:service|order)\b/i, "outage") : text);
}

/** Whether a row, or anything that holds it, has a term. */
export function holds(row: Row | undefined, term: string): boolean {
  for (let each = row; each; each = each.within) {
    if (each.terms.has(term)) return true;
    if (each.lacks.has(term)) return false;
  }
  return false;
}
