import { type Block, type Reading, type Token, wordSet } from "@claimgate/text";
import type { Figure, Line } from "../figures/figure";
import { hasWord, lowerAt } from "../figures/tokens";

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
const MAX_BLOCKS_BACK = 24;

const SOFT_BREAKS = wordSet(
  ", / | · • and or ( ) — than vs versus compared against from behind ahead after before unlike",
);
const IN_ORDER = wordSet("respectively");
const HARD_BREAKS = wordSet("; but while whereas whilst though although");

export function around(line: Line, { from, to }: Figure): Stretch {
  return { line, from: Math.max(0, from - REACH), to: Math.min(line.tokens.length, to + REACH) };
}

export function whole(line: Line): Stretch {
  return { line, from: 0, to: Math.min(line.tokens.length, REACH * 2) };
}

export function tokensOf({ line, from, to }: Stretch): Token[] {
  return line.tokens.slice(from, to);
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
    const isLabel = other?.kind === "quantity" && (other.form === "label" || other.form === "year");
    if (other?.kind === figures[position]?.kind && !isLabel) return other;
  }
  return undefined;
}

/** How the lines of a text stand to each other in lists and tables. */
export class Layout {
  readonly lines: readonly Line[];
  private readonly blocks: readonly Block[];
  private readonly indexes = new Map<Block, number>();
  private readonly linesByBlock: Line[][] = [];
  private readonly parentsByBlock = new Map<Block, Line[]>();
  private readonly headers = new Map<string, Line>();

  constructor({ blocks }: Reading, lines: readonly Line[]) {
    this.lines = lines;
    this.blocks = blocks;
    for (const [index, block] of blocks.entries()) this.indexes.set(block, index);
    for (const line of lines) {
      const { block } = line.sentence;
      const index = this.indexOf(line);
      this.linesByBlock[index] ??= [];
      this.linesByBlock[index].push(line);
      if (block.cell?.header) this.headers.set(`${block.cell.table} ${block.cell.column}`, line);
    }
  }

  private indexOf({ sentence }: Line): number {
    return this.indexes.get(sentence.block) as number;
  }

  /** The heading of a table cell's column. */
  header({ sentence: { block } }: Line): Line | undefined {
    return block.cell && !block.cell.header ? this.headers.get(`${block.cell.table} ${block.cell.column}`) : undefined;
  }

  /** The lines that a list item hangs from, nearest first, or the cells before a table cell in its row. */
  parents(line: Line): Line[] {
    const { block } = line.sentence;
    const known = this.parentsByBlock.get(block);
    if (known) return known;
    const parents: Line[] = [];
    this.parentsByBlock.set(block, parents);
    let rank = rankOf(block);
    for (let index = this.indexOf(line) - 1, left = MAX_BLOCKS_BACK; index >= 0 && left > 0; index--, left--) {
      const other = this.blocks[index] as Block;
      if (block.cell) {
        if (other.cell?.row !== block.cell.row) break;
      } else if (rankOf(other) < rank) rank = rankOf(other);
      else continue;
      parents.push(this.linesByBlock[index]?.at(-1) as Line);
    }
    return parents;
  }

  /** What says what a line is about: the line that it hangs from, or a table cell's heading and row. */
  titles(line: Line): Line[] {
    const header = this.header(line);
    return header ? [header, ...this.parents(line)] : this.parents(line).slice(0, 1);
  }

  /** The lines on one side of a line in the same table row or the same run of list items, nearest first. */
  run(line: Line, direction: number): Line[] {
    const { block } = line.sentence;
    const own = this.indexOf(line);
    const found: Line[] = [];
    for (let step = 1; step <= 10; step++) {
      const other = this.blocks[own + step * direction];
      if (other?.kind !== block.kind || rankOf(other) !== rankOf(block) || other.cell?.row !== block.cell?.row) break;
      found.push(this.linesByBlock[own + step * direction]?.[0] as Line);
    }
    return found;
  }

  siblings(line: Line): Line[] {
    return (this.linesByBlock[this.indexOf(line)] ?? []).slice(0, 8).concat(this.run(line, -1), this.run(line, 1));
  }

  /** The number of list items or table rows that follow a line. */
  itemsAfter(line: Line): number {
    const start = this.indexOf(line) + 1;
    const first = this.blocks[start];
    let count = 0;
    for (let index = start; first && index < start + 400; index++) {
      const block = this.blocks[index];
      if (first.cell && block?.cell?.table === first.cell.table) count = block.cell.row;
      else if (block?.kind === "item" && block.depth === first.depth && block.marker?.ordered === first.marker?.ordered)
        count++;
      else if (!block || (block.depth <= first.depth && block.kind !== "item")) break;
    }
    return count;
  }
}

/** Lower for a block that can be the parent of another. */
function rankOf({ kind, depth, marker }: Block): number {
  if (kind === "heading") return depth - 10;
  return depth * 3 + (kind === "item" ? (marker?.ordered ? 1 : 2) : 0);
}
