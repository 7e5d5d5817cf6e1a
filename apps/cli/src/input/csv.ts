import { pipeline, Readable } from "node:stream";
import type { Piece } from "./piece";
import { FileError } from "./source";
import { type ParsedRow, tableReader } from "./table";

const BATCH_SIZE = 2 ** 16;

/** Gives each row as a record whose keys are the names of the columns. */
export async function* splitRows(name: string, start: string, chunks: AsyncIterable<string>): AsyncGenerator<Piece[]> {
  const { parse, CsvError } = await import("csv-parse");
  const { options, pieceOf } = tableReader(start);
  let failure: unknown;
  const parser = parse({
    ...options,
    // A stream that throws loses the rows that it holds.
    skip_records_with_error: true,
    on_skip: (error) => {
      failure ??= error;
      return undefined;
    },
  });
  const rows: AsyncIterable<ParsedRow> = pipeline(Readable.from(chunks), parser, () => {});
  let size = 0;
  const done: Piece[] = [];
  try {
    for await (const row of rows) {
      const piece = pieceOf(row);
      if (piece) done.push(piece);
      size += piece?.text.length ?? 0;
      if (size < BATCH_SIZE && parser.readableLength > 0) continue;
      size = 0;
      if (done.length > 0) yield done.splice(0);
    }
  } catch (error) {
    failure = error;
  }
  if (done.length > 0) yield done;
  if (failure instanceof CsvError) throw new FileError(name, new Error(`is not valid CSV. ${failure.message}.`));
  if (failure) throw failure;
}
