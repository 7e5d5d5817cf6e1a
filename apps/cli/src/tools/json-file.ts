import type { Path, Span } from "@claimgate/verdict";
import { type Io, UsageError } from "../command";
import { createLocator, type Position, positionsIn } from "../input/locate";
import { nameOf, readText } from "../input/source";
import { syntaxFault } from "../input/syntax";

/** A file that holds one JSON value. */
export interface JsonFile {
  name: string;
  value: unknown;
  positionOf(path: Path, span?: Span): Position;
  /** The error to show for a part of the value. */
  errorAt(path: Path, problem: string): UsageError;
}

export async function readJsonFile(file: string, io: Io): Promise<JsonFile> {
  const name = nameOf(file);
  const text = await readText(file, io);
  if (text.trim() === "") throw new UsageError(`${name}: is empty.`);
  const errorOn = ({ line, column }: Position, problem: string) =>
    new UsageError(`${name}:${line}:${column}: ${problem}`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const { offset, reason } = syntaxFault(text);
    throw errorOn(positionsIn(text)(offset), `is not one JSON value: ${reason}.`);
  }
  const locate = createLocator(text);
  const positionOf = (path: Path, span?: Span) => locate(path, span).start;
  return { name, value, positionOf, errorAt: (path, problem) => errorOn(positionOf(path), problem) };
}
