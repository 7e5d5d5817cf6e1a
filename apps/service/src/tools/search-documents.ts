import { absent, coverage } from "@claimgate/overclaim";
import type { Database } from "../db/database";
import { findLimits, type Limit } from "../documents/limits";
import { type Findings, findDocuments, type Search } from "../documents/search";
import type { Sensor } from "../plant";
import type { LimitWanted } from "../question/inquiry";
import { notRead, type ToolResult } from "./result";

const unreadable = (error: unknown) => notRead("failure", "The document library could not be read.", error);
const anyFixture = (documents: { isFixture: boolean }[]) => documents.some(({ isFixture }) => isFixture);

/** A result names what it found. The documents themselves hold steps, so they go beside it. */
export interface Searched<Found> {
  result: ToolResult<{ doc_number: string; revision: string; title: string; quotes: string[] }[]>;
  found?: Found;
}

/** Searches the controlled documents that are in force. */
export async function searchDocuments(db: Database, search: Search): Promise<Searched<Findings>> {
  const found = await findDocuments(db, search).catch(unreadable);
  if ("status" in found) return { result: found };
  const { hits, quotes, searched } = found;
  const kind = search.proceduresOnly ? "procedures" : "controlled documents";
  const limits = { checked: [{ what: `the ${kind} in force`, why: "They were searched by word, not by meaning." }] };
  const named = hits.map((hit) => ({
    doc_number: hit.docNumber,
    revision: hit.revision,
    title: hit.title,
    quotes: quotes.filter(({ passage }) => passage.document === hit).map(({ text }) => text),
  }));
  const result = hits.length > 0 ? coverage(named, limits) : absent({ what: `${kind} that match`, ...limits });
  return { found, result: { ...result, used_fixture_data: anyFixture(hits.length > 0 ? hits : searched) } };
}

/** Looks up sensors' limits in the tables of the documents that are in force. */
export async function lookUpLimits(
  db: Database,
  sensors: Sensor[],
  today: string,
  wanted?: LimitWanted,
): Promise<Searched<Limit[]>> {
  const read = await findLimits(db, sensors, today, wanted).catch(unreadable);
  if ("status" in read) return { result: read };
  const scope = { checked: ["the tables of limits in the documents in force"], notChecked: ["limits given in prose"] };
  const holders = [...new Set(read.limits.map(({ passage }) => passage.document))];
  const named = holders.map((holder) => ({
    doc_number: holder.docNumber,
    revision: holder.revision,
    title: holder.title,
    quotes: read.limits
      .filter(({ passage }) => passage.document === holder)
      .map(({ description, value }) => `${description}: ${value}`),
  }));
  const result = holders.length > 0 ? coverage(named, scope) : absent({ what: "limits that match", ...scope });
  return {
    found: read.limits,
    result: { ...result, used_fixture_data: anyFixture(holders.length > 0 ? holders : read.searched) },
  };
}
