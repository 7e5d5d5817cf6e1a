import { and, eq, ne, or, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { documents, sections, wordsOf } from "../db/schema";
import type { ControlledDocument } from "./parse";

const SECTIONS_PER_INSERT = 1000;

/** Stores all of the documents or none. A revision that is already held is replaced. */
export async function storeDocuments(db: Database, given: ControlledDocument[], isFixture = false): Promise<void> {
  await db.transaction(async (tx) => {
    // One writer at a time, so that revisions are put in order on a complete list.
    await tx.execute(sql`lock table ${documents} in share row exclusive mode`);
    for (const document of given) await storeDocument(tx, document, isFixture);
    for (const docNumber of new Set(given.map((document) => document.docNumber))) await orderRevisions(tx, docNumber);
  });
}

async function storeDocument(db: Database, document: ControlledDocument, isFixture: boolean): Promise<void> {
  const { sections: parts, keywords, ...fields } = document;
  // A team's own document also displaces the demo documents that happen to share its number.
  const displaced = or(eq(documents.revision, fields.revision), ne(documents.isFixture, isFixture));
  await db.delete(documents).where(and(eq(documents.docNumber, fields.docNumber), displaced));
  const subject = wordsOf([fields.docNumber, fields.title, ...keywords].join(" "));
  const stored = await db
    .insert(documents)
    .values({ ...fields, subject, isFixture })
    .returning({ documentId: documents.id });
  const rows = stored.flatMap(({ documentId }) => parts.map((part, position) => ({ ...part, documentId, position })));
  while (rows.length > 0) await db.insert(sections).values(rows.splice(0, SECTIONS_PER_INSERT));
}

/** By effective date where every revision has one, and otherwise by revision, with 10 after 9. */
async function orderRevisions(db: Database, docNumber: string): Promise<void> {
  const revisions = await db
    .select({ id: documents.id, revision: documents.revision, date: documents.effectiveDate })
    .from(documents)
    .where(eq(documents.docNumber, docNumber));
  const allDated = revisions.every(({ date }) => date !== null);
  const key = ({ date, revision }: (typeof revisions)[number]) => (allDated ? `${date} ${revision}` : revision);
  revisions.sort((a, b) => key(a).localeCompare(key(b), "en", { numeric: true }));
  for (const [sequence, { id }] of revisions.entries()) {
    await db.update(documents).set({ sequence }).where(eq(documents.id, id));
  }
}
