import { heldIn, tally } from "@claimgate/text/internal";
import type { Node, Summary } from "./node";
import { isContainer } from "./values";

/** A word that picks out more pieces than this is followed to the first of them only. */
const MAX_HITS = 200;
const MAX_UNLIKE = 5000;
const MAX_TALLIED = 1000;
const PIECE_LENGTH = 2000;

/** The pieces of a result too large to index whole. Each waits until a text uses one of its words or numbers. */
export class Shelf {
  readonly #pieces: (Node | undefined)[];
  readonly #text: string;
  readonly #ends: number[] = [];

  constructor(pieces: readonly Node[]) {
    const texts = pieces.map((piece) => `${searchable(textOf(piece))}\n`);
    this.#pieces = [...pieces];
    this.#text = texts.join("");
    for (const { length } of texts) this.#ends.push((this.#ends.at(-1) ?? 0) + length);
  }

  /** Takes out the pieces that have a word. */
  take(word: string): Node[] {
    const taken: Node[] = [];
    const isPart = (at: number) => (/\d/.test(word) ? /\d/ : /[a-z]/).test(this.#text.charAt(at));
    let [at, index] = [this.#text.indexOf(word), 0];
    for (let hits = 0; at >= 0 && hits < MAX_HITS; at = this.#text.indexOf(word, at + 1)) {
      if (isPart(at - 1) || isPart(at + word.length)) continue;
      while ((this.#ends[index] as number) <= at) index++;
      const piece = this.#pieces[index];
      if (piece) taken.push(piece);
      this.#pieces[index] = undefined;
      hits++;
    }
    return taken;
  }
}

export function searchable(text: string): string {
  return text.toLowerCase().replace(/(?<=\d),(?=\d{3})/g, "");
}

function textOf({ key, raw }: Node): string {
  const values = isContainer(raw) ? Object.values(raw) : [raw];
  return `${typeof key === "string" ? key : ""} ${values.map(flat).join(" ")}`;
}

function flat(value: unknown): string {
  return isContainer(value)
    ? Object.values(value)
        .filter((item) => typeof item !== "object")
        .join(" ")
    : String(value);
}

/** The first pieces, the last one, and each that has a word which none before it has: every status, and every kind of log line. */
export function sampleOf(pieces: readonly Node[], first: number): Node[] {
  if (pieces.length <= first) return [...pieces];
  const seen = new Set<string>();
  let left = Math.min(MAX_UNLIKE, first);
  return pieces.filter((piece, index) => {
    const before = seen.size;
    for (const word of left > 0 ? (textOf(piece).match(/\b[A-Za-z]{3,20}\b/g) ?? []) : []) seen.add(word);
    return index < first || index === pieces.length - 1 || (seen.size > before && left-- > 0);
  });
}

/** A long text in pieces that end with a line or a sentence where they can. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; ) {
    const window = text.slice(at, at + PIECE_LENGTH);
    const ends = ["\n", ". ", " "].map((mark) => window.lastIndexOf(mark) + 1);
    const length =
      window.length < PIECE_LENGTH ? window.length : (ends.find((end) => end > PIECE_LENGTH / 4) ?? PIECE_LENGTH);
    pieces.push(window.slice(0, length));
    at += length;
  }
  return pieces;
}

export function summaryOf(rows: readonly Node[]): Summary {
  const { columns, tallies }: Summary = { columns: new Map(), tallies: new Map() };
  const cellOf = (node: Node, key: string) =>
    Number(key === "" ? node.raw : (node.raw as Record<string, unknown>)[key]);
  for (const row of rows) {
    for (const [key, cell] of typeof row.raw === "object" ? Object.entries(row.raw ?? {}) : [["", row.raw] as const]) {
      const value = typeof cell === "number" || (typeof cell === "string" && cell !== "") ? Number(cell) : Number.NaN;
      if (Number.isFinite(value)) {
        const column = heldIn(columns, key, () => ({ sum: 0, count: 0, ends: [row, row] as [Node, Node] }));
        column.sum += value;
        column.count++;
        if (value < cellOf(column.ends[0], key)) column.ends[0] = row;
        if (value > cellOf(column.ends[1], key)) column.ends[1] = row;
      } else if (typeof cell === "string" && !/\d/.test(cell) && (tallies.size < MAX_TALLIED || tallies.has(cell)))
        tally(tallies, cell);
    }
  }
  return { columns, tallies };
}
