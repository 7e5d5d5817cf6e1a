import { constants, rmSync } from "node:fs";
import { access, mkdir, open, readlink, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { FileError } from "../input/source";

/** A file that is being written. What is there already stays until `commit`. */
export interface DraftFile {
  write(text: string): Promise<void>;
  commit(): Promise<void>;
  /** Throws away whatever was not committed. */
  close(): Promise<void>;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes beside the file, in a folder that is made if need be. A device or a pipe is written to directly. */
export async function openDraft(file: string): Promise<DraftFile> {
  const fail = (error: unknown) => Promise.reject(new FileError(file, error));
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) {
    const handle = await open(file, "w").catch(fail);
    return {
      write: (text) => handle.appendFile(text).catch(fail),
      commit: async () => {},
      close: () => handle.close(),
    };
  }
  // A rename would replace a read-only file.
  if (existing) await access(file, constants.W_OK).catch(fail);
  const target = await realPathOf(file).catch(fail);
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.tmp`);
  await mkdir(dirname(target), { recursive: true }).catch(fail);
  const handle = await open(draft, "w", existing?.mode).catch(fail);

  const discard = () => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", discard);
    rmSync(draft, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  process.on("exit", discard);
  return {
    write: (text) => handle.appendFile(text).catch(fail),
    async commit() {
      await handle.close().catch(fail);
      await rename(draft, target).catch(fail);
    },
    close: () => handle.close().finally(discard),
  };
}

/** Where a path leads through any links, also when the file is yet to be made. */
export async function realPathOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || dirname(path) === path) throw error;
    const folder = await realPathOf(dirname(path));
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? join(folder, basename(path)) : realPathOf(resolve(folder, link));
  }
}
