import { eq } from "drizzle-orm";
import { DateTime } from "luxon";
import type { Database } from "../db/database";
import { documents } from "../db/schema";
import type { ControlledDocument } from "../documents/parse";
import { documentsInForce, keyOf } from "../documents/revisions";
import { storeDocuments } from "../documents/store";
import type { Settings } from "../settings";

/** Stores the documents, and says of each how it was read and whether it will be searched. */
export async function ingest(db: Database, settings: Settings, given: ControlledDocument[]): Promise<string[]> {
  const today = DateTime.now().setZone(settings.SITE_TIME_ZONE).toFormat("yyyy-MM-dd");
  const before = await documentsInForce(db, today);
  await storeDocuments(db, given);
  const inForce = await documentsInForce(db, today);
  const lines = given.map((document) => {
    const searched = inForce.some(
      (held) => held.docNumber === document.docNumber && held.revision === document.revision,
    );
    return describe(document, searched ? "in force" : "not in force, so not searched");
  });
  for (const { docNumber, revision } of before) {
    if (inForce.some((held) => keyOf(held.docNumber) === keyOf(docNumber))) continue;
    lines.push(`${docNumber} now has no revision in force. Until now, revision ${revision} was.`);
  }
  if (settings.DEMO_DATA && (await db.$count(documents, eq(documents.isFixture, true))) > 0) {
    lines.push("The demo documents are searched too. To remove them, start the service with DEMO_DATA=false.");
  }
  return lines;
}

export function describe(document: ControlledDocument, state?: string): string {
  const { docNumber, revision, title, kind, effectiveDate, sections } = document;
  const facts = [kind, effectiveDate && `effective ${effectiveDate}`, `sections: ${sections.length}`, state];
  return `${docNumber} revision ${revision}: ${title} (${facts.filter(Boolean).join(", ")})`.replace(/\p{Cc}/gu, " ");
}
