/** Much prose opens as YAML does, so this one error is made once: a stack costs more than the reading. */
export const NOT_YAML = new SyntaxError("The text is not YAML.");

/** After a word and one space, as in "order: #123", a # is no comment. */
const COMMENT_OR_END = /(?<=[\t\n]|\s )#|$/;
const QUOTED = /^"[^"\\]*(?:\\.[^"\\]*)*"|^'[^']*(?:''[^']*)*'/s;
const NOT_PLAIN = /^(?:[,\]}&*!|>%@`]|[-?](?:\s|$))|:(?:\s|$)/;
/** Between brackets: a space or a comment, a mark, or a string. */
const FLOW_TOKEN =
  /\s|(?<=[\t\n]|\s )#[^\n]*|([[\]{},]|:(?=[\s[\]{},"'])|(?<=["']):)|("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?:[^[\]{},:#]|:(?![\s[\]{},])|(?<![\t\n]|\s )#)+)/gsy;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|\n[ \t]*|(.))|(?<![ \t])[ \t]*\n\s*/gs;
const ESCAPED = new Map(
  [...'nrtbfave0NLP_ \t"/\\'].map((mark, at) => [mark, '\n\r\t\b\f\x07\v\x1b\0\x85\u2028\u2029\xa0 \t"/\\'[at]]),
);
const BREAKS = /(?<![ \t])[ \t]*\n\s*/g;
const MAX_DEPTH = 100;

/** The value that is no block of fields or items: a string in any style, or a collection in brackets. */
export function scalarIn(first: string, more: readonly string[], outer: number): unknown {
  if (first[0] === "|" || first[0] === ">") return blockText(first, more, outer);
  const text = [first, ...more].join("\n");
  if (first[0] === "[" || first[0] === "{") return collectionIn(text);
  const end = QUOTED.exec(text)?.[0].length ?? text.search(COMMENT_OR_END);
  if (/^[ \t]*[^\s#]/m.test(text.slice(end))) throw NOT_YAML;
  return stringIn(text.slice(0, end).trim());
}

/** One line break is a space, and each further one is kept. */
const folded = (breaks: string) => breaks.replace(/[^\n]/g, "").slice(1) || " ";

function stringIn(text: string): string {
  const isQuoted = QUOTED.exec(text)?.[0] === text;
  if (!isQuoted && (/^["']/.test(text) || NOT_PLAIN.test(text))) throw NOT_YAML;
  if (!isQuoted) return text.replace(BREAKS, folded);
  if (text[0] === "'") return text.slice(1, -1).replace(BREAKS, folded).replaceAll("''", "'");
  return text.slice(1, -1).replace(ESCAPE, (all, byte?: string, unit?: string, point?: string, mark?: string) => {
    const code = byte ?? unit ?? point;
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    if (mark === undefined) return all[0] === "\\" ? "" : folded(all);
    if (!ESCAPED.has(mark)) throw NOT_YAML;
    return ESCAPED.get(mark) as string;
  });
}

/** The text under a `|`, which keeps its lines, or a `>`, which joins them. */
function blockText(header: string, lines: readonly string[], outer: number): string {
  if (!/^.(?:[+-]?\d?|\d[+-])(?:\s+#|\s*$)/.test(header)) throw NOT_YAML;
  const given = /^.[+-]?(\d)/.exec(header)?.[1];
  const indent = given ? outer + Number(given) : (lines.find((line) => line.trim())?.search(/[^ ]/) ?? 0);
  if (lines.some((line) => line.slice(0, indent).trim())) throw NOT_YAML;
  let text = lines.map((line) => `${line.slice(indent)}\n`).join("");
  if (header[0] === ">") text = text.replace(/^(\S.*)(\n+)(?=\S)/gm, (_, line, breaks) => line + folded(breaks));
  if (/^.\d?\+/.test(header)) return text;
  return text.replace(/(?<!\n)\n*$/, /^.\d?-/.test(header) || !/[^\n]/.test(text) ? "" : "\n");
}

function collectionIn(text: string): unknown {
  const tokens = [...text.matchAll(FLOW_TOKEN)].filter(([, mark, string]) => mark ?? string);
  let at = 0;
  const takes = (mark: string) => tokens[at]?.[1] === mark && ++at > 0;
  const next = (depth: number): unknown => {
    const string = tokens[at]?.[2];
    if (string) {
      at++;
      return stringIn(string.trim());
    }
    const closer = takes("[") ? "]" : takes("{") ? "}" : undefined;
    if (!closer) return undefined;
    const entries: [key: unknown, value: unknown][] = [];
    while (!takes(closer)) {
      const key = depth < MAX_DEPTH ? next(depth + 1) : undefined;
      const value = takes(":") ? (next(depth + 1) ?? "") : undefined;
      const isKey = value !== undefined || closer === "}";
      if (key === undefined || (isKey && typeof key !== "string")) throw NOT_YAML;
      if (!takes(",") && tokens[at]?.[1] !== closer) throw NOT_YAML;
      entries.push([key, value]);
    }
    if (closer === "}") return Object.fromEntries(entries.map(([key, value = ""]) => [key, value]));
    return entries.map(([key, value]) => (value === undefined ? key : { [key as string]: value }));
  };
  const value = next(0);
  if (at < tokens.length) throw NOT_YAML;
  return value;
}
