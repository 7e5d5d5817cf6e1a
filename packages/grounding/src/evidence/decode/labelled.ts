import { type Decoded, scalarOf } from "./decoded";

export const NEXT_LABEL = /(?:, | \| |; )(?=[A-Za-z][\w ]{0,30}: )/;
/** Such lines belong to the record above them, which `outlineIn` reads. */
const UNDER_A_TITLE = /(?:^|\n)[^\s:][^\n:]{0,80}\n {2,8}\w[\w ]{0,30}: /;
const FIELD = /^([A-Za-z][\w ]{0,30}): (.*)$/s;
const MIN_FIELDS = 3;

/** Lines such as "Name: Ash, Size: 4, Price: 12" as rows. Other lines are left as words. */
export function labelledRowsIn(text: string): Decoded | undefined {
  const head = text.slice(0, 600);
  if (!NEXT_LABEL.test(head) || UNDER_A_TITLE.test(head)) return undefined;
  const rows: object[] = [];
  const words: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const parts = line.replace(/^\s{0,60}(?:[-*] |\d{1,4}[.)] )?/, "").split(NEXT_LABEL);
    const fields = new Map(parts.map((part) => FIELD.exec(part)).map((field) => [field?.[1], field?.[2]?.trim()]));
    if (parts.length < MIN_FIELDS || fields.size < parts.length || fields.has(undefined)) words.push(line);
    else rows.push(Object.fromEntries([...fields].map(([key, value = ""]) => [key, scalarOf(value)])));
  }
  return rows.length > 0 && rows.length * 2 >= words.length ? { data: rows, words: words.join("\n") } : undefined;
}

const RECORD_RULE = /^(?:-\[ RECORD \d+ \][-+]*|\*+ \d+\. row \*+)\r?$/m;
const VERTICAL_FIELD = /^ {0,60}([A-Za-z_][\w ]{0,60}?) {0,60}(?:\||:| =) (.*)$/;

/** Rows printed a field to a line: psql's expanded display, MySQL's `\G` and SQLite's line mode. */
export function verticalRowsIn(text: string): Decoded | undefined {
  const head = text.slice(0, 200);
  const isRuled = RECORD_RULE.test(head);
  if (!isRuled && !/^ {0,60}\w{1,60} = .*\r?\n {0,60}\w{1,60} = /.test(head)) return undefined;
  const rows: object[] = [];
  const words: string[] = [];
  for (const record of text.split(isRuled ? RECORD_RULE : /\r?\n\r?\n/)) {
    const fields: [string, unknown][] = [];
    for (const line of record.split(/\r?\n/)) {
      const [, key, value = ""] = VERTICAL_FIELD.exec(line) ?? [];
      if (key) fields.push([key, scalarOf(value.trim())]);
      else if (line.trim() !== "") words.push(line);
    }
    if (fields.length > 0) rows.push(Object.fromEntries(fields));
  }
  return isRuled || words.length === 0 ? { data: rows, words: words.join("\n") } : undefined;
}
