import type { Line } from "../figures/figure";
import { heldIn } from "../maps";
import type { Block, Reading } from "../reading";
import { endsInColon, lowerAt, preceding, textOf } from "../tokens";
import type { Holder } from "../wrapping";
import { programsIn, speaksOfCode } from "./code";
import { stanceUnder } from "./lead-ins";
import { Nesting } from "./nesting";
import type { Stance } from "./stance";
import { type Statement, statementAt, statementsOf } from "./statements";

const MAX_BLOCKS_BACK = 60;
const MAX_RUN = 10;
const MAX_LABEL = 6;
const MAX_LEVELS = 3;
const MAX_LISTED = 400;
const MAX_INLINE = 60;

/** A text as lines and statements, and how those stand to each other under headings, in lists and in tables. */
export class Outline {
  readonly reading: Reading;
  readonly lines: readonly Line[];
  readonly #indexes = new Map<Block, number>();
  readonly #linesByBlock: Line[][] = [];
  readonly #headers = new Map<string, Line>();
  /** The index of the first block of each table. */
  readonly #tables = new Map<number, number>();
  readonly #parents = new Map<Block, Line[]>();
  readonly #statements = new Map<Line, Statement[]>();
  readonly #nesting: Nesting;
  #programs: Set<Block> | undefined;
  #isAboutCode: boolean | undefined;

  constructor(reading: Reading, lines: readonly Line[], holders: readonly Holder[] = []) {
    this.reading = reading;
    this.#nesting = new Nesting(reading.blocks, holders);
    this.lines = lines;
    for (const [index, block] of reading.blocks.entries()) this.#indexes.set(block, index);
    for (const line of lines) {
      const { cell } = line.sentence.block;
      const index = this.#indexOf(line);
      this.#linesByBlock[index] ??= [];
      this.#linesByBlock[index].push(line);
      if (cell && !this.#tables.has(cell.table)) this.#tables.set(cell.table, index);
      if (cell?.header) this.#headers.set(`${cell.table} ${cell.column}`, line);
    }
  }

  #indexOf(line: Line): number {
    return this.#indexes.get(line.sentence.block) as number;
  }

  linesOf(block: Block): readonly Line[] {
    return this.#linesByBlock[this.#indexes.get(block) ?? -1] ?? [];
  }

  get everyStatement(): Statement[] {
    return this.lines.flatMap((line) => this.statements(line));
  }

  statements(line: Line): Statement[] {
    return heldIn(this.#statements, line, () => (line.isForeign ? [] : statementsOf(line, this.inherited(line))));
  }

  statementAt(line: Line, index: number): Statement | undefined {
    return statementAt(this.statements(line), index);
  }

  /** The stance of all that stands where a line does: in new code, or under a lead-in to examples. */
  inherited(line: Line): Stance | undefined {
    const { block } = line.sentence;
    if (this.isProgram(block)) return "proposed";
    // What a lead-in opens may be a heading or a title, with its own items under it.
    const above = block.cell ? [] : [line, ...this.parents(line)].slice(0, MAX_LEVELS);
    const leads = above.flatMap((each) =>
      [each === line ? [] : each, this.#linesByBlock[this.#indexOf(each) - 1]?.at(-1) ?? []].flat(),
    );
    const opener = this.opener(line);
    return stanceUnder(opener ? [...leads, opener] : leads, block.kind === "item" ? this.leadIn(line) : undefined);
  }

  /** The last full sentence above the run of titles and lists that an item, a cell or a labelled field is in. */
  opener(line: Line): Line | undefined {
    if (!/item|cell/.test(line.sentence.block.kind) && labelOf(line) === undefined) return undefined;
    const own = this.#indexOf(line);
    for (let index = own - 1; index >= Math.max(0, own - MAX_BLOCKS_BACK); index--) {
      if (!this.#nesting.areTogether(own, index)) break;
      const last = this.#linesByBlock[index]?.at(-1);
      const isSentence =
        last &&
        (last.tokens.length > MAX_LABEL || lowerAt(last.tokens, 0) === "here") &&
        /^[.:!?]$/.test(last.tokens.at(-1)?.text ?? "");
      if (isSentence && last.sentence.block.kind === "paragraph") return last;
    }
    return undefined;
  }

  /** Whether a block is a line of a fenced program. */
  isProgram(block: Block): boolean {
    if (block.kind !== "code") return false;
    this.#programs ??= programsIn(this.reading);
    return this.#programs.has(block);
  }

  /** Whether the text discusses a program, so that its bare numbers and negatives are mostly about that. */
  get isAboutCode(): boolean {
    this.#isAboutCode ??= this.lines.some(({ sentence: { block }, tokens }) =>
      block.kind === "code" ? this.isProgram(block) : speaksOfCode(tokens),
    );
    return this.#isAboutCode;
  }

  /** The heading of a table cell's column. */
  header({ sentence: { block } }: Line): Line | undefined {
    const { cell } = block;
    return cell && !cell.header ? this.#headers.get(`${cell.table} ${cell.column}`) : undefined;
  }

  /** The lines that a block hangs from, nearest first: items, lead-ins and headings, or the cells before it in its row. */
  parents(line: Line): Line[] {
    const { block } = line.sentence;
    const known = this.#parents.get(block);
    if (known) return known;
    const parents: Line[] = [];
    this.#parents.set(block, parents);
    const own = this.#indexOf(line);
    let rank = this.#rankOf(own);
    for (let index = own - 1; index >= Math.max(0, own - MAX_BLOCKS_BACK); index--) {
      if (this.#nesting.isField(own) || !this.#nesting.areTogether(own, index)) break;
      if (block.cell) {
        if (this.reading.blocks[index]?.cell?.row !== block.cell.row) break;
      } else if (this.#rankOf(index) < rank) rank = this.#rankOf(index);
      else continue;
      parents.push(this.#linesByBlock[index]?.at(-1) as Line);
    }
    if (!block.cell) parents.push(...this.#firstLines(this.#nesting.keysOver(own)));
    return parents;
  }

  #firstLines(indexes: readonly number[]): Line[] {
    return indexes.flatMap((index) => this.#linesByBlock[index]?.[0] ?? []);
  }

  /** Lower for a block that can be the parent of another. */
  #rankOf(index: number): number {
    const { kind, depth, marker, blockquote } = this.reading.blocks[index] as Block;
    if (kind === "heading") return depth - 10;
    if (kind === "item") return depth * 3 + (marker?.ordered ? 1 : 2);
    return depth * 3 + (kind === "code" || blockquote ? 2 : this.#isUnderTitle(index) ? 0.5 : 0);
  }

  /** With no list marks, the lines straight below "Ash Court:" are still its own. */
  #isUnderTitle(index: number): boolean {
    const { blocks, source } = this.reading;
    for (let at = index; at > index - MAX_RUN; at--) {
      const [above, block] = [blocks[at - 1], blocks[at]];
      if (block?.kind !== "paragraph") return false;
      if (endsInColon(block.tokens)) return at < index;
      if (!above || /\n[ \t\r]*\n|<p|br\W+br/.test(source.slice(above.end, block.start))) return false;
    }
    return false;
  }

  /** The line that leads into a cell's table, and those that it hangs from. */
  caption({ sentence: { block } }: Line): Line[] {
    const first = block.cell && this.#tables.get(block.cell.table);
    const lead = first ? this.#linesByBlock[first - 1]?.at(-1) : undefined;
    return lead && !lead.sentence.block.cell ? [lead, ...this.parents(lead)] : [];
  }

  /** What says what a line is about: the line that it hangs from, or a table cell's heading and row. */
  titles(line: Line): Line[] {
    const header = this.header(line);
    return header ? [header, ...this.parents(line)] : this.parents(line).slice(0, 1);
  }

  /** The heading, or the line that ends in a colon or is a mere title, that leads into a list or straight into a paragraph. */
  leadIn(line: Line): Line | undefined {
    const leads = ({ tokens, sentence: { block } }: Line) =>
      block.kind === "heading" ||
      endsInColon(tokens) ||
      (block.kind === "paragraph" && block.tokens.length <= 4 && tokens.at(-1)?.kind === "word");
    const before = this.#linesByBlock[this.#indexOf(line) - 1]?.at(-1);
    if (line.sentence.block.kind === "item") return this.parents(line).find(leads);
    // A field such as "Weather: sunny" is no title of the next.
    const isTitle = before && leads(before) && !(labelOf(before) && labelOf(line));
    return isTitle && !endsInColon(line.sentence.block.tokens) ? before : undefined;
  }

  /** The sentences before a line in its own block, nearest first. */
  earlier(line: Line): Line[] {
    const lines = this.#linesByBlock[this.#indexOf(line)] ?? [];
    const at = lines.length > MAX_LISTED ? 0 : lines.indexOf(line);
    return preceding(lines, at, 3).reverse();
  }

  /** The last sentence of the paragraph just before a line's own, if that is a paragraph too. */
  previous(line: Line): Line | undefined {
    const index = this.#indexOf(line);
    const areParagraphs = [index - 1, index].every((at) => this.reading.blocks[at]?.kind === "paragraph");
    return areParagraphs && this.#nesting.areTogether(index, index - 1)
      ? this.#linesByBlock[index - 1]?.at(-1)
      : undefined;
  }

  /**
   * The other fields of the record that a line is a field of: the cells of its row, or the lines around it as far as a
   * label that comes again. Those before it are first, and the nearest of them first of all.
   */
  fields(line: Line): Line[] {
    const { block } = line.sentence;
    const own = this.#indexOf(line);
    if (this.#nesting.isField(own)) return this.#firstLines(this.#nesting.fellows(own)).slice(0, MAX_RUN * 2);
    const labels = new Set([labelOf(line)]);
    const found: Line[] = [];
    for (const direction of [-1, 1]) {
      const enough = found.length + MAX_RUN;
      for (let step = 1; step <= MAX_BLOCKS_BACK && found.length < enough; step++) {
        const index = own + step * direction;
        const other = this.#nesting.areTogether(own, index) ? this.#linesByBlock[index]?.[0] : undefined;
        // What hangs from a field is no end of the record.
        if (other && block.kind === "item" && this.#rankOf(index) > this.#rankOf(own)) continue;
        const { kind, cell } = other?.sentence.block ?? {};
        if (!other || kind !== block.kind || this.#rankOf(index) !== this.#rankOf(own) || cell?.row !== block.cell?.row)
          break;
        const label = labelOf(other);
        if (!cell && (labels.has(label) || (label === undefined && kind === "paragraph"))) break;
        if (label !== undefined) labels.add(label);
        found.push(other);
      }
    }
    return found;
  }

  /** The number of list items or table rows that follow a line, or of the names that it lists after a colon past `from`. */
  itemsAfter(line: Line, from: number): number {
    const [, listed = ""] = textOf(line.tokens, from, from + MAX_INLINE).split(": ");
    const { length } = listed.split(/,? and |, /);
    if (length > 1) return length;
    const { blocks } = this.reading;
    // A title may stand between a line and its list.
    const next = this.#indexOf(line) + 1;
    const start = blocks[next]?.kind === "item" || blocks[next]?.cell ? next : next + 1;
    const first = blocks[start];
    let count = 0;
    for (let index = start; first && index < start + MAX_LISTED; index++) {
      const block = blocks[index];
      if (first.cell && block?.cell?.table === first.cell.table) count = block.cell.row;
      else if (block?.kind === "item" && block.depth === first.depth && block.marker?.ordered === first.marker?.ordered)
        count++;
      else if (!block || (block.depth <= first.depth && block.kind !== "item")) break;
    }
    return count;
  }
}

/** The stance in which a line's words from `index` on are brought in, whatever those words are themselves. */
export function stanceBefore(outline: Outline, line: Line, index: number): Stance {
  const tokens = preceding(line.tokens, index, MAX_BLOCKS_BACK);
  const last = statementsOf({ ...line, tokens }, outline.inherited(line)).at(-1);
  return last?.stanceAt(tokens.length - 1) ?? "asserted";
}

/** The words before the colon of a line such as "Total price: $40". */
export function labelOf({ tokens }: Line): string | undefined {
  for (let at = 1; at <= MAX_LABEL && at < tokens.length - 1; at++) {
    if (lowerAt(tokens, at) === ":")
      return tokens
        .slice(0, at)
        .reduce((label, token) => `${label} ${token.lower}`, "")
        .trim();
  }
  return undefined;
}
