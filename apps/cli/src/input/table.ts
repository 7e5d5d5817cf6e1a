import type { Info } from "csv-parse";
import { CONVERSATION_KEYS } from "../records/app-log";
import { BAD_BYTE, MAX_VALUE_SIZE } from "./limits";
import type { Piece } from "./piece";

const TABLE_NAME = /\.[ct]sv(\.gz)?$/i;
const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be, below a title and notes. */
const MAX_HEADER_LINE = 30;

interface Header {
  line: number;
  delimiter: string;
  hasKnownColumn: boolean;
}

const isKnown = (name: string) => name === "id" || CONVERSATION_KEYS.has(name);

/** Takes the first line that names a known column, or else the one with the most names, above any that holds JSON. */
function headerIn(start: string): Header | undefined {
  const lines = start.split("\n", MAX_HEADER_LINE);
  const firstJson = lines.findIndex((line) => /^\s*\[|\{/.test(line));
  const candidates = lines.slice(0, firstJson < 0 ? undefined : firstJson).flatMap((text, index) =>
    DELIMITERS.map((delimiter) => {
      const names = text.split(delimiter).map((cell) => cell.trim().replace(/^"|"$/g, "").toLowerCase());
      const width =
        text.startsWith("#") && !names.some(isKnown) ? 0 : names.filter((name) => /^\p{L}/u.test(name)).length;
      return { line: index + 1, delimiter, width, hasKnownColumn: names.some(isKnown) };
    }),
  );
  const known = candidates.find(({ hasKnownColumn }) => hasKnownColumn);
  return known ?? candidates.find(({ width }) => width > 1) ?? candidates.find(({ width }) => width > 0);
}

/** A file is a table by its name, or by a first line that names known columns. JSON is JSON whatever its name. */
export function isTable(name: string, start: string): boolean {
  const header = headerIn(start);
  if (!header || TABLE_NAME.test(name)) return header !== undefined;
  return header.hasKnownColumn && header.line === 1 && !/^[ \t]*[[{]/m.test(start.split("\n", 2)[1] ?? "");
}

/** A row as csv-parse gives it under `options`. */
export interface ParsedRow {
  record: string[];
  info: Info;
}

/** How to parse a table that begins with `start`, and how to turn each row into a record, keyed by its columns. */
export function tableReader(start: string) {
  const { line: headerLine = 1, delimiter } = headerIn(start) ?? {};
  let [header, nextLine] = [undefined as string[] | undefined, headerLine];
  return {
    options: {
      delimiter,
      from_line: headerLine,
      info: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      max_record_size: MAX_VALUE_SIZE,
    },
    /** Gives nothing for the header or an empty row. */
    pieceOf({ record, info }: ParsedRow): Piece | undefined {
      const [text, line] = [record.join(""), nextLine];
      const names = record.map((cell) => cell.trim());
      header ??= names;
      nextLine = info.lines + 1;
      const isRow = text.trim() !== "" && names.join("\n") !== header.join("\n");
      return isRow ? { text, line, row: rowOf(header, record) } : undefined;
    },
  };
}

function rowOf(header: readonly string[], cells: readonly string[]): Piece["row"] {
  if (cells.some((cell) => cell.includes(BAD_BYTE)))
    return { error: "This row is not UTF-8 text. Save the file as UTF-8." };
  if (cells.slice(header.length).some((cell) => cell.trim() !== "")) {
    return {
      error: `This row has ${cells.length} cells, and the header has ${header.length}. Put quotes around each cell.`,
    };
  }
  const entries = header.flatMap((name, index) => {
    const cell = cells[index]?.trim();
    // Spreadsheets and databases change the case of a name.
    const names = isKnown(name.toLowerCase()) ? [name, name.toLowerCase()] : [name];
    return cell && name ? names.map((key) => [key, cell]) : [];
  });
  return { cells: Object.fromEntries(entries) };
}
