import { isBlank, parsed } from "../json";

const MARKS = [/\|/, /\t/, /,/, / {2,200}/];
const CAPITAL_HEADER = /^[A-Z_]{2,40} {2}[A-Z_ ]{2,200}$/;
const FOOTER = /^\(?\d+ rows?\b|^\d+ [a-z ]{1,30} listed\.$/;

/** What a text holds: its JSON, the records of XML or of a CSV, TSV or Markdown table, one record's fields, or else its lines. */
export function rowsOf(text: string): unknown {
  const json = parsed(text);
  if (typeof json !== "string") return json;
  const elements = /^\s{0,9}</.test(text) ? elementsOf(text) : [];
  if (elements.length > 1) return elements;
  const lines = text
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
