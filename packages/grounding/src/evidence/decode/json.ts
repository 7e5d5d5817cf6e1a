import type { Decoded } from "./decoded";
import { literalAt } from "./literal";

const OPENS = /^\s{0,40}(?:[{["]|[A-Z]\w{1,40}\(\w{1,40}=)/;
const LONG_INTEGER = /[\s:,[]-?\d{16}/;
const NEXT_VALUE = /[\s,]*(?=[{[])/y;
const MAX_STARTS = 5;

/** The value of a string that is JSON, JSON Lines, or a literal of Python or JavaScript. */
export function literalIn(text: string): Decoded | undefined {
  if (!OPENS.test(text)) return undefined;
  try {
    // `JSON.parse` is far faster, but rounds a long id.
    if (!LONG_INTEGER.test(text)) return { data: JSON.parse(text), words: "" };
  } catch {
    // It is in a looser form, or in none.
  }
  const decoded = valuesFrom(text, 0);
  if (!decoded) return undefined;
  // A lone quotation mark opens prose as often as a string that was cut short.
  if (typeof decoded.data === "string")
    return decoded.words.trim() === "" && (!decoded.isCut || text.includes("\\n")) ? decoded : undefined;
  return decoded.words.trim() === "" || hasKeys(text) ? decoded : undefined;
}

const hasKeys = (text: string) => /^[\s[]{0,40}\{\s{0,40}["'\w]/.test(text);

/** The data of a string that is all one literal. */
export function jsonIn(text: string): unknown {
  const { data, words = "" } = literalIn(text) ?? {};
  if (words.trim() !== "") return undefined;
  return typeof data === "string" ? jsonIn(data) : data;
}

/** One value, or several in a row as a list, and the words after them. */
function valuesFrom(text: string, start: number): Decoded | undefined {
  const values: unknown[] = [];
  let [end, isCut] = [start, false];
  for (let literal = literalAt(text, start); literal; ) {
    values.push(literal.value);
    ({ end, isCut } = literal);
    NEXT_VALUE.lastIndex = end;
    literal = !isCut && NEXT_VALUE.test(text) ? literalAt(text, NEXT_VALUE.lastIndex) : undefined;
  }
  if (values.length === 0) return undefined;
  return { data: values.length > 1 ? values : values[0], words: text.slice(end), isCut };
}

/** Divides a string such as `Result: {"a": 1}` into its JSON and the words around it. */
export function embeddedJson(text: string): Decoded | undefined {
  let tries = 0;
  for (const { index } of text.matchAll(/(?:\[\s{0,20})?\{\s{0,20}["']|\[\](?=\s*$)(?<=^[^\n]{0,80}:\s{1,4}..)/g)) {
    const decoded = valuesFrom(text, index);
    if (decoded) return { ...decoded, words: `${text.slice(0, index)}\n${decoded.words}` };
    if (++tries === MAX_STARTS) break;
  }
  return undefined;
}
