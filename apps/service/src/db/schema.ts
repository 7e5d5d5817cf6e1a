import type { Finding } from "@claimgate/verdict";
import { type SQL, sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  customType,
  date,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  timestamp,
  unique,
  uuid,
} from "drizzle-orm/pg-core";

const instant = (name: string) => timestamp(name, { withTimezone: true }).notNull();
const isFixture = () => boolean("is_fixture").notNull().default(false);
const tsvector = customType<{ data: string }>({ dataType: () => "tsvector" });

/** The searchable words of a text. A tag loses its hyphen, or "SOP-301" and "AIT-301" would share a word. */
export function wordsOf(text: SQL | string): SQL {
  return sql`to_tsvector('english', regexp_replace(${text}, '([A-Za-z])-([0-9])', '\\1\\2', 'g'))`;
}

export const sensors = pgTable("sensors", {
  tag: text().primaryKey(),
  name: text().notNull(),
  unit: text().notNull(),
});

export const readings = pgTable(
  "readings",
  {
    tag: text()
      .notNull()
      .references(() => sensors.tag),
    time: instant("time"),
    value: doublePrecision().notNull(),
    isFixture: isFixture(),
  },
  (table) => [primaryKey({ columns: [table.tag, table.time] }), index().on(table.time)],
);

export const alarms = pgTable(
  "alarms",
  {
    time: instant("time"),
    equipment: text().notNull(),
    type: text().notNull(),
    minutesActive: integer("minutes_active").notNull(),
    isFixture: isFixture(),
  },
  (table) => [primaryKey({ columns: [table.time, table.equipment, table.type] })],
);

/** One revision of a controlled document. */
export const documents = pgTable(
  "documents",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    docNumber: text("doc_number").notNull(),
    revision: text().notNull(),
    /** The revision's place among those of its document, oldest first. */
    sequence: integer().notNull().default(0),
    title: text().notNull(),
    kind: text({ enum: ["procedure", "reference"] }).notNull(),
    effectiveDate: date("effective_date"),
    authorisingRole: text("authorising_role"),
    sourceFile: text("source_file").notNull(),
    superseded: boolean().notNull(),
    /** The title, the number and the keywords: what a question must touch to be about this document. */
    subject: tsvector().notNull(),
    isFixture: isFixture(),
  },
  (table) => [unique().on(table.docNumber, table.revision)],
);

export const sections = pgTable(
  "sections",
  {
    documentId: integer("document_id")
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    heading: text().notNull(),
    text: text().notNull(),
    search: tsvector().notNull().generatedAlwaysAs(wordsOf(sql`heading || ' ' || text`)),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.position] }), index().using("gin", table.search)],
);

/** One attempt at an answer. A model can write NUL, which `json` keeps and `jsonb` and `text` refuse. */
export const attempts = pgTable(
  "attempts",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    requestId: uuid("request_id").notNull(),
    attempt: integer().notNull(),
    createdAt: instant("created_at").defaultNow(),
    question: text().notNull(),
    questionClass: text("question_class").notNull(),
    writer: text().notNull(),
    outcome: text({ enum: ["accepted", "rejected", "failed"] }).notNull(),
    /** The answer as it was checked. A failed attempt has none. */
    payload: json(),
    evidence: json(),
    findings: json().$type<Finding[]>(),
    /** Why a failed attempt failed, and whatever the model sent. */
    failure: json().$type<{ code: string; output?: string }>(),
  },
  (table) => [unique().on(table.requestId, table.attempt), index().on(table.createdAt)],
);
