import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { rootCause, SetupError } from "../errors";
import { type ControlledDocument, parseDocument } from "./parse";
import { keyOf } from "./revisions";

const MARKDOWN = /\.(md|markdown)$/i;
const MAX_FILE_BYTES = 512 * 1024;

/** Reads Markdown files, and folders of them. It reports every bad file at once, and then returns none. */
export async function readDocuments(paths: string[]): Promise<ControlledDocument[]> {
  const files = new Map((await Promise.all(paths.map(filesAt))).flat());
  const read = new Map<string, ControlledDocument>();
  const faults: string[] = [];
  for (const [file, sourceFile] of files) {
    try {
      if ((await stat(file)).size > MAX_FILE_BYTES) throw new Error("it is over 512 KB: split it");
      const document = parseDocument(await readFile(file), sourceFile);
      const identity = `${document.docNumber} revision ${document.revision}`;
      const key = `${keyOf(document.docNumber)} ${document.revision.toUpperCase()}`;
      if (read.has(key)) throw new Error(`${read.get(key)?.sourceFile} is also ${identity}`);
      read.set(key, document);
    } catch (error) {
      faults.push(`  ${file}: ${rootCause(error)}`);
    }
  }
  if (faults.length > 0) throw new SetupError(["Nothing was ingested. Mend these files first:", ...faults].join("\n"));
  return [...read.values()];
}

/** Each file's path, with the name that citations give it. */
async function filesAt(path: string): Promise<[string, string][]> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new SetupError(`There is no file or folder at ${path}.`);
  if (!found.isDirectory()) return [[path, basename(path)]];
  const names = (await readdir(path, { recursive: true })).map((name) => name.replaceAll(sep, "/"));
  const wanted = names.filter((name) => MARKDOWN.test(name) && !/(^|\/)(\.|node_modules\/|readme\.md$)/i.test(name));
  if (wanted.length === 0) throw new SetupError(`${path} holds no Markdown (.md) documents.`);
  return wanted.sort().map((name) => [join(path, name), name]);
}
