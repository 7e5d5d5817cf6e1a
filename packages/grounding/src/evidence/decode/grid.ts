import { isObject } from "../values";
import { scalarOf } from "./decoded";

const MAX_HEADER_ROWS = 4;

/** A number that is no year or day, and so no part of a heading. */
const isAmount = (cell: string) =>
  /^[^\w]{0,4}\d[\d,. ]{0,30}[^\w]{0,4}$/.test(cell) && !/^(?:19|20)\d\d\W?$/.test(cell);

/** The rows of a grid of cells, each cell under its column's name. */
export function rowsOf(header: readonly string[], body: readonly (readonly string[])[]): object[] {
  // A printed statement spreads its headings over several rows, and leaves blanks under the ones that span columns.
  const spans = header.includes("", 1) || (header[0] === "" && body[0]?.[0] === "");
  const firstAmount = spans ? body.slice(0, MAX_HEADER_ROWS).findIndex((cells) => cells.slice(1).some(isAmount)) : 0;
  const lastHeading = body.slice(0, Math.max(0, firstAmount)).findLastIndex((cells) => cells.slice(1).some(Boolean));
  const headings = [header, ...body.slice(0, lastHeading + 1)];
  const names = new Set<string>();
  for (const column of header.keys()) {
    let name = headings.flatMap((cells) => cells[column] || []).join(" ");
    while (names.has(name)) name += " ";
    names.add(name);
  }
  const keys = [...names];
  const rows = body.slice(lastHeading + 1);
  // The unnamed first column of a data frame only numbers its rows.
  const first = Number(keys[0] === "" && rows.every((cells) => /^\d+$/.test(cells[0] ?? "")) && rows[0]?.[0] === "0");
  return rows.map((cells) =>
    Object.fromEntries(cells.slice(first).map((cell, column) => [keys[first + column] ?? column, scalarOf(cell)])),
  );
}

/** A table that JSON holds as `columns` beside bare rows, or column by column, as rows with named cells. */
export function withNamedCells(result: object): object {
  if (Array.isArray(result)) return result;
  const table = result as Record<string, unknown>;
  const names = table.columns ?? table.headers ?? table.fields;
  if (!Array.isArray(names)) return transposed(result) ?? result;
  const { columns, headers, fields, index, ...rest } = table;
  const key = ["rows", "data", "values"].find((name) => Array.isArray(rest[name]) && Array.isArray(rest[name][0]));
  if (!key) return result;
  const keys = names.map((column) => String(typeof column === "object" ? column?.name : column));
  const named = (row: unknown) =>
    Array.isArray(row) ? Object.fromEntries(row.map((cell, at) => [keys[at], cell])) : row;
  return { ...rest, [key]: (rest[key] as unknown[]).map(named) };
}

/** A data frame's default JSON maps each column to its cells by row number. */
function transposed(frame: object): object[] | undefined {
  const isColumn = (cells: unknown): cells is Record<string, unknown> => isObject(cells) && "0" in cells;
  for (const key in frame) if (!isColumn(frame[key as keyof object])) return undefined;
  const columns = Object.entries(frame) as [string, Record<string, unknown>][];
  if (columns.length < 2) return undefined;
  return Object.keys(columns[0]?.[1] ?? {}).map((row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells[row] ?? null])),
  );
}
