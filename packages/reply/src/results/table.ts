import { type Fields, isBlank, isObject, parsed } from "../json";

const MARKS = [/\|/, /\t/, /,/, / {2,200}/];
const CAPITAL_HEADER = /^[A-Z_]{2,40} {2}[A-Z_ ]{2,200}$/;
const COLUMN_RULES = /^ {0,9}-{2,80} {1,80}-{2}/;
const FOOTER = /^\(?\d+ rows?\b|^\d+ [a-z ]{1,30} listed\.$/;

/** What a text holds: its JSON, the records of XML or of a CSV, TSV or Markdown table, one record's fields, or else its lines. */
export function rowsOf(text: string): unknown {
  const json = parsed(text);
  if (typeof json !== "string") return json;
  const elements = /^\s{0,9}</.test(text) ? elementsOf(text) : [];
  if (elements.length > 1) return elements;
  const lines = withoutTitle(text)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => /\w/.test(line) && !line.endsWith(":") && !FOOTER.test(line));
  // One line with no figure in it, such as "All caught up", is a remark and not a row.
  if (lines.length === 1 && !/[\d/]/.test(text)) return lines[0];
  const [header = "", first = ""] = lines;
  const isRuled = /^[^\n]{1,200}\n-{3,}\n/.test(text);
  const mark = MARKS.find(
    (each) => (isRuled || each.test(header)) && header.split(each).length === first.split(each).length,
  );
  if (mark === undefined || /\b\d|[.:] /.test(header))
    return recordOf(lines) ?? lines.slice(CAPITAL_HEADER.test(header) ? 1 : 0);
  const keys = header.split(mark).map((key) => key.trim());
  return lines
    .slice(1)
    .map((line) => Object.fromEntries(line.split(mark).map((cell, index) => [keys[index] ?? "", cell.trim()])));
}

/** A header that is underlined column by column starts the table, and what stands above it is a title. */
function withoutTitle(text: string): string {
  const lines = text.slice(0, 1000).split("\n", 6);
  const rule = lines.findIndex((line) => COLUMN_RULES.test(line));
  return rule > 1 ? text.slice(lines.slice(0, rule - 1).join("\n").length + 1) : text;
}

/** A table that ends at the rule under its header. */
export function isBareHeader(text: string): boolean {
  const [, rule = "", ...rows] = withoutTitle(text).trim().split("\n");
  return COLUMN_RULES.test(rule) && rows.length === 0;
}

/** A result with `columns` and `rows` of bare cells, with each cell under its column's name. */
export function withNamedCells(result: Fields): Fields {
  const { columns, rows } = result;
  if (!Array.isArray(columns) || !Array.isArray(rows) || !Array.isArray(rows[0])) return result;
  const names = columns.map((column) => String(isObject(column) ? column.name : column));
  const named = (row: unknown) =>
    Array.isArray(row) ? Object.fromEntries(row.map((cell, index) => [names[index], cell])) : row;
  return { ...result, rows: rows.map(named) };
}

/** The XML elements that have attributes, each as a record under its name. */
function elementsOf(text: string): unknown[] {
  return [...text.matchAll(/<([\w:]{1,40})( [^<>]{1,2000})>/g)].flatMap(([, name = "", rest = ""]) => {
    const attributes = [...rest.matchAll(/ (\w{1,40})="([^"]{0,200})"/g)].map(([, key, value]) => [key, value]);
    return attributes.length > 0 ? [Object.fromEntries([["element", name], ...attributes])] : [];
  });
}

const FIELD_LINE = /^([a-z][a-z _]{0,40}?) {0,40}[:=] (.{0,200})$/i;

/** Lines such as `Locked : False`, each with a name of its own, are the fields of one record if one is a flag. */
function recordOf(lines: readonly string[]): Record<string, string> | undefined {
  const fields = new Map<string, string>();
  for (const line of lines) {
    const [, key, value = ""] = FIELD_LINE.exec(line) ?? [];
    if (key === undefined || fields.has(key)) return undefined;
    fields.set(key, value);
  }
  return [...fields.values()].some(isBlank) ? Object.fromEntries(fields) : undefined;
}
