import type { Decoded } from "./decoded";

const MAX_JSON_LINES = 100_000;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const PYTHON_TOKEN =
  /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|(?:datetime\.)?date(?:time)?\((\d[\d, ]{0,40})[^()]{0,80}\)|Decimal\('([^']*)'\)|\b(?:True|False|None)\b|,\s?[)]|[()]/gs;
const PYTHON_WORDS: Readonly<Record<string, string>> = { True: "true", False: "false", None: "null", "(": "[" };

/** Python's `repr` of plain data, spelt as JSON. */
function fromPython(text: string): string {
  return text.replace(PYTHON_TOKEN, (token, single?: string, moment?: string, decimal?: string) => {
    if (single !== undefined) return `"${single.replace(/\\.|"/gs, respell)}"`;
    if (moment !== undefined) return `"${timestampOf(moment)}"`;
    return decimal ?? PYTHON_WORDS[token] ?? (token.endsWith(")") ? "]" : token.replace(/\\./gs, respell));
  });
}

function respell(mark: string): string {
  return mark === "\\'" ? "'" : mark === '"' ? '\\"' : mark === "\\x" ? "\\u00" : mark;
}

function timestampOf(parts: string): string {
  const [year, month, day, hour, minute = "00"] = (parts.match(/\d+/g) ?? []).map((part) => part.padStart(2, "0"));
  return `${year}-${month}-${day}${hour ? ` ${hour}:${minute}` : ""}`;
}

function parseLoosely(text: string): unknown {
  return parse(text) ?? (/^\s{0,40}[{[]/.test(text) ? parse(fromPython(text)) : undefined);
}

/** The value of a string that is all JSON, JSON Lines or Python's `repr`. */
export function jsonIn(text: string): unknown {
  if (!/^\s{0,40}(?:[{[]|"[{[])/.test(text)) return undefined;
  const whole = parseLoosely(text);
  if (typeof whole === "string") return jsonIn(whole);
  if (whole !== undefined || !text.includes("\n")) return whole;
  const rows: unknown[] = [];
  for (const line of text.trim().split("\n", MAX_JSON_LINES + 1)) {
    const row = parseLoosely(line);
    if (row === undefined) return undefined;
    rows.push(row);
  }
  return rows.length > MAX_JSON_LINES ? undefined : rows;
}

/** Divides a string such as `Result: {"a": 1}` into its JSON and the words around it. */
export function embeddedJson(text: string): Decoded | undefined {
  const brace = text.search(/\{\s{0,20}["']/);
  if (brace < 0) return undefined;
  const before = text.slice(0, brace).trimEnd();
  const start = before.endsWith("[") ? before.length - 1 : brace;
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  const data = parseLoosely(text.slice(start, end));
  return data === undefined ? undefined : { data, words: `${text.slice(0, start)}\n${text.slice(end)}` };
}
