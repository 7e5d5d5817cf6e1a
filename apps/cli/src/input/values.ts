import { tryParse } from "../json";
import { createLocator, type Locator, type Position, positionsIn } from "./locate";
import type { Piece } from "./piece";
import { nextValue, valueEnd } from "./scan";
import { syntaxFault } from "./syntax";

/** A top-level JSON value, or the reason why the text there is not one. */
type Parsed =
  { origin: Position; value: unknown; locate: Locator } | { origin: Position; fault: Position; error: string };

/** Reads the values of a piece. A broken one is reported once, and costs none of its neighbours. */
export function parsePiece({ text, line, row }: Piece): Parsed[] {
  const origin = { line, column: 1 };
  if (row && "error" in row) return [{ origin, fault: origin, error: row.error }];
  if (row) return [{ origin, value: row.cells, locate: () => ({ start: origin, end: origin }) }];
  const value = tryParse(text);
  if (value !== undefined) return [{ origin, value, locate: createLocator(text, origin) }];
  const positionAt = positionsIn(text, origin);
  return blocksOf(text).flatMap(({ start, block }) => [...parseBlock(block, (offset) => positionAt(start + offset))]);
}

/** Cuts before each line that is no more indented than the first and closes nothing. */
function blocksOf(text: string): { start: number; block: string }[] {
  const indent = text.search(/\S/);
  const starts = [...text.matchAll(/(?<=^|\n)[^\S\n]*[^\s\]},]/g)]
    .filter((match) => match.index > 0 && match[0].length - 1 <= indent)
    .map((match) => match.index);
  return [0, ...starts].map((start, index) => ({ start, block: text.slice(start, starts[index]).trimEnd() }));
}

/** Reads objects and arrays that follow one another, up to the first fault. */
function* parseBlock(block: string, positionAt: (offset: number) => Position): Generator<Parsed> {
  for (let at = block.search(/\S/); at < block.length; ) {
    const end = "{[".includes(block.charAt(at)) ? valueEnd(block, at) : block.length;
    const json = block.slice(at, end);
    const value = tryParse(json);
    if (value !== undefined) {
      yield { origin: positionAt(at), value, locate: createLocator(json, positionAt(at)) };
      at = nextValue(block, end);
      continue;
    }
    const { offset, reason } = syntaxFault(json);
    yield { origin: positionAt(at), fault: positionAt(at + offset), error: `Not valid JSON: ${reason}.` };
    // What follows on a line of its own can still be read; the rest of this line cannot be trusted.
    const lineEnd = block.indexOf("\n", end);
    if (lineEnd < 0 || json.includes("\n")) return;
    at = nextValue(block, lineEnd);
  }
}
