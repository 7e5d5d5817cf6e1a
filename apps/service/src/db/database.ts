import type { SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type { Logger } from "pino";
import type { Settings } from "../settings";

/** Either driver, or a transaction in one. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  close(): Promise<void>;
}

/** Opens the server at DATABASE_URL, or else the embedded database in DATA_DIR, and brings its schema up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<Connection> {
  if (settings.DATABASE_URL) return (await import("./server")).openServer(settings.DATABASE_URL, log);
  return (await import("./embedded")).openEmbedded(settings.DATA_DIR, log);
}

/** Runs raw SQL. Both drivers answer with `rows`, which their common type does not say. */
export async function rowsOf<Row>(db: Database, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}
