import { type Decoded, scalarOf } from "./decoded";
import { NEXT_LABEL } from "./labelled";

const LINE = /^( {0,40})(?:(#{1,6}) |([-*•] )|(\d{1,4}[.)](?: |$)))?/;
const FIELD = /^([\p{L}\d][\p{L}\d _/()'&.#-]{0,39}):(?: +|$)/u;
const MIN_FIELDS = 3;
const MAX_TITLE = 80;
const MAX_DEPTH = 20;
/** The whole text and the six levels of heading rank below zero. */
const HEADING_RANKS = 7;

/** A line, and those that stand under it. */
interface Item {
  /** Lower for a line that can stand over another. */
  rank: number;
  label: string | undefined;
  text: string;
  under: Item[];
}

type Fields = Map<string, unknown>;

/**
 * Records as a tool prints them for a reader: lines of `Label: value`, perhaps in bold, under headings, in lists or
 * in paragraphs. A text that is mostly other lines is a document, and is left as prose.
 */
export function outlineIn(text: string): Decoded | undefined {
  if (!text.includes("\n") || text.slice(0, 1000).split(/:\*{0,2} /, MIN_FIELDS + 1).length <= MIN_FIELDS)
    return undefined;
  const items = text.split(/\r?\n/).flatMap((line) => (/[\p{L}\d]/u.test(line) ? itemsOf(line) : []));
  const labelled = items.filter(({ label }) => label !== undefined);
  const labels = new Set(labelled.flatMap(({ label, text }) => (text === "" ? [] : label)));
  if (labels.size < MIN_FIELDS || labelled.length < items.length * 0.6) return undefined;

  const open: Item[] = [{ rank: -HEADING_RANKS, label: undefined, text: "", under: [] }];
  // Where records have no titles, a bare line goes on from the value above it, as the body of a message does.
  const hasTitles = items
    .slice(0, items.indexOf(labelled[0] as Item))
    .some((item) => item.rank >= 0 && !isSentence(item));
  for (const item of items) {
    const last = open.at(-1) as Item;
    if (!hasTitles && item.label === undefined && item.rank % 3 === 0 && item.rank >= 0 && last.label && last.text) {
      last.text += `\n${item.text}`;
      continue;
    }
    while (open.length > MAX_DEPTH || (open.at(-1) as Item).rank >= item.rank) open.pop();
    open.at(-1)?.under.push(item);
    open.push(item);
  }
  const words: string[] = [];
  return { data: dataOf(open[0]?.under ?? [], words), words: words.join("\n") };
}

/** A line may hold several fields: "Points: 6 | Author: Ash". */
function itemsOf(line: string): Item[] {
  const [opening = "", indent = "", heading, bullet, number] = LINE.exec(line) ?? [];
  const rest = line.slice(opening.length).replaceAll("**", "").trim();
  const rank = heading ? heading.length - HEADING_RANKS : indent.length * 3 + (bullet ? 2 : number ? 1 : 0);
  const parts = rest.split(NEXT_LABEL);
  return (parts.length > 2 && FIELD.test(rest) ? parts : [rest]).map((part) => {
    const [labelling = "", label] = FIELD.exec(part) ?? [];
    return { rank, label, text: part.slice(labelling.length), under: [] };
  });
}

/** "Found 3 results." speaks of the call, and names no record. */
const isSentence = ({ label, text }: Item) =>
  label === undefined && (text.length > MAX_TITLE || /\D[.!?:]$/.test(text));

function titled(key: string, text: string, under: object): object {
  return { [key]: scalarOf(text), ...(Array.isArray(under) || key in under ? { items: [under].flat() } : under) };
}

/** A record, a list of them, or a record around such a list. A label that comes again opens the next record. */
function dataOf(items: readonly Item[], words: string[]): unknown {
  const rows: unknown[] = [];
  let outer: Fields | undefined;
  let fields: Fields = new Map();
  const endRecord = () => {
    if (fields.size > 0) rows.push(Object.fromEntries(fields));
    fields = new Map();
  };
  for (const [index, item] of items.entries()) {
    const { label, text, under } = item;
    const isProse = isSentence(item);
    if (isProse) words.push(text);
    const inner = under.length > 0 ? dataOf(under, words) : undefined;
    if (label !== undefined && (text === "" || inner === undefined)) {
      if (fields.has(label)) {
        // What stood before the first record's opening field speaks of them all.
        const keys = rows.length > 0 ? [] : [...fields.keys()];
        const before = keys.slice(0, Math.max(0, keys.indexOf(label)));
        outer ??= new Map(before.map((key) => [key, fields.get(key)]));
        for (const key of before) fields.delete(key);
        endRecord();
      }
      fields.set(label, inner ?? scalarOf(text));
    } else if (inner !== undefined) {
      if (isProse) rows.push(...[inner].flat());
      else rows.push(text === "" ? inner : titled(label ?? "title", text, inner as object));
    } else if (!isProse && items[index + 1]?.label !== undefined) {
      endRecord();
      outer ??= new Map();
      fields.set("title", text);
    } else if (!isProse) rows.push(scalarOf(text));
  }
  if (outer) endRecord();
  const own = Object.fromEntries(outer ?? fields);
  if (Object.keys(own).length === 0) return rows;
  return rows.length > 0 ? { ...own, items: rows } : own;
}
