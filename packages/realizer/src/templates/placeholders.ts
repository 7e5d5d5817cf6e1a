import { type Located, type Token, wordSet } from "@claimgate/text";
import type { Line } from "../grammar/line";

/** Syntax that only a template has: Mustache, Jinja, JavaScript, Ruby, EJS, printf and mail merge. */
const TEMPLATE =
  /\{\{[^{}\n"]{0,80}\}\}\}?|\{%[^{}\n]{1,80}%\}|[$#%]\{[^{}\n]{0,80}\}|<%[^<>\n]{1,80}%>|%\(\w{1,40}\)[sdf]|%(?:\d\$|\.\d)?[sdf]\b|<<[A-Za-z][\w ]{0,40}>>|%[A-Z_]{3,40}%/y;
/** `{name}`, `{0}`, `{user.first name}`, `{total:.2f}` and `{}`, none of which has a set's commas. */
const BRACED = /\{ ?(?:[\w$][\w$.[\]-]{0,60}(?: [a-z]{1,20}){0,2}(?:[:!][\w.,<>^%]{1,10})?)? ?\}/iy;
/** What a model leaves for its reader to fill in: `[Your Name]`, `[insert date]`, `<FIRST_NAME>`. */
const PROMPT =
  /\[(?:[Ii]nsert|INSERT|[Yy]our|YOUR) [\w' ]{1,40}\](?!\()|\[(?:[A-Z][\w']{1,20} ){0,2}(?:Name|NAME|Date|DATE|Address|Amount|Number)\](?!\()|[[<][A-Z]{2,20}_[A-Z_]{2,30}[\]>]/y;
const IN_URL = /\$?\{\{?[\w.]{1,60}\}?\}/;
const MAX_URL = 2000;

const OPENING_MARKS = wordSet("{ [ < $ # %");
const NAMES_A_VALUE = wordSet("set sets singleton subset object dictionary dict map braces returns empty = ∈ ⊂ ⊆ ∪ ∩");

/** The unfilled placeholder that begins at a token. */
export function placeholderAt(line: Line, index: number, source: string): Located | undefined {
  const token = line.tokens[index] as Token;
  if (token.kind === "url") return inUrl(token, source);
  if (!OPENING_MARKS.has(token.text)) return undefined;
  const followsNumber = token.gap === "" && line.tokens[index - 1]?.kind === "number";
  const certain = followsNumber ? undefined : (matchAt(TEMPLATE, source, token) ?? matchAt(PROMPT, source, token));
  return certain ?? (token.text === "{" && !isNotation(line, index) ? matchAt(BRACED, source, token) : undefined);
}

function matchAt(pattern: RegExp, source: string, { start }: Located): Located | undefined {
  pattern.lastIndex = start;
  return pattern.test(source) ? { start, end: pattern.lastIndex } : undefined;
}

function inUrl({ start, end }: Token, source: string): Located | undefined {
  // The reader leaves closing braces out of a URL.
  const match = IN_URL.exec(source.slice(start, Math.min(end + 2, start + MAX_URL)));
  return match ? { start: start + match.index, end: start + match.index + match[0].length } : undefined;
}

/** Braces in a set, in a route (`/users/{id}`) or in LaTeX. */
function isNotation(line: Line, index: number): boolean {
  if (NAMES_A_VALUE.has(line.lower(index - 1))) return true;
  if (line.lower(index + 1) === "}" && line.is(index - 3, "set object")) return true;
  if (line.tokens[index]?.gap !== "") return false;
  for (let at = index - 1; at >= Math.max(0, index - 12); at--) {
    const lower = line.lower(at);
    const opensWord = line.tokens[at]?.gap !== "";
    if (lower === "\\" || lower === "^" || (lower === "/" && opensWord)) return true;
    if (opensWord) break;
  }
  return false;
}

/** Where each JSON object or array ends, by the index at which it opens. Its `null` and `{}` are data. */
export function dataEnds(line: Line): ReadonlyMap<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (let index = 0; index < line.tokens.length; index++) {
    const lower = line.lower(index);
    if (lower === "{" || lower === "[") open.push(index);
    const from = lower === "}" || lower === "]" ? open.pop() : undefined;
    if (from !== undefined && line.lower(from + 1) === '"') ends.set(from, index + 1);
  }
  return ends;
}
