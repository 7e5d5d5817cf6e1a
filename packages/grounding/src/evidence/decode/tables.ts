import type { Decoded } from "./decoded";

const RULE = /^[\s|+:=-]*$/;
const SEPARATORS = ["|", "\t", ",", ";", / {2,200}/];
const MAX_TITLE_LINES = 3;

/** The rows of the Markdown, delimited or aligned tables in a text, each cell under its column's name. */
export function tablesIn(text: string): Decoded | undefined {
  if (!text.includes("\n")) return undefined;
  const lines = text.split(/\r?\n/);
  const tables: object[][] = [];
  const words: string[] = [];
  // Comment lines are no titles, however many there are.
  let titles = 0;
  for (let at = 0; at < lines.length; ) {
    const [rows, end = at + 1] = tableAt(lines, at, tables.length === 0 && titles <= MAX_TITLE_LINES) ?? [];
    if (rows) tables.push(rows);
    else words.push(lines[at] as string);
    if (/^[^#\s]/.test(lines[at] as string)) titles++;
    at = end;
  }
  return tables.length > 0 ? { data: tables.length > 1 ? tables : tables[0], words: words.join("\n") } : undefined;
}

const isRule = (line: string | undefined) => line !== undefined && /[-=]{2}|\|.?:?-/.test(line) && RULE.test(line);

/** A header with a rule under it opens a table anywhere. One without must be near the top, and name its columns plainly. */
function tableAt(lines: readonly string[], at: number, isNearTop: boolean): [rows: object[], end: number] | undefined {
  const line = lines[at] as string;
  const isRuled = isRule(lines[at + 1]);
  if (isRule(line) || !(isRuled || (isNearTop && /^[^\d.:]{3,400}$/.test(line.replace(/\B\d+/g, "")))))
    return undefined;
  for (const separator of SEPARATORS) {
    const header = cellsOf(line, separator);
    const isProse = !isRuled && header.some((name) => name.split(" ").length > 4 || name === "");
    if (header.length < 2 || isProse || (!isRuled && separator === "," && line.includes(", "))) continue;
    const rows: object[] = [];
    let end = at + 1;
    for (; end < lines.length; end++) {
      if (isRule(lines[end])) continue;
      const cells = cellsOf(lines[end] as string, separator);
      if (cells.length !== header.length) break;
      rows.push(Object.fromEntries(cells.map((cell, column) => [header[column] || `${column}`, cell])));
    }
    if (rows.length > 0 || isRuled) return [rows, end];
  }
  return undefined;
}

function cellsOf(line: string, separator: string | RegExp): string[] {
  const bare = separator === "|" ? line.trim().replace(/^\||\|$/g, "") : separator === "\t" ? line : line.trim();
  if (separator !== "," || !bare.includes('"')) return bare.split(separator).map((cell) => cell.trim());
  return [...bare.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(
    ([, quoted, plain = ""]) => quoted?.replaceAll('""', '"') ?? plain.trim(),
  );
}

/** A result with `columns` and `rows` of bare cells, with each cell under its column's name. */
export function withNamedCells(result: object): object {
  const { columns, rows } = result as Record<string, unknown>;
  if (!Array.isArray(columns) || !Array.isArray(rows) || !Array.isArray(rows[0])) return result;
  const names = columns.map((column) => String(typeof column === "object" ? column?.name : column));
  const named = (row: unknown) =>
    Array.isArray(row) ? Object.fromEntries(row.map((cell, index) => [names[index], cell])) : row;
  return { ...result, rows: rows.map(named) };
}
