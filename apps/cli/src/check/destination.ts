import type { Io } from "../command";
import { write } from "../terminal";
import { type DraftFile, openDraft } from "./draft-file";

export interface Destination extends DraftFile {
  isTTY?: boolean;
  columns?: number;
}

/** Standard output, or a file that is replaced only by a whole report. */
export async function openDestination(file: string | undefined, { stdout }: Io): Promise<Destination> {
  if (file !== undefined) return openDraft(file);
  return {
    isTTY: stdout.isTTY,
    columns: stdout.columns,
    write: (text) => write(stdout, text),
    commit: async () => {},
    close: async () => {},
  };
}
