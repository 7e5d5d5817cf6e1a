import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { type ParseError, parse, stripComments } from "jsonc-parser";
import { messageOf, UsageError } from "../command";
import { positionsIn } from "../input/locate";
import { readText } from "../input/source";
import { syntaxFault } from "../input/syntax";

/** The file's value, unchecked. */
export async function readConfig(file: string): Promise<unknown> {
  if (!existsSync(file)) throw new UsageError(`${file}: no such configuration file.`);
  return /\.[cm]?[jt]s$/.test(file) ? readModule(file) : readJson(file);
}

/** As in a tsconfig.json, comments and trailing commas are allowed. */
async function readJson(file: string): Promise<unknown> {
  const text = await readText(file, { stdin: Readable.from([]) });
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  if (!errors[0]) return value;
  const { line, column } = positionsIn(text)(errors[0].offset);
  const { reason } = syntaxFault(stripComments(text, " "));
  throw new UsageError(`${file}:${line}:${column}: Not valid JSON: ${reason}.`);
}

async function readModule(file: string): Promise<unknown> {
  const { default: config } = await importModule(pathToFileURL(resolve(file)).href).catch((error) => {
    throw new UsageError(`${file} could not be loaded: ${messageOf(error)}`);
  });
  if (config === undefined) throw new UsageError(`${file} has no default export. Add: export default defineConfig({})`);
  return config;
}

async function importModule(url: string): Promise<{ default?: unknown }> {
  if (!url.endsWith("ts")) return import(url);
  // Node 20 cannot import TypeScript.
  const { createJiti } = await import("jiti");
  return createJiti(url, { interopDefault: false, fsCache: false }).import(url);
}
