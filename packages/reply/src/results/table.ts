import { isBlank, parsed } from "../json";

/** What a text holds: its JSON, the records of a CSV, TSV or Markdown table, one record's fields, or else its lines. */
export function rowsOf(text: string): unknown {
  const json = parsed(text);
  if (typeof json !== "string") return json;
  const lines = text.split("\n").filter((line) => /\w/.test(line) && !line.trimEnd().endsWith(":"));
  // One line with no figure in it, such as "All caught up", is a remark and not a row.
  if (lines.length === 1 && !/[\d/]/.test(text)) return lines[0];
  const [header = "", first = ""] = lines;
  const mark = ["|", "\t", ","].find(
    (each) => header.includes(each) && header.split(each).length === first.split(each).length,
  );
  if (mark === undefined || /\b\d|[.:] /.test(header)) return recordOf(lines) ?? lines;
  const keys = header.split(mark).map((key) => key.trim());
  return lines
    .slice(1)
    .map((line) => Object.fromEntries(line.split(mark).map((cell, index) => [keys[index] ?? "", cell.trim()])));
}

const FIELD_LINE = /^([a-z][a-z _]{0,40}?) {0,40}[:=] (.{0,200})$/i;

/** Lines such as `Locked : False`, each with a name of its own, are the fields of one record if one is a flag. */
function recordOf(lines: readonly string[]): Record<string, string> | undefined {
  const fields = new Map<string, string>();
  for (const line of lines) {
    const [, key, value = ""] = FIELD_LINE.exec(line.trim()) ?? [];
    if (key === undefined || fields.has(key)) return undefined;
    fields.set(key, value);
  }
  return [...fields.values()].some(isBlank) ? Object.fromEntries(fields) : undefined;
}
