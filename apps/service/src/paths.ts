import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A path inside the service's folder. This file and the bundle in dist/ both lie one level below it. */
export function servicePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

/** A path as the user meant it: npm runs a script in the package folder, not where the command was typed. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}
