import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { Option } from "commander";
import { UsageError } from "../command";
import type { Config } from "./options";

export interface LoadedConfig {
  file?: string;
  values: Config;
}

const NAMES = ["json", "ts", "mts", "js", "mjs", "cjs"].map((extension) => `claimgate.config.${extension}`);

export function configOption(): Option {
  return new Option(
    "-c, --config <file>",
    "the configuration (default: the nearest claimgate.config.json, .ts or .mjs)",
  );
}

/** Reads and checks the named file, or else the nearest one in this folder or above it. */
export async function loadConfig(named: string | undefined): Promise<LoadedConfig> {
  const file = named ?? findConfig(process.cwd());
  if (file === undefined) return { values: {} };
  const [{ readConfig }, { validateConfig }] = await Promise.all([import("./read"), import("./validate")]);
  const values = await validateConfig(await readConfig(file), file);
  const baseline = values.baseline && relative(".", resolve(dirname(file), values.baseline));
  return { file, values: baseline ? { ...values, baseline } : values };
}

function findConfig(folder: string): string | undefined {
  const found = NAMES.map((name) => relative(".", join(folder, name))).filter((file) => existsSync(file));
  if (found.length > 1) throw new UsageError(`Found both ${found.join(" and ")}. Keep one, or choose with --config.`);
  // A module is code, so the search does not leave the repository.
  const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
  return found[0] ?? (isTop ? undefined : findConfig(dirname(folder)));
}
