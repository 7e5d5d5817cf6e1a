import { classAt, DIGIT, isAlphanumericAt, isUnspaced, LETTER, matchEnd, SPACE } from "./characters";
import { contractionOf } from "./contractions";
import type { Folded } from "./fold";
import type { Token, TokenKind } from "./reading";

const OUTSIDE_URL = '<>"`|—';
const URL_TAIL = ".,;:!?'*_]}";
const EMAIL_REST = /(?:[+%.-]?[a-z\d_]){0,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,8}/iy;
const LINK_TARGET = /\]\((?:[^\s()]|\([^\s()]{0,200}\)){0,2000}\)/y;
/** The tags that only lay text out, on a page or for a voice. */
export const HTML_TAG =
  /<\/?(?:(br|p|div|[uo]l|tr|li|h\d|td|th)|[abius]|em|strong|code|kbd|span|su[bp]|mark|img|table|break|prosody) ?\/?>/iy;
const ARROW = /-{1,2}>|={1,2}>|[→⇒⟶⟹➔➜➝➞➡⮕]/y;
const PUNCTUATION = ".,;:!?'\"()[]{}-–—/¿¡";
const FORMS_RUNS = ".!?-*#=`_~";

/** Turns stretches of a folded text into tokens, leaving out inline Markdown. */
export class Scanner {
  readonly #folded: Folded;
  readonly #text: string;
  readonly #mayHoldEmail: boolean;
  #tokens: Token[] = [];
  #end = 0;
  #gap: Token["gap"] = "\n";
  #fenced = false;
  #code = false;
  #openBracket = -1;

  constructor(folded: Folded) {
    this.#folded = folded;
    this.#text = folded.text;
    this.#mayHoldEmail = folded.text.includes("@");
  }

  /** Appends the tokens of one line or table cell to `tokens`. */
  scan(from: number, to: number, tokens: Token[], fenced: boolean, gap: Token["gap"] = "\n"): void {
    this.#tokens = tokens;
    this.#end = to;
    this.#gap = gap;
    this.#fenced = fenced;
    this.#code = fenced;
    this.#openBracket = -1;
    for (let at = from; at < to; ) {
      const found = classAt(this.#text, at);
      if (found === SPACE) {
        this.#gap ||= " ";
        at++;
      } else if (found === LETTER) at = this.#word(at);
      else if (found === DIGIT) at = this.#number(at);
      else at = this.#mark(at);
    }
  }

  #push(kind: TokenKind, from: number, to: number, text = this.#text.slice(from, to), lower = text): number {
    const start = this.#folded.startOf(from);
    const end = this.#folded.endOf(to);
    this.#tokens.push({ kind, text, lower, start, end, gap: this.#gap, code: this.#code, quoted: false });
    this.#gap = "";
    return to;
  }

  #word(from: number): number {
    const text = this.#text;
    const end = this.#end;
    let kind: TokenKind = "word";
    let plainLowerCase = true;
    let hasApostrophe = false;
    let at = from;
    const runsOn = isUnspaced(text.charCodeAt(from));
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (runsOn !== isUnspaced(code)) break;
      if (code >= 97 && code <= 122) continue;
      const found = classAt(text, at);
      if (found === DIGIT) kind = "id";
      else if (found !== LETTER) {
        if (found === SPACE || !joinsWord(text, at) || this.#endsClockTime(from, at)) break;
        if (text[at] === "_" || text[at] === ".") kind = "id";
        hasApostrophe ||= text[at] === "'";
      }
      plainLowerCase = false;
    }
    const address = classAt(text, at) === SPACE && kind === "word" ? -1 : this.#address(from, at);
    if (address >= 0) return address;

    const word = text.slice(from, at);
    const lower = plainLowerCase ? word : word.toLowerCase();
    const contraction = hasApostrophe || lower[lower.length - 1] === "t" ? contractionOf(lower) : undefined;
    if (!contraction) return this.#push(kind, from, at, word, lower);
    const split = at - (lower.length - contraction.at);
    this.#push(kind, from, split, undefined, contraction.first);
    return this.#push("word", split, at, undefined, contraction.second);
  }

  /** The hyphen of "10 AM-11 AM" joins two times, and makes no code of "AM-11". */
  #endsClockTime(from: number, at: number): boolean {
    return (
      at - from <= 3 && this.#tokens.at(-1)?.kind === "number" && /^[ap]\.?m-\d/i.test(this.#text.slice(from, at + 2))
    );
  }

  #number(from: number): number {
    const text = this.#text;
    const end = this.#end;
    let at = from + 1;
    while (at < end) {
      if (classAt(text, at) === DIGIT) at++;
      else if (classAt(text, at + 1) === DIGIT && ".,:".includes(text.charAt(at))) at += 2;
      else break;
    }
    const address = this.#gap === "" && isAlphanumericAt(text, from - 1) ? -1 : this.#address(from, at);
    return address >= 0 ? address : this.#push("number", from, at);
  }

  /** Reads the URL or email address that begins with the characters up to `at`, if there is one. */
  #address(from: number, at: number): number {
    const text = this.#text;
    if ((text[at] === ":" && text.startsWith("//", at + 1)) || (text.startsWith("www.", from) && at > from + 4)) {
      return this.#pushAddress("url", from, urlEnd(text, from));
    }
    const emailEnd = this.#mayHoldEmail ? matchEnd(EMAIL_REST, text, at) : -1;
    // A package at a version, such as "zod@4.6.7", ends in a digit.
    return emailEnd >= 0 && classAt(text, emailEnd - 1) === LETTER ? this.#pushAddress("email", from, emailEnd) : -1;
  }

  #pushAddress(kind: TokenKind, from: number, to: number): number {
    const address = this.#text.slice(from, to);
    return this.#push(kind, from, to, address, address.toLowerCase());
  }

  #mark(at: number): number {
    const text = this.#text;
    const character = String.fromCodePoint(text.codePointAt(at) as number);
    let to = at + character.length;
    if (FORMS_RUNS.includes(character)) {
      while (to < this.#end && text[to] === character) to++;
    }
    const afterMarkup = this.#fenced ? -1 : this.#markup(character, at, to);
    if (afterMarkup >= 0) return afterMarkup;
    const arrowEnd = character === "-" || character === "=" || character > "~" ? matchEnd(ARROW, text, at) : -1;
    if (arrowEnd >= 0) return this.#push("symbol", at, arrowEnd, undefined, "→");
    return this.#push(PUNCTUATION.includes(character) ? "punct" : "symbol", at, to);
  }

  /** Consumes the inline Markdown or HTML at `at` and returns where it ends, or -1 if the characters are text. */
  #markup(character: string, at: number, to: number): number {
    const text = this.#text;
    if (character === "`") {
      const closer = this.#code ? -1 : text.indexOf("`", to);
      this.#code = closer >= 0 && closer < this.#end;
      return to;
    }
    if (this.#code) return -1;
    if (character === "_" || (character === "~" && to - at === 2)) return to - at <= 3 ? to : -1;
    if (character === "*") return to - at === 1 && isEmphasis(text, at) ? to : -1;
    if (character === "<") return this.#htmlTag(at);
    if (character === "[") this.#openBracket = this.#tokens.length;
    return character === "]" && this.#openBracket >= 0 ? this.#linkTarget(at) : -1;
  }

  #htmlTag(at: number): number {
    HTML_TAG.lastIndex = at;
    const tag = HTML_TAG.exec(this.#text);
    if (tag?.[1]) this.#gap = "\n";
    return tag ? at + tag[0].length : -1;
  }

  #linkTarget(at: number): number {
    const opener = this.#openBracket;
    this.#openBracket = -1;
    const to = matchEnd(LINK_TARGET, this.#text, at);
    if (to < 0 || to > this.#end) return -1;
    const [bracket] = this.#tokens.splice(opener, 1);
    const firstWord = this.#tokens[opener];
    if (bracket && firstWord) firstWord.gap = bracket.gap;
    this.#gap = " ";
    if (to - at > 3) this.#pushAddress("link", at + 2, to - 1);
    return to;
  }
}

/** Whether the mark at `at`, which follows part of a word, joins it to more. */
function joinsWord(text: string, at: number): boolean {
  const mark = text[at];
  if (mark === "_" && text[at + 1] === "_") return isAlphanumericAt(text, at + 2);
  if (mark === "-" || mark === "_") return isAlphanumericAt(text, at + 1);
  if (mark === "'") return classAt(text, at + 1) === LETTER;
  return mark === "." && isAlphanumericAt(text, at + 1) && matchEnd(MISSING_SPACE, text, at) < 0;
}

/** A full stop with its space left out ("done.Press"), as against a dotted name ("Orders.count"). */
const MISSING_SPACE = /(?<=[a-z]{2})\.[A-Z][a-z]{1,20} /y;

function isEmphasis(text: string, at: number): boolean {
  if (classAt(text, at - 1) === SPACE && classAt(text, at + 1) === SPACE) return false;
  const operandBefore = isAlphanumericAt(text, at - 1) || text[at - 1] === ")";
  const operandAfter = isAlphanumericAt(text, at + 1) || text[at + 1] === "(" || text[at + 1] === "$";
  return !(operandBefore && operandAfter);
}

/** A URL stops before the punctuation of its sentence, before the possessive of a site's name, and before a bracket that it did not open. */
function urlEnd(text: string, from: number): number {
  let to = from;
  for (let depth = 0; classAt(text, to) !== SPACE && !OUTSIDE_URL.includes(text.charAt(to)); to++) {
    if (text[to] === "(") depth++;
    else if ((text[to] === ")" && --depth < 0) || (text[to] === "]" && text[to + 1] === "(")) break;
  }
  while (URL_TAIL.includes(text.charAt(to - 1))) to--;
  return /\.[a-z]{2,9}'s$/.test(text.slice(from, to)) ? to - 2 : to;
}
