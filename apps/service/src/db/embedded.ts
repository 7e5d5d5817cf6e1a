import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Logger } from "pino";
import { rootCause, SetupError } from "../errors";
import { servicePath } from "../paths";
import type { Connection } from "./database";
import { lockFolder } from "./lock";

/** A data folder opens only under the major version of PostgreSQL that made it, so its name says which. */
const CLUSTER = "postgres-19";

export async function openEmbedded(dataDir: string, log: Logger): Promise<Connection> {
  let unlock = () => {};
  try {
    // The audit table holds rejected drafts, so the folder is for its owner alone.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // PGlite has no lock of its own, and silently loses rows when two processes share a folder.
    unlock = lockFolder(dataDir);
    const cluster = join(dataDir, CLUSTER);
    if (!existsSync(cluster)) await createCluster(cluster, log);
    const client = await PGlite.create(cluster);
    const db = drizzle(client);
    await migrate(db, { migrationsFolder: servicePath("migrations") });
    return { db, close: () => client.close().finally(unlock) };
  } catch (error) {
    unlock();
    if (error instanceof SetupError) throw error;
    throw new SetupError(`The database in DATA_DIR (${dataDir}) cannot be opened: ${rootCause(error)}`);
  }
}

/** Builds the folder under another name, so that a first start which is cut short leaves no half-made database. */
async function createCluster(cluster: string, log: Logger): Promise<void> {
  log.info({ folder: cluster }, "Creating the database");
  const unfinished = `${cluster}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, cluster);
}
