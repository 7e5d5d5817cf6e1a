// Finds where JSON values start and end without building them. JSON.parse is what validates.

const [QUOTE, BACKSLASH, NEWLINE] = [0x22, 0x5c, 0x0a];
const BETWEEN_VALUES = /[ \t\r\n,:]*/y;
const SCALAR = /[^ \t\r\n,\]}]*/y;

function skip(pattern: RegExp, json: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(json) ? pattern.lastIndex : from;
}

/** The first offset at or after `from` that is not white space or a separator. */
export function nextValue(json: string, from: number): number {
  return skip(BETWEEN_VALUES, json, from);
}

/** The offset just past the value at `start`, or the end of the text if it is never closed. */
export function valueEnd(json: string, start: number): number {
  if (json[start] === '"') return stringEnd(json, start);
  if (json[start] !== "{" && json[start] !== "[") return skip(SCALAR, json, start + 1);
  let depth = 0;
  for (let at = start; at < json.length; at++) {
    const character = json[at];
    if (character === '"') at = stringEnd(json, at) - 1;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return json.length;
}

function stringEnd(json: string, start: number): number {
  for (let at = start + 1; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === QUOTE || code === NEWLINE) return at + 1;
  }
  return json.length;
}

/** Where each member of the valid object or array at `start` begins, by key or index. */
export function membersAt(json: string, start: number): Map<string, number> {
  const members = new Map<string, number>();
  if (json[start] !== "{" && json[start] !== "[") return members;
  let at = nextValue(json, start + 1);
  while (at < json.length && json[at] !== "}" && json[at] !== "]") {
    let key = String(members.size);
    if (json[start] === "{") {
      const keyEnd = stringEnd(json, at);
      key = JSON.parse(json.slice(at, keyEnd));
      at = nextValue(json, keyEnd);
    }
    members.set(key, at);
    at = nextValue(json, valueEnd(json, at));
  }
  return members;
}

/** Where the code unit `index` of the string at `start` is written, which escapes push to the right. */
export function offsetInString(json: string, start: number, index: number): number {
  let at = start + 1;
  for (let passed = 0; passed < index && at < json.length && json.charCodeAt(at) !== QUOTE; passed++) {
    if (json.charCodeAt(at) !== BACKSLASH) at++;
    else at += json[at + 1] === "u" ? 6 : 2;
  }
  return at;
}
