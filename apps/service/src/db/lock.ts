import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { SetupError } from "../errors";

/**
 * Takes a folder for this process, and returns the function that gives it back. The operating system
 * holds the lock, so it ends with the process, even one that is killed, and is never stale.
 */
export function lockFolder(folder: string): () => void {
  const file = openSync(join(folder, "lock"), "a+");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new SetupError(
    `Another process has the database in ${folder} open. Stop it first, or set DATABASE_URL to a ` +
      "PostgreSQL server, which several processes can share.",
  );
}
