import { type Decoded, scalarOf } from "./decoded";

const NEXT_LABEL = /(?:, | \| |; )(?=[A-Za-z][\w ]{0,30}: )/;
const FIELD = /^([A-Za-z][\w ]{0,30}): (.*)$/s;
const MIN_FIELDS = 3;

/** Lines such as "Name: Ash, Size: 4, Price: 12" as rows. Other lines are left as words. */
export function labelledRowsIn(text: string): Decoded | undefined {
  if (!NEXT_LABEL.test(text.slice(0, 600))) return undefined;
  const rows: object[] = [];
  const words: string[] = [];
  for (const line of text.split(/\r?\n/)) {
    const parts = line.replace(/^\s{0,8}(?:[-*] |\d{1,4}[.)] )?/, "").split(NEXT_LABEL);
    const fields = new Map(parts.map((part) => FIELD.exec(part)).map((field) => [field?.[1], field?.[2]?.trim()]));
    if (parts.length < MIN_FIELDS || fields.size < parts.length || fields.has(undefined)) words.push(line);
    else rows.push(Object.fromEntries([...fields].map(([key, value = ""]) => [key, scalarOf(value)])));
  }
  return rows.length > 0 && rows.length * 2 >= words.length ? { data: rows, words: words.join("\n") } : undefined;
}
