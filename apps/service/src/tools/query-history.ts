import { absent, coverage } from "@claimgate/overclaim";
import { sql } from "drizzle-orm";
import { type Database, rowsOf } from "../db/database";
import { type CompiledQuery, compileQuery } from "../history/compile";
import { parseQuery, QueryError, type Row } from "../history/query";
import { notRead, type Read, type ToolResult } from "./result";

export interface HistoryRows {
  rows: Row[];
  has_more: boolean;
}

/** Runs a query in Cube's JSON form. Its times are read in `zone`. */
export async function queryHistory(db: Database, zone: string, query: unknown): Promise<ToolResult<HistoryRows>> {
  try {
    return await run(db, compileQuery(parseQuery(query), zone));
  } catch (error) {
    if (error instanceof QueryError) return notRead("invalid", "The query was refused, and was not run.", error);
    return notRead("failure", "The history could not be read.", error);
  }
}

async function run(db: Database, { cube, statement, limit, from, to }: CompiledQuery): Promise<Read<HistoryRows>> {
  const found = await rowsOf<Row>(db, statement);
  const limits = {
    checked: [`${cube.source}, within the queried period and filters`],
    notChecked: ["times outside the queried period"],
    period: { queried: { from: from.toISOString(), to: to.toISOString() }, held: await heldBy(db, cube) },
  };
  if (found.length === 0) {
    // "Nothing" in demo data is as made up as its rows are.
    const demo = await rowsOf(db, sql`select 1 from ${cube.from} where ${cube.isFixture} limit 1`);
    return { ...absent({ what: `matching records in ${cube.source}`, ...limits }), used_fixture_data: demo.length > 0 };
  }
  const rows = found.slice(0, limit).map(({ is_fixture: _, ...row }) => row);
  return {
    ...coverage({ rows, has_more: found.length > limit }, limits),
    used_fixture_data: found.some((row) => row.is_fixture),
  };
}

/** The times of the cube's first and last records. */
async function heldBy(db: Database, cube: CompiledQuery["cube"]) {
  const edge = (direction: typeof cube.time) =>
    sql`(select to_json(${cube.time}) from ${cube.from} order by ${cube.time} ${direction} limit 1)`;
  const [held] = await rowsOf<{ first: string | null; last: string | null }>(
    db,
    sql`select ${edge(sql`asc`)} as first, ${edge(sql`desc`)} as last`,
  );
  if (!held?.first || !held.last) return "unknown" as const;
  return { from: new Date(held.first).toISOString(), to: new Date(held.last).toISOString() };
}
