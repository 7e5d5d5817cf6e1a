import { type Decoded, scalarOf } from "./decoded";
import { rowsOf } from "./grid";

type Table = [rows: unknown[], end: number];

const RULE = /^[\s|+:=-]*$/;
const SPACES = / {2,200}/;
const SEPARATORS = ["|", "\t", ",", ";", SPACES];
const MAX_TITLE_LINES = 3;
const MAX_CELL_LINES = 50;
const FOOTER = /^\(?\d+ rows?\b/;

/** The rows of the Markdown, delimited, boxed or aligned tables in a text, each cell under its column's name. */
export function tablesIn(text: string): Decoded | undefined {
  if (!text.includes("\n")) return undefined;
  const lines = text.replace(/[\u2500-\u257f]/g, (mark) => ("│┃║┆".includes(mark) ? "|" : "-")).split(/\r?\n/);
  const tables: unknown[][] = [];
  const words: string[] = [];
  // Comment lines are no titles, however many there are.
  let titles = 0;
  for (let at = 0; at < lines.length; ) {
    const [rows, end = at + 1] = tableAt(lines, at, tables.length === 0 && titles <= MAX_TITLE_LINES) ?? [];
    if (rows) tables.push(rows);
    else if (!isRule(lines[at])) words.push(lines[at] as string);
    if (/^[^#\s]/.test(lines[at] as string)) titles++;
    at = end;
  }
  if (tables.length === 0) return bareRowsIn(lines);
  return { data: tables.length > 1 ? tables : tables[0], words: words.join("\n") };
}

const isRule = (line: string | undefined) => line !== undefined && /[-=]{2}|\|.?:?-/.test(line) && RULE.test(line);

/** A header with a rule under it opens a table anywhere. One without must be near the top, and name its columns plainly. */
function tableAt(lines: readonly string[], at: number, isNearTop: boolean): Table | undefined {
  const line = lines[at] as string;
  const isRuled = isRule(lines[at + 1]);
  if (isRule(line) || !(isRuled || (isNearTop && line.length < 4000 && !line.startsWith("# ")))) return undefined;
  for (const separator of SEPARATORS) {
    const header = cellsOf(line, separator);
    if (header.length < 2 || !(isRuled || isHeader(header, separator))) continue;
    const [body, end] = bodyAt(lines, at + 1, separator, header.length);
    const isAlone = at === 0 && lines.length === 2 && lines[1] === "" && !line.includes(" ");
    // A sentence may hold a comma, but the next two seldom hold just as many.
    const isProse = !isRuled && line.includes(`${separator} `) && separator !== "|" && !areAlike(body);
    // An underlined title may hold a comma too.
    if (body.length === 0 && line.includes(", ") && separator === ",") continue;
    if ((body.length > 0 && !isProse) || isRuled || isAlone) return [rowsOf(header, body), end];
  }
  return isRuled ? columnAt(lines, at) : frameAt(lines, at);
}

function isHeader(names: readonly string[], separator: string | RegExp): boolean {
  const isName = (name: string) => /^\D|^(?:19|20)\d\d$/.test(name) && !/[.:]\s|:$|\d[.:/-]\d/.test(name);
  const named = separator === SPACES || names[0] !== "" ? names : names.slice(1);
  return named.every((name) => isName(name) && name.split(" ").length <= 5);
}

/** Whether some column of several rows is all numbers. */
function areAlike(body: readonly (readonly string[])[]): boolean {
  return (
    body.length > 1 && !!body[0]?.some((_, column) => body.every((cells) => /^\W?\d[\d.,]*$/.test(cells[column] ?? "")))
  );
}

function bodyAt(
  lines: readonly string[],
  from: number,
  separator: string | RegExp,
  width: number,
): [string[][], number] {
  const body: string[][] = [];
  let end = from;
  while (end < lines.length) {
    let next = end + 1;
    let line = lines[end] as string;
    // A quoted cell may hold line breaks.
    while (separator !== "|" && isOpenCell(line) && next < Math.min(lines.length, end + MAX_CELL_LINES))
      line += `\n${lines[next++]}`;
    const cells = isRule(line) ? undefined : cellsOf(line, separator);
    if (cells && cells.length !== width) break;
    if (cells) body.push(cells);
    end = next;
  }
  return [body, end];
}

const isOpenCell = (line: string) => /(?:^|[,;\t])"/.test(line) && line.split('"').length % 2 === 0;

const QUOTED_CELLS = new Map(
  [",", ";", "\t"].map((mark) => [
    mark,
    new RegExp(`${mark}(?: ?"([^"]*(?:""[^"]*)*)"(?![^${mark}])|([^${mark}]*))`, "g"),
  ]),
);

function cellsOf(line: string, separator: string | RegExp): string[] {
  const bare = separator === "|" ? line.trim().replace(/^\||\|$/g, "") : separator === "\t" ? line : line.trim();
  const quoted = typeof separator === "string" && bare.includes('"') ? QUOTED_CELLS.get(separator) : undefined;
  if (!quoted) return bare.split(separator).map((cell) => cell.trim());
  return [...`${separator}${bare}`.matchAll(quoted)].map(
    ([, inside, plain = ""]) => inside?.replaceAll('""', '"') ?? plain.trim(),
  );
}

/** A query's one column, in a box or with a count of its rows after it. */
function columnAt(lines: readonly string[], at: number): Table | undefined {
  const end =
    at > MAX_TITLE_LINES
      ? -1
      : lines.findIndex(
          (line, index) => index > at && (FOOTER.test(line) || (line === "" && lines[at]?.includes("|"))),
        );
  const [header = [], ...body] = lines
    .slice(at, Math.max(at, end))
    .flatMap((line) => (isRule(line) ? [] : [cellsOf(line, "|")]));
  return end > at ? [rowsOf(header, body), end] : undefined;
}

/** A printed data frame numbers its rows, and ends each cell where its column's name ends or starts. */
function frameAt(lines: readonly string[], at: number): Table | undefined {
  const line = lines[at] as string;
  if (!/^ {2,200}\S/.test(line) || !/^\d+ {2}/.test(lines[at + 1] ?? "")) return undefined;
  const names = [...line.matchAll(/\S+/g)];
  const body: string[][] = [];
  let end = at + 1;
  for (; /^\d+ /.test(lines[end] ?? ""); end++) {
    const row = (lines[end] as string).replace(/^\d+/, (index) => " ".repeat(index.length));
    const spaced = cellsOf(row, SPACES);
    const ends = names.map(({ 0: name, index }) => index + name.length);
    body.push(
      spaced.length === names.length ? spaced : ends.map((to, column) => row.slice(ends[column - 1] ?? 0, to).trim()),
    );
  }
  return [
    rowsOf(
      names.map(([name]) => name),
      body,
    ),
    end,
  ];
}

/** Rows with no header, as SQLite prints them by default. */
function bareRowsIn(lines: readonly string[]): Decoded | undefined {
  const separator = ["|", "\t"].find((mark) => lines[0]?.includes(mark));
  if (!separator) return undefined;
  const [body, end] = bodyAt(lines, 0, separator, cellsOf(lines[0] as string, separator).length);
  const isWhole = body.length > 1 && lines.slice(end).every((line) => line === "");
  return isWhole ? { data: body.map((cells) => cells.map(scalarOf)), words: "" } : undefined;
}
