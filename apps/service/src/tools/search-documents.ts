import { absent, coverage } from "@claimgate/overclaim";
import type { Database } from "../db/database";
import { findDocuments, type Hit, type Search } from "../documents/search";
import { notRead, type ToolResult } from "./result";

/** Searches the controlled documents that are in force. */
export async function searchDocuments(db: Database, search: Search): Promise<ToolResult<Hit[]>> {
  const found = await findDocuments(db, search).catch((error) =>
    notRead("failure", "The document library could not be read.", error),
  );
  if ("status" in found) return found;
  const { hits, searched } = found;
  const kind = search.proceduresOnly ? "procedures" : "controlled documents";
  const limits = { checked: [{ what: `the ${kind} in force`, why: "They were searched by word, not by meaning." }] };
  const result = hits.length > 0 ? coverage(hits, limits) : absent({ what: `${kind} that match`, ...limits });
  return { ...result, used_fixture_data: (hits.length > 0 ? hits : searched).some(({ isFixture }) => isFixture) };
}
