import { tryParse } from "../json";
import { splitRows } from "./csv";
import { MAX_VALUE_SIZE, TOO_LARGE } from "./limits";
import type { Piece } from "./piece";
import { FileError } from "./source";
import { isTable } from "./table";

/** Cuts a file of JSON or CSV into pieces. */
export async function* splitPieces(name: string, chunks: AsyncIterable<string>): AsyncGenerator<Piece[]> {
  const rest = chunks[Symbol.asyncIterator]();
  try {
    const first = await rest.next();
    if (first.done) return;
    async function* all(): AsyncGenerator<string> {
      yield first.value;
      yield* { [Symbol.asyncIterator]: () => rest };
    }
    yield* isTable(name, first.value) ? splitRows(name, first.value, all()) : splitJson(name, all());
  } finally {
    await rest.return?.();
  }
}

/**
 * Cuts a stream of lines into pieces, looking only at how lines start and end, so that parsing can be left to other
 * threads. Inside a JSON value, a line break always has one of `[{,:` before it or one of `]},:` after it.
 */
async function* splitJson(name: string, chunks: AsyncIterable<string>): AsyncGenerator<Piece[]> {
  let open: (Piece & { indent: number; last: string }) | undefined;
  let lineNumber = 0;
  const done: Piece[] = [];
  const close = () => {
    if (open) done.push({ text: open.text, line: open.line });
    open = undefined;
  };
  try {
    for await (const chunk of chunks) {
      for (const line of linesOf(chunk)) {
        lineNumber++;
        const indent = line.search(/\S/);
        const last = line.trimEnd().at(-1);
        if (open && last && indent <= open.indent && !continues(open.last, line.charAt(indent))) close();
        if (open) {
          open.text += `\n${line}`;
          open.last = last ?? open.last;
        } else if (last) open = { text: line, line: lineNumber, indent, last };
      }
      if (open && open.text.length > MAX_VALUE_SIZE) throw new FileError(name, new Error(TOO_LARGE));
      // The next line of a live log may be long in coming.
      if (open?.line === lineNumber && chunk.length < LIVE_CHUNK_SIZE && isJson(open.text)) close();
      if (done.length > 0) yield done.splice(0);
    }
  } catch (error) {
    // What was read before a file broke off is still checked.
    if (open && open.text.length <= MAX_VALUE_SIZE && isJson(open.text)) yield [{ text: open.text, line: open.line }];
    throw error;
  }
  close();
  if (done.length > 0) yield done;
}

/** Chunks of a file at rest are mostly larger, and would be parsed twice for nothing. */
const LIVE_CHUNK_SIZE = 2 ** 15;

function continues(before: string, after: string): boolean {
  return "[{,:".includes(before) || "]},:".includes(after);
}

function linesOf(chunk: string): string[] {
  return (chunk.endsWith("\n") ? chunk.slice(0, -1) : chunk).split("\n");
}

function isJson(text: string): boolean {
  return tryParse(text) !== undefined;
}
