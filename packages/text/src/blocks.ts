import { classAt, LETTER, matchEnd, SPACE } from "./characters";
import type { Folded } from "./fold";
import { type Block, spanOf, type Token } from "./reading";
import { Scanner } from "./scanner";
import { wordSet } from "./word-set";

const LINE_BREAK = /\r\n?|\n/g;
/** HTML ends its lines with tags. Those that open an item or a heading stay, as its mark. */
const LINE_BREAK_OR_TAG = /\r\n?|\n|(?<!`)<(?:\/?(?:br|p|div|[uo]l|tr)|\/li|\/h\d) ?\/?>\r?\n?/g;
const BLOCKQUOTE = /(?:> ?){1,8}(?![=\d$])/y;
// Only a lone word after the fence is an info string; anything more is text that a reader may see.
const FENCE = /(?:`{3,20}|~{3,20})[ \t]{0,4}[\w+#-]{0,20}[ \t]{0,20}(?![^\r\n])/y;
const HEADING = /#{1,6}[ \t]|<h\d>/y;
const BULLET =
  /[-*+–—][ \t]{1,4}\[[ xX]\]|[-*+–—](?=[ \t])|[•◦▪▸►‣·●○■□☐☑✓✔]|(?![©®™])\p{Extended_Pictographic}|<li>/uy;
/** The "(415)" of a telephone number is none. */
const NUMBERING =
  /(?!\(\d{2,3}\) \d{3})(?:[*_]|<b>|<strong>)?(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,4})\)|(?:\d{1,3}|[a-hA-H]|[ivx]{1,4})\.)(?=[ \t]{1,8}\S)/y;
const DIVIDER = /[-=_*:| \t]{3,}(?![^\r\n])/y;
const TABLE_DIVIDER = /(?=[ \t:-]{0,200}\|)(?=[ \t:|]{0,200}-)[-:| \t]{3,}(?![^\r\n])/y;
/** The line before is as long as one cut at a margin, and this one opens with no label. */
const AFTER_FULL_LINE = /(?<=^.{56,120}\r?\n)(?![\w ]{0,30}[:=])/my;

/** Divides a text into blocks, a line at a time, and reads their tokens. */
export function readBlocks(folded: Folded): Block[] {
  return new BlockReader(folded).read();
}

class BlockReader {
  readonly #folded: Folded;
  readonly #text: string;
  readonly #scanner: Scanner;
  readonly #blocks: Block[] = [];
  /** The block that a wrapped line would continue. */
  #open: Block | undefined;
  #fenced = false;
  #tables = 0;
  /** Rows so far in the table being read. */
  #rows = 0;

  constructor(folded: Folded) {
    this.#folded = folded;
    this.#text = folded.text;
    this.#scanner = new Scanner(folded);
  }

  read(): Block[] {
    const text = this.#text;
    for (let from = 0; from < text.length; ) {
      // A tag ends neither a line of code nor a row of a table.
      const breaks = this.#fenced || this.#rows > 0 || text[from] === "|" ? LINE_BREAK : LINE_BREAK_OR_TAG;
      breaks.lastIndex = from;
      const to = breaks.exec(text)?.index ?? text.length;
      const next = breaks.lastIndex || to;
      this.#line(from, to, next);
      from = next;
    }
    return this.#blocks;
  }

  #line(from: number, to: number, next: number): void {
    const text = this.#text;
    const open = this.#open;
    const rows = this.#rows;
    this.#open = undefined;
    this.#rows = 0;
    let at = this.#skipSpace(from, to);
    if (at === to) return;
    let depth = at - from;
    const blockquote = !this.#fenced && matchEnd(BLOCKQUOTE, text, at) >= 0;
    if (blockquote) at = this.#skipSpace(BLOCKQUOTE.lastIndex, to);

    if (classAt(text, at) !== LETTER) {
      if (matchEnd(FENCE, text, at) >= 0) {
        this.#fenced = !this.#fenced;
        return;
      }
      if (matchEnd(DIVIDER, text, at) >= 0) {
        this.#rows = rows;
        return;
      }
    }
    if (!this.#fenced && this.#tableRow(at, to, next, rows)) return;

    let kind: Block["kind"] = this.#fenced ? "code" : "paragraph";
    if (!this.#fenced && matchEnd(HEADING, text, at) >= 0) {
      kind = "heading";
      depth = text[at] === "#" ? HEADING.lastIndex - at - 1 : Number(text[at + 2]);
      at = this.#skipSpace(HEADING.lastIndex, to);
    }
    const numberEnd = matchEnd(NUMBERING, text, at);
    const markerEnd = numberEnd >= 0 ? numberEnd : matchEnd(BULLET, text, at);
    let marker: Block["marker"];
    if (markerEnd >= 0) {
      marker = { start: this.#folded.startOf(at), end: this.#folded.endOf(markerEnd), ordered: numberEnd >= 0 };
      if (kind === "paragraph") kind = "item";
      at = markerEnd;
    }

    if (kind === "paragraph" && open?.blockquote === blockquote && continues(open, text.charAt(at))) {
      this.#scanner.scan(at, to, open.tokens, false, matchEnd(AFTER_FULL_LINE, text, from) < 0 ? "\n" : " ");
      open.end = spanOf(open.tokens).end;
      this.#open = open;
      return;
    }
    const block = this.#add(kind, at, to, depth, blockquote, marker, undefined);
    if (kind === "paragraph" || kind === "item") this.#open = block;
  }

  #tableRow(from: number, to: number, next: number, row: number): boolean {
    const text = this.#text;
    const header = row === 0 && classAt(text, next) !== LETTER && matchEnd(TABLE_DIVIDER, text, next) >= 0;
    const opensWithBar = text[from] === "|";
    if (!opensWithBar && !((header || row > 0) && text.slice(from, to).includes("|"))) return false;

    if (row === 0) this.#tables++;
    this.#rows = row + 1;
    let start = opensWithBar ? from + 1 : from;
    for (let at = start, column = 0; at <= to; at++) {
      if (at < to && (text[at] !== "|" || text[at - 1] === "\\")) continue;
      this.#add("cell", start, at, 0, false, undefined, { table: this.#tables - 1, row, column: column++, header });
      start = at + 1;
    }
    return true;
  }

  #add(
    kind: Block["kind"],
    from: number,
    to: number,
    depth: number,
    blockquote: boolean,
    marker: Block["marker"],
    cell: Block["cell"],
  ): Block | undefined {
    const tokens: Token[] = [];
    this.#scanner.scan(from, to, tokens, this.#fenced);
    if (tokens.length === 0) return undefined;
    const { start, end } = spanOf(tokens);
    const block = { kind, tokens, start, end, depth, blockquote, marker, cell };
    this.#blocks.push(block);
    return block;
  }

  #skipSpace(from: number, to: number): number {
    let at = from;
    while (at < to && classAt(this.#text, at) === SPACE) at++;
    return at;
  }
}

const NEEDS_MORE = wordSet("a an the of to for with by from at and or than ,");

/** Chat models end a thought with a bare line break, so a line joins the last only if it reads as wrapped. */
function continues(open: Block, first: string): boolean {
  const last = open.tokens.at(-1)?.text ?? "";
  return NEEDS_MORE.has(last) || (first >= "a" && first <= "z" && last !== ":");
}
