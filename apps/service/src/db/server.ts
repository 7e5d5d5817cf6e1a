import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { Logger } from "pino";
import { rootCause, SetupError } from "../errors";
import { servicePath } from "../paths";
import type { Connection } from "./database";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;

export async function openServer(connectionString: string, log: Logger): Promise<Connection> {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
  // With no listener, a connection that drops would end the process.
  const dropped = (error: Error) => log.warn({ reason: rootCause(error) }, "A database connection dropped");
  try {
    await migrateAlone(new pg.Client(config).on("error", dropped));
  } catch (error) {
    throw new SetupError(`The database at DATABASE_URL cannot be opened: ${rootCause(error)}`);
  }
  const pool = new pg.Pool({ ...config, query_timeout: QUERY_TIMEOUT_MS });
  pool.on("connect", (client) => client.on("error", dropped));
  // The pool repeats the error of an idle connection.
  pool.on("error", () => {});
  return { db: drizzle(pool), close: () => pool.end() };
}

/** Instances that start together take turns. The lock ends with the connection. */
async function migrateAlone(client: pg.Client): Promise<void> {
  try {
    await client.connect();
    await client.query("select pg_advisory_lock(hashtext('claimgate-service migrations'))");
    await migrate(drizzle(client), { migrationsFolder: servicePath("migrations") });
  } finally {
    await client.end();
  }
}
