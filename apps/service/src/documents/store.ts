import { eq, inArray, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { documents, sections, wordsOf } from "../db/schema";
import type { ControlledDocument } from "./parse";
import { compareRevisions, keyOf } from "./revisions";

const SECTIONS_PER_INSERT = 1000;

/** Stores all of the documents or none. A revision that is already held is replaced. */
export async function storeDocuments(db: Database, given: ControlledDocument[], isFixture = false): Promise<void> {
  await db.transaction(async (tx) => {
    // One writer at a time, so that revisions are put in order on a complete list.
    await tx.execute(sql`lock table ${documents} in share row exclusive mode`);
    const isGiven = (held: Revision) =>
      given.some(
        ({ docNumber, revision }) =>
          keyOf(docNumber) === keyOf(held.docNumber) && compareRevisions(revision, held.revision) === 0,
      );
    const replaced = (await revisionsHeld(tx)).filter(isGiven).map(({ id }) => id);
    await tx.delete(documents).where(inArray(documents.id, replaced));
    for (const document of given) await storeDocument(tx, document, isFixture);
    const held = await revisionsHeld(tx);
    for (const key of new Set(given.map(({ docNumber }) => keyOf(docNumber)))) {
      await orderRevisions(
        tx,
        held.filter(({ docNumber }) => keyOf(docNumber) === key),
      );
    }
  });
}

type Revision = Awaited<ReturnType<typeof revisionsHeld>>[number];

function revisionsHeld(db: Database) {
  const { id, docNumber, revision, effectiveDate: date } = documents;
  return db.select({ id, docNumber, revision, date }).from(documents);
}

async function storeDocument(db: Database, document: ControlledDocument, isFixture: boolean): Promise<void> {
  const { sections: parts, keywords, ...fields } = document;
  const subject = wordsOf([fields.docNumber, fields.title, ...keywords].join(" "));
  const stored = await db
    .insert(documents)
    .values({ ...fields, subject, isFixture })
    .returning({ documentId: documents.id });
  const rows = stored.flatMap(({ documentId }) => parts.map((part, position) => ({ ...part, documentId, position })));
  while (rows.length > 0) await db.insert(sections).values(rows.splice(0, SECTIONS_PER_INSERT));
}

/** By effective date where every revision has one, and otherwise by revision, with 10 after 9. */
async function orderRevisions(db: Database, revisions: Revision[]): Promise<void> {
  const allDated = revisions.every(({ date }) => date !== null);
  const key = ({ date, revision }: Revision) => (allDated ? `${date} ${revision}` : revision);
  revisions.sort((a, b) => compareRevisions(key(a), key(b)));
  for (const [sequence, { id }] of revisions.entries()) {
    await db.update(documents).set({ sequence }).where(eq(documents.id, id));
  }
}
