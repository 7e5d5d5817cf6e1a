import type { Located } from "./reading";
import { NOTHING, PRIVATE, withoutAttributes, withoutTags } from "./tags";

const JSON_TOKEN = /(?<!\\)"(?:[^"\\]|\\.)*"(\s*:)?|\[\s*\]|[{}[\],]|true|false|null/gs;
const MIN_SENTENCE = 5;

/** Paths of keys into JSON. They pass through arrays. */
export type FieldPaths = readonly (readonly string[])[];

/** An object, an array or a string of a reply that is JSON. */
export interface Holder extends Located {
  kind: "object" | "array" | "text";
  parent: Holder | undefined;
  /** Where its key starts. */
  keyAt: number | undefined;
}

export interface Unwrapped {
  text: string;
  /** In order of their starts. */
  holders: Holder[];
}

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/**
 * What a reply says, when it is JSON or is marked up with tags. The wrapping and any inline reasoning are blanked and
 * nothing moves, so an offset into the result is an offset into the source. Of JSON, `fields` keeps only the values
 * at and under those paths of keys.
 */
export function unwrap(source: string, fields?: FieldPaths): Unwrapped {
  const text = source.includes("<") ? withoutTags(withoutAttributes(source)) : source;
  const start = text.search(/[{[]/);
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  const [opening, body, closing] = [text.slice(0, Math.max(0, start)), text.slice(start, end), text.slice(end)];
  const isWhole = start >= 0 && /^(?:```(?:json)?)?$/.test(opening.trim()) && /^(?:```)?$/.test(closing.trim());
  if (!isWhole || !isJson(body)) return { text, holders: [] };
  return { text: blank(opening) + fieldsAsLines(body, fields) + blank(closing), holders: holdersIn(body, start) };
}

const readsAsSentence = (token: string) =>
  token.split(" ", MIN_SENTENCE).length === MIN_SENTENCE && /[.!?:]/.test(token);

function holdersIn(json: string, offset: number): Holder[] {
  const holders: Holder[] = [];
  let parent: Holder | undefined;
  let keyAt: number | undefined;
  for (const { 0: token, 1: colon, index } of json.matchAll(JSON_TOKEN)) {
    const [start, end] = [offset + index, offset + index + token.length];
    if (token === "{" || token === "[") {
      parent = { kind: token === "{" ? "object" : "array", start, end, parent, keyAt };
      holders.push(parent);
    } else if (parent && (token === "}" || token === "]")) {
      parent.end = end;
      parent = parent.parent;
    } else if (!colon && readsAsSentence(token)) holders.push({ kind: "text", start, end, parent, keyAt });
    keyAt = colon ? start : undefined;
  }
  return holders;
}

/** A string may hold line breaks: its writer's own, or those that stand for tags. */
function isJson(text: string): boolean {
  try {
    JSON.parse(text.replaceAll("\n", " "));
    return true;
  } catch {
    return false;
  }
}

/** Each field becomes an item such as "•unit price: 4", and each sentence-long string a paragraph of its own. */
function fieldsAsLines(json: string, fields: FieldPaths | undefined): string {
  const pieces: string[] = [];
  /** The key that is open at each depth. An array has none. */
  const keys: (string | undefined)[] = [];
  let [end, depth, privateDepth] = [0, 0, -1];
  let key: { name: string; piece: number } | undefined;
  for (const { 0: token, 1: colon, index } of json.matchAll(JSON_TOKEN)) {
    const between = json.slice(end, index);
    pieces.push(privateDepth < 0 ? between : blank(between));
    end = index + token.length;
    if (depth === privateDepth && /^[,}]$/.test(token)) privateDepth = -1;
    depth += /^[{[]$/.test(token) ? 1 : /^[}\]]$/.test(token) ? -1 : 0;
    const name = colon ? token.slice(1, token.lastIndexOf('"')) : undefined;
    keys.length = Math.min(keys.length, depth + 1);
    if (name !== undefined) keys[depth] = name;
    if (name !== undefined && privateDepth < 0 && !isClaim(name, keys, fields)) privateDepth = depth;
    const piece = privateDepth < 0 ? spoken(token, name, key?.name) : blank(token);
    const isSentence = name === undefined && readsAsSentence(token);
    if (key && (isSentence || (/^(?:true|false|null)$/.test(token) && piece.trim() === "")))
      pieces[key.piece] = blank(pieces[key.piece] ?? "");
    key = name === undefined ? undefined : { name, piece: pieces.length };
    pieces.push(piece);
  }
  return pieces.join("") + json.slice(end);
}

function isClaim(name: string, keys: readonly (string | undefined)[], fields: FieldPaths | undefined): boolean {
  if (!fields) return !PRIVATE.test(name);
  const path = keys.flatMap((key) => (key === undefined ? [] : unescaped(key).replaceAll(NOTHING, "")));
  const along = fields.filter((field) => field.every((key, at) => key === (path[at] ?? key)));
  return along.some((field) => field[path.length - 1] === path.at(-1) || !PRIVATE.test(name));
}

/** A flag is spoken only if its key asks whether there is something. Any other tells of the reply itself. */
function spoken(token: string, name: string | undefined, key = ""): string {
  if (name !== undefined)
    return `•${unescaped(name).replace(/(?<=[a-z])_(?=[a-z])|_\d\d?[a-z]{0,2}(?![^_])_?/gi, blank)}:`.padEnd(
      token.length,
    );
  if (token.startsWith('"')) return ` ${unescaped(token.slice(1, -1))}\n`;
  if (token === "false") return /^(?:has|any)|(?:found|exists|available)$/i.test(key) ? "no   " : blank(token);
  if (/^\[\s*\]$/.test(token)) return (key === "" ? "" : "0\n").padEnd(token.length);
  return token.length === 1 ? "\n" : blank(token);
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-f]{4}|.)/gi, (mark) =>
    (JSON.parse(`"${mark}"`) as string).padStart(mark.length, NOTHING),
  );
}
