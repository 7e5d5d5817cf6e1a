import type { Span } from "@claimgate/verdict";
import { isText } from "../wire/inspect";

const NOT_ASCII = /[^\0-\x7f]/;

/** The folding that the format prescribes: NFC, lower case and straight apostrophes. */
export function foldText(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize("NFC").replace(/[‘’ʼ]/g, "'") : text).toLowerCase();
}

/** What a call looked up. Its terms are folded on first use, since few samples hold a phrase to test them on. */
export class Lookup {
  /** The tool's name, which hints at the kind of thing that it looks up. */
  readonly tool: string;
  private readonly givenNames: readonly unknown[];
  private readonly givenValues: readonly unknown[];
  private folded: Terms | undefined;

  constructor(names: readonly unknown[], values: readonly unknown[], tool: string) {
    this.tool = tool;
    this.givenNames = names;
    this.givenValues = values;
  }

  get terms(): Terms {
    this.folded ??= { names: folded(this.givenNames), values: folded(this.givenValues) };
    return this.folded;
  }
}

/** The names of the arguments and their values, folded. With neither, any quoted span stands in. */
export interface Terms {
  names: readonly string[];
  values: readonly string[];
}

function folded(texts: readonly unknown[]): string[] {
  const kept: string[] = [];
  for (const text of texts) if (isText(text)) kept.push(foldText(text.trim()));
  return kept;
}

/** Whether a folded sentence names the argument or its value. */
export function isAbout(sentence: string, { names, values }: Terms): boolean {
  if (names.length + values.length === 0) return quotedSpans(sentence).length > 0;
  const mentioned = (term: string) => indexOfTerm(sentence, term, 0) >= 0;
  return values.some(mentioned) || names.some(mentioned);
}

const TOUCHED_BEFORE = /(?<=[\p{L}\p{N}_-])/uy;
const TOUCHED_AFTER = /[\p{L}\p{N}_-]/uy;

function holdsAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** A long term that overlaps itself would take quadratic time. Past this many characters compared, it counts as met. */
const MAX_COMPARED = 10_000_000;

/** Where a term next stands entire, with no letter, digit, `_` or `-` touching it; or -1. */
export function indexOfTerm(text: string, term: string, from: number): number {
  let compared = 0;
  for (let at = text.indexOf(term, from); at >= 0; at = text.indexOf(term, at + 1)) {
    if (!holdsAt(TOUCHED_BEFORE, text, at) && !holdsAt(TOUCHED_AFTER, text, at + term.length)) return at;
    compared += term.length;
    if (compared > MAX_COMPARED) return at;
  }
  return -1;
}

/** A `'` opens a quotation only before a word and closes one only after, so that apostrophes do neither. */
const QUOTES = [
  [/(?<![\p{L}\p{N}])'/gu, /'(?![\p{L}\p{N}])/gu],
  [/"/g, /"/g],
  [/`/g, /`/g],
  [/“/g, /”/g],
] as const;

/** The non-empty spans between quotation marks in a folded text. */
export function quotedSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const [opener, closer] of QUOTES) {
    for (opener.lastIndex = 0; opener.test(text); opener.lastIndex = closer.lastIndex) {
      closer.lastIndex = opener.lastIndex;
      if (!closer.test(text)) break;
      if (closer.lastIndex - 1 > opener.lastIndex) spans.push({ start: opener.lastIndex, end: closer.lastIndex - 1 });
    }
  }
  return spans;
}
