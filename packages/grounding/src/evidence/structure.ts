import type { Block } from "@claimgate/text";

const MAX_JSON_LINES = 100_000;

function parse(text: string): object | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The data that a string holds as JSON, JSON Lines or CSV, if that is all it holds. */
export function structureOf(text: string): unknown {
  if (/^\s{0,40}(?:[{[]|"[{[])/.test(text)) {
    const whole = parse(text);
    if (whole !== undefined || !text.includes("\n")) return whole;
    const rows: object[] = [];
    for (const line of text.trim().split("\n", MAX_JSON_LINES + 1)) {
      const row = parse(line);
      if (row === undefined) return undefined;
      rows.push(row);
    }
    return rows.length > MAX_JSON_LINES ? undefined : rows;
  }
  return text.includes("\n") ? delimitedRows(text) : undefined;
}

function delimitedRows(text: string): object[] | undefined {
  const separator = /^[a-z_][\w ()%$/-]{0,40}([,\t;])[a-z_]/i.exec(text)?.[1];
  if (!separator || text.includes('"')) return undefined;
  const [header = [], ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
  return rows.length > 0 && rows.every((row) => row.length === header.length) ? records(header, rows) : undefined;
}

function records(header: readonly string[], rows: readonly string[][]): object[] {
  // A hole in a row is an empty cell.
  return rows.map((row) => Object.fromEntries(row.flatMap((cell, column) => [[header[column] ?? column, cell]])));
}

/** Divides a string such as `Result: {"a": 1}` into its JSON and the words around it. */
export function embeddedJson(text: string): [data: object, words: string] | undefined {
  const brace = text.search(/\{\s{0,20}"/);
  const before = text.slice(0, Math.max(0, brace)).trimEnd();
  const start = before.endsWith("[") ? before.length - 1 : brace;
  const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
  const data = start < 0 ? undefined : parse(text.slice(start, end));
  return data && [data, `${text.slice(0, start)}\n${text.slice(end)}`];
}

/** The rows of each Markdown table that has a header. */
export function markdownTables(source: string, blocks: readonly Block[]): object[][] {
  const tables = new Map<number, string[][]>();
  for (const { cell, start, end } of blocks) {
    if (cell?.header && !tables.has(cell.table)) tables.set(cell.table, []);
    const rows = cell && tables.get(cell.table);
    if (!cell || !rows) continue;
    rows[cell.row] ??= [];
    (rows[cell.row] as string[])[cell.column] = source.slice(start, end);
  }
  return [...tables.values()].map(([header = [], ...rows]) => records(header, rows.filter(Boolean)));
}
