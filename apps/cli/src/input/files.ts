import { lstat } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, join, resolve, sep } from "node:path";
import type { GlobOptions } from "tinyglobby";
import type { Io } from "../command";
import { STDIN, textChunks } from "./source";
import { isTable } from "./table";

export interface Inputs {
  /** In the order given. A path that does not exist is kept, and fails when it is read. */
  files: string[];
  /** The folders and globs that gave no file. */
  unmatched: string[];
  /** The files in folders that hold no records. */
  skipped: string[];
  /** Their size on disk, unless one is a stream. */
  bytes: number | undefined;
}

const SNIFF_LENGTH = 8192;
const JSON_NAME = /\.(json|jsonl|ndjson)(\.gz)?$/i;
const DOCUMENT_NAME = /\.(md|html?|xml|sarif)$/i;
const OUR_OWN_NAME = /^claimgate[.-](config|baseline)\./;

/** Expands folders and globs. They never take in the files of `except`, which the run reads for another purpose. */
export async function findInputs(patterns: readonly string[], except: readonly string[], io: Io): Promise<Inputs> {
  const excluded = new Set(await Promise.all(except.map(identityOf)));
  const found = new Map<string, string>();
  const [unmatched, skipped]: [string[], string[]] = [[], []];
  for (const pattern of patterns) {
    const expansion = await expand(pattern);
    let matched = false;
    for (const file of expansion?.files ?? [pattern]) {
      const identity = await identityOf(file);
      if (expansion && (excluded.has(identity) || OUR_OWN_NAME.test(basename(file)))) continue;
      if (expansion?.isFolder && !(await holdsRecords(file, io))) skipped.push(file);
      else {
        matched = true;
        if (!found.has(identity) || resolve(file) === identity) found.set(identity, file);
      }
    }
    if (!matched) unmatched.push(pattern);
  }
  const files = [...found.values()];
  return { files, unmatched, skipped, bytes: await totalSize(files) };
}

/** The same for a file however many links lead to it. */
function identityOf(file: string): Promise<string> {
  return realpath(file).catch(() => resolve(file));
}

/** The walker drops a link that it cannot follow. With these it lists the link as a file, which fails when it is read. */
const KEEP_DEAD_LINKS = {
  realpath: (path: string, done: (error: null, real: string) => void) =>
    identityOf(path).then((real) => done(null, real)),
  stat: lstat,
} as unknown as GlobOptions["fs"];

function statOf(path: string) {
  return path === STDIN ? undefined : stat(path).catch(() => undefined);
}

async function expand(pattern: string): Promise<{ files: string[]; isFolder: boolean } | undefined> {
  const stats = await statOf(pattern);
  if (stats ? !stats.isDirectory() : !/[*?[{]/.test(pattern)) return undefined;
  const { glob } = await import("tinyglobby");
  const files = stats
    ? (await glob("**", { cwd: pattern, ignore: "**/node_modules", fs: KEEP_DEAD_LINKS })).map((file) =>
        join(pattern, file),
      )
    : await glob(pattern.replaceAll(sep, "/"), { fs: KEEP_DEAD_LINKS });
  return { files: files.sort(), isFolder: stats !== undefined };
}

/** A log may have any name, and may open with a banner, so any early line that starts a JSON value will do. */
async function holdsRecords(file: string, io: Io): Promise<boolean> {
  if (JSON_NAME.test(file) || !(await statOf(file))) return true;
  if (DOCUMENT_NAME.test(file)) return false;
  try {
    let start = "";
    for await (const chunk of textChunks(file, io)) {
      start += chunk;
      if (start.length > SNIFF_LENGTH) break;
    }
    // A folder may hold other tables, so one is taken only if it has JSON in its cells.
    if (isTable(file, start)) return /\{\s*(""|')\w+(""|')\s*:|\{\\?"\w+\\?"\s*:/.test(start);
    return /^(\[\s{0,80}){0,2}\{\s{0,80}"/m.test(start);
  } catch {
    // A log that cannot be read must be reported, not passed over.
    return /\.(log|gz)\b/i.test(basename(file));
  }
}

async function totalSize(files: readonly string[]): Promise<number | undefined> {
  let total = 0;
  for (const file of files) {
    const stats = await statOf(file);
    if (file === STDIN || stats?.isFile() === false) return undefined;
    total += stats?.size ?? 0;
  }
  return total;
}
