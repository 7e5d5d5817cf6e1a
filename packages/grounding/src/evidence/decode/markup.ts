import { append, ENTITIES } from "@claimgate/text/internal";
import { type Decoded, scalarOf } from "./decoded";
import { rowsOf } from "./grid";

const OPENING_TAG = /\s*(?:<[?!][^<>]{0,2000}>\s*)*<([a-z_][\w:.-]{0,60})((?:\s[^<>]{0,4000}?)?)(\/?)>/iy;
/** An address in angle brackets is no tag. */
const TAG = /<\/?[a-z!?](?![\w.+-]{0,60}(?:@|:\/))[^<>]{0,2000}>/gi;
/** A comment, or where a link or a picture leads. */
const ASIDE = /(?<=<!--)[^<>]+|(?<=(?:href|src)=["'])[^"']+/gi;
const MAX_DEPTH = 12;

type Field = [name: string, value: unknown];

/** Reads the tables of a page of HTML, or else XML: its elements and attributes are fields, and repeated ones a list. */
export function markupIn(text: string): Decoded | undefined {
  const isMarkup = /^\s{0,9}</.test(text);
  if (/<table[\s>]/i.test(text) && !/^\s{0,9}<(?!html|body|div|table|h\d|p\b|section|!)/i.test(text))
    return htmlTablesIn(text);
  const fields = isMarkup && !/^\s{0,9}<(?:!doctype )?html/i.test(text) ? elementsIn(text, 0) : undefined;
  const [root, second] = fields ?? [];
  if (!fields || !root) return undefined;
  // A lone root only names the result, unless it is an error.
  const isWrapper = !second && typeof root[1] === "object" && !Array.isArray(root[1]) && !/error|fault/i.test(root[0]);
  return { data: isWrapper ? root[1] : recordOf(fields, ""), words: "", asides: text.match(ASIDE) };
}

/** The elements that make up a text, if it holds nothing else. What is between two tags need not be escaped. */
function elementsIn(text: string, depth: number): Field[] | undefined {
  const fields: Field[] = [];
  const end = text.trimEnd().length;
  for (let at = 0; at < end; ) {
    OPENING_TAG.lastIndex = at;
    const [, name, attributes = "", isEmpty] = OPENING_TAG.exec(text) ?? [];
    const start = OPENING_TAG.lastIndex;
    const close = name === undefined ? -1 : isEmpty ? start : closerOf(name, text, start);
    if (name === undefined || close < 0) return undefined;
    const plain = name.replace(/^.*:/, "");
    fields.push([plain, contentOf(plain, attributes, text.slice(start, close), depth)]);
    at = isEmpty ? start : close + name.length + 3;
  }
  return fields;
}

function closerOf(name: string, text: string, from: number): number {
  const tags = new RegExp(`</${name}>|<${name}(?:\\s[^<>]{0,4000})?(?<!/)>`, "g");
  tags.lastIndex = from;
  for (let depth = 1, tag = tags.exec(text); tag; tag = tags.exec(text)) {
    depth += tag[0][1] === "/" ? -1 : 1;
    if (depth === 0) return tag.index;
  }
  return -1;
}

function contentOf(name: string, attributes: string, inside: string, depth: number): unknown {
  const own = [...attributes.matchAll(/\s(?!xmlns)(?:\w{1,40}:)?([\w-]{1,60})=(?:"([^"]*)"|'([^']*)')/g)].map(
    ([, key = "", double, single]): Field => [key, cellOf(double ?? single ?? "")],
  );
  // Tags left in a value would be decoded again, a few levels at a time.
  if (depth === MAX_DEPTH) return cellOf(inside.replace(TAG, " "));
  const children = elementsIn(inside, depth + 1);
  if (!children) return own.length > 0 ? Object.fromEntries([...own, [name, cellOf(inside)]]) : cellOf(inside);
  if (own.length + children.length === 0) return isListName(name) ? [] : "";
  const record = recordOf([...own, ...children], name);
  const [only, other] = Object.values(record);
  if (Array.isArray(only) && other === undefined) return only;
  // The items are what their parent is named for.
  const isItems = ([key, value]: Field) => Array.isArray(value) && name.startsWith(key.slice(0, -1));
  return Object.fromEntries(Object.entries(record).map((field) => (isItems(field) ? [name, field[1]] : field)));
}

const isListName = (name: string) => /[^su]s$|^(?:data|result)$|list$/i.test(name);

/** An element is one of a list if it comes again, or if its parent is named for several of it. */
function recordOf(fields: readonly Field[], parent: string): object {
  const values = new Map<string, unknown[]>();
  for (const [name, value] of fields) append(values, name, value);
  const isItem = (name: string) =>
    isListName(parent) && (parent.startsWith(name.slice(0, -1)) || /^(?:item|row)$/.test(name));
  return Object.fromEntries([...values].map(([name, all]) => [name, all.length > 1 || isItem(name) ? all : all[0]]));
}

function textOf(markup: string): string {
  return markup.replace(/&[a-z]{2,4};/g, (entity) => ENTITIES[entity] ?? entity).trim();
}

function cellOf(markup: string): unknown {
  return scalarOf(textOf(markup).replace(/^<!\[CDATA\[|\]\]>$/g, ""));
}

/** HTML may leave out the tags that close a row or a cell, so it is divided where each opens. */
function htmlTablesIn(text: string): Decoded | undefined {
  const wordsIn = (markup: string) => textOf(markup.replace(TAG, " ").replace(/ {2,}/g, " "));
  const [before = "", ...pieces] = text.split(/<table\b[^<>]{0,2000}>/i);
  const words = [before];
  const tables = pieces.map((piece) => {
    const [table = "", ...after] = piece.split(/<\/table>/i);
    const [caption = "", ...rows] = table.split(/<tr\b[^<>]{0,2000}>/i);
    words.push(caption, ...after);
    const [header = [], ...body] = rows.map((row) =>
      row
        .split(/<t[dh]\b[^<>]{0,2000}>/i)
        .slice(1)
        .map(wordsIn),
    );
    return body.length > 0 || /<th\b/i.test(table) ? rowsOf(header, body) : [header];
  });
  return tables.length > 0
    ? { data: tables.length > 1 ? tables : tables[0], words: wordsIn(words.join("\n")), asides: text.match(ASIDE) }
    : undefined;
}
