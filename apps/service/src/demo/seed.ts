import { eq, max, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { alarms, documents, readings, sensors } from "../db/schema";
import { readDocuments } from "../documents/files";
import { storeDocuments } from "../documents/store";
import { servicePath } from "../paths";
import { SENSORS } from "../plant";
import { demoHour, HOUR } from "./history";

const HISTORY_HOURS = 120 * 24;
const HOURS_PER_INSERT = 240;

/** Adds the demo documents to an empty library, and brings the demo history up to `now`. */
export async function addDemoData(db: Database, now: Date): Promise<void> {
  await db.transaction(async (tx) => {
    // Instances that start together take turns.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('claimgate-service demo data'))`);
    if ((await tx.$count(documents)) === 0) {
      await storeDocuments(tx, await readDocuments([servicePath("demo-documents")]), true);
    }
    // Made-up rows are never written beside real ones.
    const real =
      (await tx.$count(readings, eq(readings.isFixture, false))) +
      (await tx.$count(alarms, eq(alarms.isFixture, false)));
    if (real === 0) await extendHistory(tx, Math.floor(+now / HOUR));
  });
}

export async function removeDemoData(db: Database): Promise<void> {
  for (const table of [readings, alarms, documents]) await db.delete(table).where(eq(table.isFixture, true));
}

async function extendHistory(db: Database, lastHour: number): Promise<void> {
  await db
    .insert(sensors)
    .values([...SENSORS])
    .onConflictDoNothing();
  const [held] = await db.select({ until: max(readings.time) }).from(readings);
  const firstHour = Math.max(Number(held?.until ?? 0) / HOUR + 1, lastHour - HISTORY_HOURS);
  for (let start = firstHour; start <= lastHour; start += HOURS_PER_INSERT) {
    const length = Math.min(HOURS_PER_INSERT, lastHour - start + 1);
    const hours = Array.from({ length }, (_, offset) => demoHour(start + offset));
    await db.insert(readings).values(hours.flatMap((hour) => hour.readings));
    const raised = hours.flatMap((hour) => hour.alarms);
    if (raised.length > 0) await db.insert(alarms).values(raised);
  }
  // The embedded database never gathers statistics by itself.
  await db.execute(sql`analyze ${readings}, ${alarms}`);
}
