import { type Decoded, scalarOf } from "./decoded";

const OPENING_TAG = /\s{0,40}<([a-z_][\w-]{0,40})>/iy;

/** Reads a run of plain tags as the fields of one record, or else the XML elements that have attributes as rows. */
export function markupIn(text: string): Decoded | undefined {
  if (!/^\s{0,9}</.test(text)) return undefined;
  const fields = taggedFields(text);
  if (fields) return { data: fields, words: "" };
  const elements = elementsOf(text);
  return elements.length > 1 ? { data: elements, words: text.replace(/<[^<>]{1,2000}>/g, " ") } : undefined;
}

/** `<returncode>0</returncode><output>…</output>`. A tag that comes again gives a list. */
function taggedFields(text: string): object | undefined {
  const fields = new Map<string, unknown[]>();
  const end = text.trimEnd().length;
  for (let at = 0; at < end; ) {
    OPENING_TAG.lastIndex = at;
    const [opening = "", name] = OPENING_TAG.exec(text) ?? [];
    const close = name === undefined ? -1 : text.indexOf(`</${name}>`, at);
    if (name === undefined || close < 0) return undefined;
    const values = fields.get(name) ?? [];
    fields.set(name, values);
    values.push(scalarOf(text.slice(at + opening.length, close).trim()));
    at = close + name.length + 3;
  }
  return Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]]));
}

function elementsOf(text: string): object[] {
  return [...text.matchAll(/<([\w:]{1,40})( [^<>]{1,2000})>/g)].flatMap(([, name = "", rest = ""]) => {
    const attributes = [...rest.matchAll(/ (\w{1,40})="([^"]{0,2000})"/g)].map(([, key, value]) => [key, value]);
    return attributes.length > 0 ? [Object.fromEntries([["element", name], ...attributes])] : [];
  });
}
