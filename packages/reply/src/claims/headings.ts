import { type Block, definePhrases } from "@claimgate/text";
import { termsIn } from "../terms";

const MAX_HEADING = 12;

/** Finds the words that a block stands under: a cell's row and column headers, or the line that leads into it. */
export class Headings {
  readonly #blocks: readonly Block[];
  #drafts: Set<Block> | undefined;
  #over: Map<Block, (Block | undefined)[]> | undefined;

  constructor(blocks: readonly Block[]) {
    this.#blocks = blocks;
  }

  /** A lead-in counts only for a claim that is `bare` of terms of its own, or a heading for any claim. */
  over(block: Block, bare: boolean): string[] {
    this.#over ??= this.#index();
    const above = this.#over.get(block) ?? [];
    return above.flatMap((each) =>
      each && (bare || block.cell || each.tokens.length <= 4) ? termsIn(each.tokens.slice(0, MAX_HEADING)) : [],
    );
  }

  /** Whether a block quote is wording that the reply offers, and so its own. */
  isDraft(quote: Block): boolean {
    this.#drafts ??= draftsIn(this.#blocks);
    return this.#drafts.has(quote);
  }

  #index(): Map<Block, (Block | undefined)[]> {
    const over = new Map<Block, (Block | undefined)[]>();
    const columns: Block[] = [];
    let row: Block | undefined;
    let leadIn: Block | undefined;
    for (const [index, block] of this.#blocks.entries()) {
      const { cell, kind, tokens } = block;
      if (cell?.header) columns[cell.column] = block;
      else if (cell?.column === 0) row = block;
      else if (cell) over.set(block, [row, columns[cell.column]]);
      else if (
        kind === "heading" ||
        tokens.at(-1)?.text === ":" ||
        (kind === "paragraph" && tokens.length <= 4 && tokens.at(-1)?.kind === "word" && !leadIn)
      )
        leadIn = block;
      else {
        // A paragraph stands under a lead-in only if it comes straight after it.
        if (kind === "item" || this.#blocks[index - 1] === leadIn) over.set(block, [leadIn]);
        if (kind === "paragraph") leadIn = undefined;
      }
    }
    return over;
  }
}

const OFFERS_WORDING = definePhrases([
  "draft/wording/paste",
  "you can/could send/use/drop/forward/share/copy/post/give",
  "here is a/an/the/your *? *? note/reply/message/summary/line/update",
]);

function draftsIn(blocks: readonly Block[]): Set<Block> {
  let offered = false;
  return new Set(
    blocks.filter((block) => {
      if (!block.blockquote) offered = OFFERS_WORDING.find(block.tokens) !== undefined;
      return block.blockquote && offered;
    }),
  );
}
