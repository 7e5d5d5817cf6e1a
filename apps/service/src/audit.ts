import { and, gt, gte } from "drizzle-orm";
import type { Database } from "./db/database";
import { attempts } from "./db/schema";
import { databaseUnavailable, rootCause } from "./errors";

const PAGE_SIZE = 200;

/** Commits one attempt. If that fails, so does the request: no answer goes out unrecorded. */
export async function recordAttempt(db: Database, attempt: typeof attempts.$inferInsert): Promise<void> {
  try {
    await db.insert(attempts).values(attempt);
  } catch (error) {
    throw databaseUnavailable(rootCause(error));
  }
}

/** Every attempt, oldest first, a page at a time. */
export async function* readAttempts(db: Database, since?: Date): AsyncGenerator<typeof attempts.$inferSelect> {
  let lastId: number | undefined = 0;
  while (lastId !== undefined) {
    const page: (typeof attempts.$inferSelect)[] = await db
      .select()
      .from(attempts)
      .where(and(gt(attempts.id, lastId), since && gte(attempts.createdAt, since)))
      .orderBy(attempts.id)
      .limit(PAGE_SIZE);
    yield* page;
    lastId = page.at(-1)?.id;
  }
}
