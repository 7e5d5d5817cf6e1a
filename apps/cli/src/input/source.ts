import { createReadStream, lstatSync } from "node:fs";
import { type Io, messageOf, UsageError } from "../command";
import { decode } from "./decode";
import { BAD_BYTE } from "./limits";

export const STDIN = "-";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder.",
  ENOTDIR: "no such file or folder.",
  EISDIR: "is a folder, not a file.",
  ELOOP: "is a link that leads back to itself.",
  EACCES: "permission denied.",
  Z_BUF_ERROR: "the gzip data is cut short.",
  Z_DATA_ERROR: "the gzip data is damaged.",
};

/** What a source is called in reports and ids. */
export function nameOf(file: string): string {
  return file === STDIN ? "stdin" : file;
}

/** A file that could not be read or written. */
export class FileError extends UsageError {
  readonly reason: string;

  constructor(file: string, cause: unknown) {
    const code = cause instanceof Error && "code" in cause ? String(cause.code) : "";
    const isDeadLink = code === "ENOENT" && lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    const reason = isDeadLink ? "is a link to something that does not exist." : (CAUSES[code] ?? messageOf(cause));
    super(`${nameOf(file)}: ${reason}`);
    this.reason = reason;
  }
}

/** Streams a file, or standard input for `-`, as runs of whole lines. `onBytes` hears of each read. */
export async function* textChunks(
  file: string,
  io: Pick<Io, "stdin">,
  onBytes?: (count: number) => void,
): AsyncGenerator<string> {
  async function* bytes(): AsyncGenerator<Buffer> {
    for await (const chunk of file === STDIN ? io.stdin : createReadStream(file)) {
      onBytes?.(chunk.length);
      yield chunk;
    }
  }
  try {
    yield* decode(bytes());
  } catch (error) {
    throw new FileError(file, error);
  }
}

/** Reads the whole of a file, or of standard input for `-`. */
export async function readText(file: string, io: Pick<Io, "stdin">): Promise<string> {
  let text = "";
  for await (const chunk of textChunks(file, io)) text += chunk;
  const damage = text.indexOf(BAD_BYTE);
  if (damage < 0) return text;
  const line = text.slice(0, damage).split("\n").length;
  throw new UsageError(`${nameOf(file)}:${line}: is not UTF-8 text. Save the file as UTF-8.`);
}
