import { isNull, lte, or, sql } from "drizzle-orm";
import type { Database } from "../db/database";
import { documents } from "../db/schema";
import type { Section } from "./markdown";

/** "std-010", "STD 010" and "STD–010" are one document. */
export const keyOf = (docNumber: string) => docNumber.toUpperCase().replace(/[\s\p{Pd}_]+/gu, "");

/** With 10 after 9, and "b" the same as "B". */
export const compareRevisions = new Intl.Collator("en", { numeric: true, sensitivity: "base" }).compare;

export type InForce = Awaited<ReturnType<typeof documentsInForce>>[number];

/** Each document's latest revision that has taken effect. If a later one is withdrawn, no older one comes back. */
export async function documentsInForce(db: Database, today: string) {
  const { id, docNumber, revision, title, kind, effectiveDate, authorisingRole, sourceFile, isFixture } = documents;
  const effective = await db
    .select({
      document: { id, docNumber, revision, title, kind, effectiveDate, authorisingRole, sourceFile, isFixture },
      subject: sql<string[]>`to_json(tsvector_to_array(${documents.subject}))`,
      sequence: documents.sequence,
      superseded: documents.superseded,
    })
    .from(documents)
    .where(or(isNull(effectiveDate), lte(effectiveDate, today)));
  effective.sort((a, b) => a.sequence - b.sequence || compareRevisions(a.document.revision, b.document.revision));

  const byDocument = new Map<string, typeof effective>();
  for (const row of effective) {
    const key = keyOf(row.document.docNumber);
    byDocument.set(key, [...(byDocument.get(key) ?? []), row]);
  }
  return [...byDocument.values()].flatMap((revisions) => {
    // Once a team's own revision is in force, the demo documents of that number no longer count.
    const own = revisions.filter(({ document }) => !document.isFixture);
    const rivals = own.some(({ superseded }) => !superseded) ? own : revisions;
    const latest = rivals.findLast(({ superseded }) => !superseded);
    if (!latest) return [];
    const later = rivals.slice(rivals.indexOf(latest) + 1);
    const isWithdrawn = later.some(
      ({ document }) => compareRevisions(document.revision, latest.document.revision) >= 0,
    );
    return isWithdrawn ? [] : [{ ...latest.document, subject: latest.subject }];
  });
}

/** A document in force, with all of its sections in order. */
export type Hit = InForce & { sections: Section[] };
