import { isContainer } from "../values";
import { type Decoded, scalarOf } from "./decoded";
import { NOT_YAML, scalarIn } from "./yaml-scalars";

const OPENS_AS_YAML = /^(?:---\r?\n)?(?:- )*[\w"'][^\n:]{0,60}:\s|^- [^\n]{1,80}\n- /;
const DASH = /^-(?:[ \t]|$)/;
const KEY = /^("(?:[^"\\]|\\.)*"[ \t]*|'(?:[^']|'')*'[ \t]*|[^\s"'[{|>](?:(?!\t#|\s #).)*?):(?:[ \t]+|$)/;
const SAYS_NOTHING = /^\s*(?:#|$)/;
const COMMENT = /\s# .*/g;
const MAX_DEPTH = 100;

/**
 * The value of a string that is all YAML, which takes in lines of `Key: value` and plain bullet lists. It reads one
 * document as programs print it, with no anchors, tags or complex keys. A full parser would add 13 KB to each gate.
 */
export function yamlIn(text: string): Decoded | undefined {
  const body = text.trim();
  if (!body.includes("\n") || !OPENS_AS_YAML.test(body)) return undefined;
  try {
    const data = documentIn(body.replace(/^---\r?\n|\n\.\.\.$/g, "").split(/\r\n?|\n/));
    return isContainer(data) ? { data: typed(data), words: "", asides: body.match(COMMENT) } : undefined;
  } catch {
    return undefined;
  }
}

function documentIn(lines: string[]): unknown {
  let at = 0;
  /** The line of the last item such as "- #123", which is no comment. */
  let numbered = -1;
  /** Goes on to the next line that says something, and gives its indent, or -1 at the end. */
  const nextIndent = () => {
    while (at < lines.length && at !== numbered && SAYS_NOTHING.test(lines[at] as string)) at++;
    return lines[at]?.search(/[^ ]/) ?? -1;
  };
  const from = (column: number) => (lines[at] as string).slice(column);

  /** The value that opens with `first` and runs on over the lines that stand further in than `outer`. */
  const scalar = (first: string, outer: number) => {
    const start = ++at;
    while (at < lines.length && !/^ *[^\s]/.test((lines[at] as string).slice(0, outer + 1))) at++;
    return scalarIn(first, lines.slice(start, at), outer);
  };

  const block = (outer: number, depth: number, isField = false): unknown => {
    const indent = nextIndent();
    const isList = indent >= 0 && DASH.test(from(indent));
    // A field's list may stand straight under its key.
    if (indent < outer + (isList && isField ? 0 : 1)) return "";
    if (depth > MAX_DEPTH) throw NOT_YAML;
    if (!isList && !KEY.test(from(indent))) return scalar(from(indent).trimStart(), outer);

    const items: unknown[] = [];
    const fields = new Map<unknown, unknown>();
    while (nextIndent() === indent && DASH.test(from(indent)) === isList) {
      if (isList) {
        const rest = from(indent + 1);
        // An item starts a block of its own, as if the dash were indentation.
        lines[at] = rest.padStart(indent + 1 + rest.length);
        if (rest.startsWith(" #")) numbered = at;
        items.push(block(indent, depth + 1));
        continue;
      }
      const [opening, key] = KEY.exec(from(indent)) ?? [];
      const name = key && scalarIn(key, [], indent);
      if (!opening || fields.has(name)) throw NOT_YAML;
      const rest = from(indent + opening.length);
      const isBelow = rest === "" || (rest[0] === "#" && !opening.endsWith(": "));
      if (isBelow) at++;
      fields.set(name, isBelow ? block(indent, depth + 1, true) : scalar(rest, indent));
    }
    return isList ? items : Object.fromEntries(fields);
  };

  const data = block(-1, 0);
  if (nextIndent() >= 0) throw NOT_YAML;
  return data;
}

/** Every scalar is read as a string first, so that a long id keeps its digits. */
function typed(value: unknown): unknown {
  if (typeof value === "string") return scalarOf(value);
  const entries = Array.isArray(value) ? bulletedFields(value) : Object.entries(value as object);
  if (!entries) return (value as unknown[]).map(typed);
  return Object.fromEntries(entries.map(([key, item]) => [key, typed(item)]));
}

/** A list such as "- Train: $84", "- Hotel: $230" gives the fields of one record. */
function bulletedFields(items: readonly unknown[]): [string, unknown][] | undefined {
  const fields = items.flatMap((item) => (isContainer(item) ? Object.entries(item) : []));
  const isOneEach =
    items.every((item) => typeof item === "object" && !Array.isArray(item)) && fields.length === items.length;
  return isOneEach && items.length > 1 && new Set(fields.map(([key]) => key)).size === items.length
    ? fields
    : undefined;
}
