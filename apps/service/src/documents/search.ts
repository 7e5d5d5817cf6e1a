import { inArray, sql } from "drizzle-orm";
import { type Database, rowsOf } from "../db/database";
import { documents, sections } from "../db/schema";
import { chooseProcedure } from "./procedures";
import { documentsInForce, type Hit, type InForce, keyOf } from "./revisions";
import { bestStatements, type Quote } from "./statements";
import { spellOut, type Word, wordsIn } from "./words";

export interface Search {
  text: string;
  /** Looks for the procedure for a task, and not for a statement. */
  proceduresOnly: boolean;
  /** Today's date at the site. A revision that takes effect later is not yet in force. */
  today: string;
}

export interface Findings {
  /** The documents that account for every word of the search. */
  hits: Hit[];
  /** What they state that answers it. A procedure is not quoted. */
  quotes: Quote[];
  /** Where there is no hit, procedures that share words with the search and are about something else. */
  related: Hit[];
  /** Procedures that may be the one that is meant, best first, with the words that each does not account for. */
  near: { hit: Hit; strays: string[] }[];
  /** The words of the search that no document has. */
  unmatched: string[];
}

const MAX_CANDIDATES = 12;

/** Searches the revisions in force. `searched` is every document that it looked in. */
export async function findDocuments(db: Database, search: Search): Promise<Findings & { searched: InForce[] }> {
  const inForce = await documentsInForce(db, search.today);
  const searched = inForce.filter(({ kind }) => kind === "procedure" || !search.proceduresOnly);
  const numbered = search.text.replace(
    /\b[a-z]{2,4} ?\d{1,4}\b/gi,
    (typed) => inForce.find(({ docNumber }) => keyOf(docNumber) === keyOf(typed))?.docNumber ?? typed,
  );
  const text = spellOut(numbered, search.proceduresOnly);
  const words = await wordsIn(db, text);
  const matches = words.length > 0 && searched.length > 0 ? await matchWords(db, words, searched) : [];
  const held = (document: InForce) => matches.filter(({ id }) => id === document.id).length;
  const likeliest = searched.filter(held).sort((a, b) => held(b) - held(a) || a.id - b.id);
  const candidates = await withSections(db, likeliest.slice(0, MAX_CANDIDATES));
  const unmatched = words.filter((_, index) => !matches.some(({ word }) => word === index)).map((word) => word.text);
  if (search.proceduresOnly) {
    return { ...(await chooseProcedure(db, candidates, words, text)), quotes: [], unmatched, searched };
  }
  const quotes = await bestStatements(db, candidates, words, text);
  return {
    hits: [...new Set(quotes.map(({ passage }) => passage.document))],
    quotes,
    related: [],
    near: [],
    unmatched,
    searched,
  };
}

export async function withSections(db: Database, some: InForce[]): Promise<Hit[]> {
  const ids = some.map(({ id }) => id);
  const parts = await db
    .select({ id: sections.documentId, heading: sections.heading, text: sections.text })
    .from(sections)
    .where(inArray(sections.documentId, ids))
    .orderBy(sections.position);
  return some.map((document) => ({
    ...document,
    sections: parts.filter(({ id }) => id === document.id).map(({ heading, text }) => ({ heading, text })),
  }));
}

/** Which documents have which of the words, by its index, in their subject or in any section. */
export function matchWords(db: Database, words: Word[], among: InForce[]): Promise<{ word: number; id: number }[]> {
  // These are stems already, so each is quoted and not parsed a second time.
  const quoted = (stem: string) => `'${stem.replace(/['\\]/g, "$&$&")}'`;
  const queries = words.map(({ stems }, index) => sql`(${index}::integer, ${stems.map(quoted).join(" | ")}::tsquery)`);
  const ids = among.map(({ id }) => id);
  return rowsOf(
    db,
    sql`with words (word, query) as (values ${sql.join(queries, sql`, `)})
        select word, ${sections.documentId} as id from words join ${sections} on ${sections.search} @@ query
        where ${inArray(sections.documentId, ids)}
        union
        select word, ${documents.id} from words join ${documents} on ${documents.subject} @@ query
        where ${inArray(documents.id, ids)}`,
  );
}
