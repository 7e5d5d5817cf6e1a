import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import type { Io } from "../command";
import { FileError } from "../input/source";
import { write } from "../terminal";

export interface Destination {
  isTTY?: boolean;
  columns?: number;
  write(text: string): Promise<void>;
  close(): Promise<void>;
}

/** Standard output, or a file in a folder that is made if need be. */
export async function openDestination(file: string | undefined, { stdout }: Io): Promise<Destination> {
  if (file === undefined) {
    return {
      isTTY: stdout.isTTY,
      columns: stdout.columns,
      write: (text) => write(stdout, text),
      close: async () => {},
    };
  }
  const fail = (error: unknown) => Promise.reject(new FileError(file, error));
  await mkdir(dirname(file), { recursive: true }).catch(fail);
  const handle = await open(file, "w").catch(fail);
  return { write: (text) => handle.appendFile(text).catch(fail), close: () => handle.close() };
}
