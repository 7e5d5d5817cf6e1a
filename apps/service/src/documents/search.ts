import { and, desc, eq, inArray, isNull, lte, not, or, sql } from "drizzle-orm";
import { type Database, rowsOf } from "../db/database";
import { documents, sections, wordsOf } from "../db/schema";
import type { Section } from "./markdown";
import { type Match, rankDocuments } from "./rank";

export interface Search {
  text: string;
  /** Leaves out everything but procedures. */
  proceduresOnly: boolean;
  /** Today's date at the site. A revision that takes effect later is not yet in force. */
  today: string;
}

export type Hit = Awaited<ReturnType<typeof documentsInForce>>[number] & {
  /** All of its sections, in order. A section's `score` is 0 if it has no word of the search. */
  sections: (Section & { score: number })[];
};

/** Words that frame a question and say nothing of its subject. PostgreSQL drops "the", "how" and the like itself. */
const FRAMING = `procedure step instruction guide document say state tell show give walk explain describe please
  need want know like would could must get go use make mean definition define stand exactly correct proper right best
  better way good ideal optimal recommend suggest advise think set setting help quick quickly today tonight tomorrow
  hi hello thanks ok okay us cover find carry perform supposed sop big large much many often safely whats according`;

/** Full-text search over the revisions in force. `searched` is every document that it looked in. */
export async function findDocuments(db: Database, search: Search) {
  const inForce = await documentsInForce(db, search.today);
  const searched = inForce.filter(({ kind }) => kind === "procedure" || !search.proceduresOnly);
  const terms = await termsOf(db, search.text);
  const ids = searched.map(({ id }) => id);
  const matches = terms.length > 0 && ids.length > 0 ? await matchTerms(db, terms, ids) : [];
  const ranked = rankDocuments(matches, { terms, documentCount: ids.length, strict: search.proceduresOnly });
  const hits: Hit[] = [];
  for (const { id, sectionScores } of ranked) {
    const document = searched.find((candidate) => candidate.id === id);
    // Evidence is tied to its citation by file name, so two documents in one answer cannot share one.
    if (!document || hits.some(({ sourceFile }) => sourceFile === document.sourceFile)) continue;
    const parts = await db
      .select({ heading: sections.heading, text: sections.text })
      .from(sections)
      .where(eq(sections.documentId, id))
      .orderBy(sections.position);
    hits.push({ ...document, sections: parts.map((part, at) => ({ ...part, score: sectionScores.get(at) ?? 0 })) });
  }
  return { hits, searched };
}

/** Each document's latest revision that has taken effect. If that one is withdrawn, no older one comes back. */
export function documentsInForce(db: Database, today: string) {
  const latest = db
    .selectDistinctOn([documents.docNumber], { id: documents.id })
    .from(documents)
    .where(or(isNull(documents.effectiveDate), lte(documents.effectiveDate, today)))
    .orderBy(documents.docNumber, desc(documents.sequence));
  const { id, docNumber, revision, title, kind, effectiveDate, authorisingRole, sourceFile, isFixture } = documents;
  return db
    .select({ id, docNumber, revision, title, kind, effectiveDate, authorisingRole, sourceFile, isFixture })
    .from(documents)
    .where(and(inArray(id, latest), not(documents.superseded)));
}

async function termsOf(db: Database, text: string): Promise<string[]> {
  const rows = await rowsOf<{ term: string }>(
    db,
    sql`select unnest(tsvector_to_array(${wordsOf(text)})) as term
        except select unnest(tsvector_to_array(${wordsOf(FRAMING)}))`,
  );
  return rows.map(({ term }) => term);
}

function matchTerms(db: Database, terms: string[], ids: number[]): Promise<Match[]> {
  // The terms are stems already, so each is quoted as a query of its own and not parsed a second time.
  const queries = terms.map((term) => sql`(${term}, ${`'${term.replace(/['\\]/g, "$&$&")}'`}::tsquery)`);
  const ofHeading = sql`case when heading_words @@ query then 1 / length(heading_words)::float8 else 0 end`;
  return rowsOf<Match>(
    db,
    sql`with terms (term, query) as (values ${sql.join(queries, sql`, `)})
        select term, ${sections.documentId} as id, ${sections.position} as section, ${ofHeading} as "ofHeading"
        from terms join ${sections} on ${sections.search} @@ query, ${wordsOf(sql`heading`)} as heading_words
        where ${inArray(sections.documentId, ids)}
        union all
        select term, ${documents.id}, null, ${ofHeading}
        from terms join ${documents} on ${documents.subject} @@ query, ${wordsOf(sql`title`)} as heading_words
        where ${inArray(documents.id, ids)}`,
  );
}
