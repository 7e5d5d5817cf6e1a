import type { Node } from "@claimgate/grounding/internal";
import type { Span } from "@claimgate/verdict";

/** A word or a number, spelt so that `1.10` is `1.1` and `05` is `5`. */
export interface Term extends Span {
  value: string;
}

/** Escapes are matched only to be passed over. */
const TERM = /\\(?:u[\da-f]{4}|x[\da-f]{2}|[nrt])|(\d+(?:\.\d+)?)|([\p{L}\p{M}]+)/giu;
/** How many terms may lie before a value, before its key, and between two of its words. */
const REACH = { value: 2000, key: 3, word: 6 };
/** A value is looked for by this many of its first terms. */
const OPENING = 3;
const MAX_DEPTH = 50;

export function termsOf(text: string): Term[] {
  const terms: Term[] = [];
  for (const { index, 0: whole, 1: number, 2: word } of text.matchAll(TERM)) {
    const value = word?.toLowerCase() ?? (number && number.length < 16 ? String(Number(number)) : number);
    if (value) terms.push({ value, start: index, end: index + whole.length });
  }
  return terms;
}

export function standsAt(terms: readonly Term[], at: number, wanted: readonly Term[]): boolean {
  return wanted.every(({ value }, offset) => terms[at + offset]?.value === value);
}

/**
 * Finds where each value of a decoded text is written. The decoders keep no offsets, but in every form that they read
 * the values come in the order of the text, so one pass serves YAML, CSV, XML and Python's `repr` alike.
 */
export function align(terms: readonly Term[], root: Node): Map<Node, Span> {
  const spans = new Map<Node, Span>();
  let cursor = 0;

  function seek(wanted: readonly Term[], reach: number): Term | undefined {
    for (let at = cursor; wanted.length > 0 && at < terms.length && at <= cursor + reach; at++) {
      if (!standsAt(terms, at, wanted)) continue;
      cursor = at + wanted.length;
      return terms[at];
    }
    return undefined;
  }

  function passValue(value: unknown): Term | undefined {
    // These have many spellings, and may not be written at all.
    if (value === null || typeof value === "boolean") return seek(termsOf(String(value)), 0) ?? seek(NONE, 0);
    const wanted = typeof value === "object" ? [] : termsOf(String(value));
    const first = seek(wanted.slice(0, OPENING), REACH.value);
    if (first) for (const term of wanted.slice(OPENING)) seek([term], REACH.word);
    return first;
  }

  function visit(node: Node, depth: number): Term | undefined {
    const children = depth < MAX_DEPTH ? node.open() : [];
    const before = cursor;
    const key = typeof node.key === "string" ? seek(termsOf(node.key), REACH.key) : undefined;
    const keyEnd = terms[cursor - 1]?.end ?? 0;
    let first = children.length === 0 ? passValue(node.value) : undefined;
    for (const child of children) {
      const found = visit(child, depth + 1);
      first ??= found;
    }
    // A table's first row comes after the header, where its first key is.
    const isKeyBeside = key && (!first || children.length > 0 || first.start - keyEnd < 8);
    const start = isKeyBeside ? key : first;
    const end = terms[cursor - 1];
    if (start && end && cursor > before) spans.set(node, { start: start.start, end: end.end });
    return start;
  }

  visit(root, 0);
  return spans;
}

const NONE = termsOf("none");
