import { FUNCTION_WORDS } from "../en/closed-classes";
import { stem, wordsOf } from "../en/stem";
import { dateTerm } from "../figures/dates";
import { type Figure, isLabelOrYear, type Line } from "../figures/figure";
import type { Token } from "../reading";
import { hasWord, lowerAt, textOf } from "../tokens";
import { wordSet } from "../word-set";

/** Some of the tokens of a line. */
export interface Stretch {
  line: Line;
  from: number;
  to: number;
}

export interface Scope {
  tight: Stretch;
  wide: Stretch;
}

/** How far a figure's words are followed, so that an endless sentence costs no more than a long one. */
const REACH = 40;

const SOFT_BREAKS = wordSet(
  ", / | · • and or ( ) — than vs versus compared against from behind ahead after before unlike",
);
const IN_ORDER = wordSet("respectively");
const HARD_BREAKS = wordSet("; but while whereas whilst though although");

export function around(line: Line, { from, to }: Pick<Stretch, "from" | "to">): Stretch {
  return { line, from: Math.max(0, from - REACH), to: Math.min(line.tokens.length, to + REACH) };
}

export function whole(line: Line): Stretch {
  return { line, from: 0, to: Math.min(line.tokens.length, REACH * 2) };
}

export function tokensOf({ line, from, to }: Stretch): Token[] {
  return line.tokens.slice(from, to);
}

export function textIn({ line, from, to }: Stretch): string {
  return textOf(line.tokens, from, to);
}

/**
 * The words that go with one figure of a sentence. `tight` stops at the nearest break on each side.
 * `wide` also takes in the parts that have no figure of their own, as in "Leeds and Bristol had 240".
 */
export function segmentsOf(line: Line, position: number): Scope {
  const figure = line.figures[position] as Figure;
  const limits = around(line, figure);
  const before = breaksBeside(line, position, -1, limits.from - 1);
  const after = breaksBeside(line, position, 1, limits.to);
  // In "46 versus 27" the owners are named elsewhere, in the same order.
  const isPaired = (at: number) =>
    /^(?:vs|versus|against|and|to|compared)$/.test(lowerAt(line.tokens, line.figures[at]?.to ?? -1)) &&
    (line.figures[at + 1]?.from ?? Number.POSITIVE_INFINITY) <= (line.figures[at] as Figure).to + 2 &&
    line.figures[at + 1]?.kind === figure.kind &&
    line.tokens[(line.figures[at + 1] as Figure).to]?.kind !== "word";
  const inOrder =
    isPaired(position) ||
    (position > 0 && isPaired(position - 1)) ||
    hasWord(line.tokens, IN_ORDER, limits.from, limits.to);
  return {
    tight: { line, from: before.tight + 1, to: after.tight },
    wide: inOrder ? limits : { line, from: before.wide + 1, to: after.wide },
  };
}

/** Where a figure's words stop on one side. */
function breaksBeside(line: Line, position: number, direction: 1 | -1, limit: number): Record<keyof Scope, number> {
  const figure = line.figures[position] as Figure;
  const peer = neighbour(line, position, direction);
  let found: Record<keyof Scope, number> | undefined;
  for (let at = direction > 0 ? figure.to : figure.from - 1; at !== limit; at += direction) {
    if (peer && found && at >= peer.from && at < peer.to) return found;
    const word = lowerAt(line.tokens, at);
    // A bracket straight before a figure, as in "Leeds (240)", joins it to its name.
    if (word === "(" && at === figure.from - 1) continue;
    const isHard = HARD_BREAKS.has(word) || (word === "and" && lowerAt(line.tokens, at - 1) === "," && !!peer);
    if (!isHard && !SOFT_BREAKS.has(word)) continue;
    found = { tight: found?.tight ?? at, wide: at };
    if (isHard) return found;
  }
  return { tight: found?.tight ?? limit, wide: limit };
}

function neighbour({ figures }: Line, position: number, direction: number): Figure | undefined {
  for (let step = 1; step <= 4 && position + step * direction >= 0; step++) {
    const other = figures[position + step * direction];
    if (other?.kind === figures[position]?.kind && !isLabelOrYear(other)) return other;
  }
  return undefined;
}

/** The stems of the words in some stretches, and the terms of their dates. */
export function stemsIn(...stretches: readonly Stretch[]): Set<string> {
  const found = new Set<string>();
  for (const { line, from, to } of stretches) {
    line.stems ??= stemsOf(line);
    for (let at = Math.max(0, from); at < to; at++) for (const term of line.stems[at] ?? []) found.add(term);
  }
  return found;
}

/** Those of `stemsIn` that can name a thing or a field. */
export function contentIn(...stretches: readonly Stretch[]): Set<string> {
  const found = stemsIn(...stretches);
  for (const term of found) if (FUNCTION_WORDS.has(term) || /^[%$€£]$/.test(term)) found.delete(term);
  return found;
}

/** A function word is its own stem, so that it can still be told for one. */
export function stemOfWord(word: string): string {
  return FUNCTION_WORDS.has(word) || /\d/.test(word) ? word : stem(word);
}

function stemsOf(line: Line): (readonly string[])[] {
  const stems = line.tokens.map(({ kind, lower }) => {
    if (kind === "punct") return [];
    return /^[a-z]+$|^'s$/.test(lower) ? [stemOfWord(lower)] : wordsOf(lower).map(stemOfWord);
  });
  for (const figure of line.figures) if (figure.kind === "date") stems[figure.from]?.push(dateTerm(figure));
  return stems;
}

const MAX_LABEL_WORDS = 5;

/** The label just before a figure, as in "Economy price: $121", "Economy – $121", "Economy ($121)" and "wait=12". */
export function labelBefore(line: Line, figure: Pick<Figure, "from">): Stretch | undefined {
  const { tokens } = line;
  // The label of "Price: 120 - 180" is that of both ends.
  const opening = line.figures.find(
    (other) => other.to === figure.from - 1 && /^(?:[-–]|to)$/.test(lowerAt(tokens, other.to)),
  );
  const to = (opening ?? figure).from - 1;
  if (!/^[-–—:=(]$/.test(lowerAt(tokens, to))) return undefined;
  let from = to;
  const isLabelPart = (at: number) => tokens[at]?.kind !== "number" && !/^[,;:|=]$/.test(lowerAt(tokens, at));
  while (from > Math.max(0, to - MAX_LABEL_WORDS) && isLabelPart(from - 1)) from--;
  return { line, from, to };
}

const EXCLUDES_NEXT = wordSet(
  "including includes incl excluding excl after before with without plus minus of on for per",
);

/** The words that can say which field a figure is: what it counts, or else those before it and just after. */
export function namingStretches(line: Line, position: number, tight: Stretch): Stretch[] {
  const figure = line.figures[position] as Figure;
  const counted = figure.kind === "quantity" && !figure.unit ? figure.nouns.length : 0;
  if (counted > 0) return [{ line, from: figure.to, to: figure.to + counted }];
  if (EXCLUDES_NEXT.has(lowerAt(line.tokens, tight.from - 1))) return [];
  // The words up to an earlier figure, and the one after it, are that figure's.
  const earlier = line.figures[position - 1];
  const from = earlier?.kind === figure.kind && earlier.to > tight.from ? earlier.to + 1 : tight.from;
  let to = from;
  while (to < figure.from && !(EXCLUDES_NEXT.has(lowerAt(line.tokens, to)) && to < figure.from - 1)) to++;
  const after = lowerAt(line.tokens, figure.to) === "in" ? figure.to + 1 : figure.to;
  return [
    { line, from, to },
    { line, from: after, to: Math.min(tight.to, after + 1) },
    // "With a rating of 4.5" names its field last.
    ...(lowerAt(line.tokens, to) === "with" && lowerAt(line.tokens, figure.from - 1) === "of"
      ? [{ line, from: to + 1, to: figure.from - 1 }]
      : []),
  ];
}
