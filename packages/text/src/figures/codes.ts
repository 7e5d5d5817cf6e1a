import type { Token } from "../reading";
import { hasWord, indexAfter, lowerAt, type Tokens, textOf, touches } from "../tokens";
import { wordSet } from "../word-set";
import type { Code, Figure } from "./figure";
import type { Notation } from "./notation";

const NAMES_A_CODE = wordSet("id ids code reference ref confirmation reservation booking number pnr voucher coupon");
const DOMAIN = /^[a-z\d.-]{2,200}\.(?:com|org|net|edu|gov|io|co|uk|dev|app|info|eu|de|ca|au|example)$/;
/** With a path after it, a host of three parts needs no well-known ending. */
const HOST = /^[a-z][a-z\d-]{0,60}(?:\.[a-z][a-z\d-]{1,60}){2,4}$/;
const IBAN = /^[A-Z\d]{4}(?: [A-Z\d]{4}){2,7}(?: \d{1,3})?\b/;
const PHONE = /^(?:\+\d{1,3}[ .-]?)?(?:\(\d{1,4}\)(?:\d{2,4})?|\d{1,5})(?:[ .-]\d{2,6}){1,4}(?![\d,]|\.\d)/;
/** After a country code, the rest may be in one run. */
const UNGROUPED_PHONE = /^\+\d{1,3}(?: \d{1,4})? \d{7,11}(?![\d,]|\.\d)/;

/** A code's letters and digits, so that "INC 7302" and "inc-7302" compare equal. Dots between digits are kept. */
export function codeKey(text: string): string {
  const lower = text.toLowerCase();
  if (/^(?!v\d)[a-z\d]+$/.test(lower)) return lower;
  if (/^\+?(?:\d{1,3}\.)?\d{3}\.\d{3}\.\d{4}$|^0\d(?:\.\d\d){4}$/.test(lower)) return lower.replace(/\D/g, "");
  return lower.replace(/(?<=\d{4})x\d{1,5}$|^v(?=\d)|[^\p{L}\d.]|(?<!\d)\.|\.(?!\d)/gu, "");
}

/** An address without what makes no difference to where it leads. */
export function addressKey(text: string): string {
  const bare = text.replace(/^(?:mailto:|https?:\/\/)?(?:www\.)?/i, "").replace(/\/(?=$|[?#])/, "");
  return bare.replace(/^[^/]*/, (host) => host.toLowerCase());
}

function code(kind: Code["kind"], tokens: Tokens, from: number, to: number): Code {
  return { kind, from, to, text: textOf(tokens, from, to) };
}

/** Reads the address or identifier that starts with a letter at `from`. */
export function codeAt(tokens: Tokens, from: number): Figure | undefined {
  const { kind, text, lower } = tokens[from] as Token;
  if (kind === "url" && !/\/\/.|^www/.test(lower)) return undefined;
  if (kind === "url" || kind === "email") return code(kind, tokens, from, from + 1);
  if (kind === "link") {
    if (lower.startsWith("mailto:")) return { kind: "email", from, to: from + 1, text: text.replace(/\?.*/, "") };
    return lower.startsWith("#")
      ? undefined
      : code(lower.startsWith("tel:") ? "identifier" : "url", tokens, from, from + 1);
  }
  if (kind === "word") return isLetterCode(tokens, from) ? code("identifier", tokens, from, from + 1) : undefined;
  if (DOMAIN.test(lower) || (lowerAt(tokens, from + 1) === "/" && touches(tokens, from + 2) && HOST.test(text)))
    return code("url", tokens, from, runEnd(tokens, from, "/-_"));
  if (!/\d/.test(text)) return undefined;
  if (/^q[1-4]$/.test(lower)) return { kind: "date", from, to: from + 1, quarter: Number(lower[1]) };
  return code("identifier", tokens, from, accountEnd(tokens, from));
}

/** An IBAN is printed in groups of four, and a long code may be shown by its ends alone: "GB29…6819". */
function accountEnd(tokens: Tokens, from: number): number {
  if (
    /^\.{3}$/.test(lowerAt(tokens, from + 1)) &&
    touches(tokens, from + 2) &&
    /^\d{3,6}$/.test(lowerAt(tokens, from + 2))
  )
    return from + 3;
  const [groups] =
    (/^[A-Z]{2}\d\d$/.test(tokens[from]?.text ?? "") && IBAN.exec(textOf(tokens, from, from + 16))) || [];
  return Math.max(from + 1, groups ? indexAfter(tokens, from, groups.length) : 0);
}

/** Capitals are a code when the text calls them one, or when nobody could say them. */
function isLetterCode(tokens: Tokens, from: number): boolean {
  const { text } = tokens[from] as Token;
  if (!/^[A-Z]{5,12}$|^[A-Z]{2,8}-[A-Z]{4,8}$/.test(text)) return false;
  return /[^AEIOUY-]{5}/.test(text.slice(1)) || hasWord(tokens, NAMES_A_CODE, from - 3, from);
}

/** Where a run of touching tokens ends, if `joiners` are the only marks inside it. */
function runEnd(tokens: Tokens, from: number, joiners: string): number {
  const isPart = (at: number) => touches(tokens, at) && /^(?:word|id|number)$/.test((tokens[at] as Token).kind);
  let to = from + 1;
  while (to < from + 40) {
    if (isPart(to) && lowerAt(tokens, to) !== "'s") to++;
    else if (touches(tokens, to) && joiners.includes(lowerAt(tokens, to)) && isPart(to + 1)) to += 2;
    else break;
  }
  return to;
}

/** The touching tokens at `from` as one identifier: "9f3c2ab", "12B", "3.2.1". */
export function runAt(tokens: Tokens, from: number): Code {
  return code("identifier", tokens, from, runEnd(tokens, from, "-"));
}

/** Reads a phone number, or digits in three or more groups, or digits joined to a code. */
export function digitCodeAt(tokens: Tokens, from: number): Code | undefined {
  const next = lowerAt(tokens, from + 1);
  const hasPlus = lowerAt(tokens, from - 1) === "+" && touches(tokens, from) && !touches(tokens, from - 1);
  if (hasPlus && /^\d{10,15}$/.test(lowerAt(tokens, from))) return code("identifier", tokens, from - 1, from + 1);
  if (tokens[from + 1]?.kind !== "number" && next !== "-" && next !== ")" && !(hasPlus && next === "("))
    return undefined;
  const run = runAt(tokens, from);
  const start =
    /^[+(]$/.test(lowerAt(tokens, from - 1)) && (next === ")" || lowerAt(tokens, from - 1) === "+") ? from - 1 : from;
  const text = textOf(tokens, start, start + 12);
  const [phone = ""] = UNGROUPED_PHONE.exec(text) ?? PHONE.exec(text) ?? [];
  const isPhone = /^[+(0]|^\d{3}[ -]\d{3}[ -]\d{4}$/.test(phone) && phone.replace(/\D/g, "").length >= 9;
  const to = isPhone ? indexAfter(tokens, start, phone.length) : -1;
  if (to > run.to || (to > 0 && start < from)) return code("identifier", tokens, start, to);
  return /^\d+-\d+-\d|^\d+-[A-Z]+(?:[\d-]|$)|^\d{3}-\d{4}$/.test(run.text) && !/^\d+0-\d+0$/.test(run.text)
    ? run
    : undefined;
}

/** Reads an identifier of the team's own patterns, which may span several tokens. */
export function customCodeAt(tokens: Tokens, from: number, { identifiers }: Notation): Code | undefined {
  const text = textOf(tokens, from, from + 12).slice(0, 200);
  for (const pattern of identifiers) {
    const length = pattern.exec(text)?.[0].length;
    const to = length ? indexAfter(tokens, from, length) : -1;
    if (to > 0) return code("identifier", tokens, from, to);
  }
  return undefined;
}
