import type { TimeWindow } from "@claimgate/contracts";
import { DateTime } from "luxon";
import type { Database } from "../db/database";
import { databaseUnavailable } from "../errors";
import type { Query } from "../history/query";
import { describeWindow, hasNoStart, type Window } from "../history/window";
import type { Sensor } from "../plant";
import type { LimitWanted } from "../question/inquiry";
import { inSpan } from "../telemetry";
import { type HistoryRows, queryHistory } from "../tools/query-history";
import type { Read, ToolResult } from "../tools/result";
import { lookUpLimits, searchDocuments } from "../tools/search-documents";

export interface Call {
  tool: string;
  input: object;
  result: Read<unknown>;
}

export interface Queried extends HistoryRows {
  query: Query;
  window: TimeWindow;
  /** Says so when the records start late or stop early, since "none found" then covers less than was asked. */
  shortfall: string | undefined;
  recordsStart: DateTime | undefined;
}

export type Tools = ReturnType<typeof toolsFor>;

/** The tools for one question, which keep each call that is made. `now` is in the site's time zone. */
export function toolsFor(db: Database, now: DateTime) {
  const calls: Call[] = [];
  const zone = now.zone.name;
  const today = now.toFormat("yyyy-MM-dd");

  function call<Result, Found>(
    tool: string,
    input: object,
    run: () => Promise<{ result: ToolResult<Result>; found?: Found }>,
  ) {
    return inSpan(
      `execute_tool ${tool}`,
      { "gen_ai.tool.name": tool, "input.value": JSON.stringify(input) },
      async () => {
        const { result, found } = await run();
        if ("effects" in result) {
          // A call that read nothing is never passed on as "no records".
          const { reason } = result.content;
          throw result.status === "failure"
            ? databaseUnavailable(reason)
            : new Error(`${tool} refused a call: ${reason}`);
        }
        calls.push({ tool, input, result });
        return { result, found: found as Found };
      },
    );
  }

  return {
    calls,
    async history(query: Query, periods: Window[]): Promise<Queried> {
      const { result } = await call("query_history", query, async () => ({
        result: await queryHistory(db, zone, query),
      }));
      const [found, limits] = "af_coverage" in result ? [result.result, result.af_coverage] : [NO_ROWS, result];
      return { ...found, query, ...coveredBy(periods, now, limits.period?.held) };
    },
    async search(text: string, proceduresOnly = false) {
      const input = { text, proceduresOnly, today };
      return (await call("search_documents", input, () => searchDocuments(db, input))).found;
    },
    async limits(sensors: Sensor[], wanted?: LimitWanted) {
      const input = { sensors: sensors.map(({ name }) => name), ...wanted, today };
      return (await call("look_up_limits", input, () => lookUpLimits(db, sensors, today, wanted))).found;
    },
  };
}

const NO_ROWS: HistoryRows = { rows: [], has_more: false };

function coveredBy(periods: Window[], now: DateTime, held: { from: string; to: string } | "unknown" = "unknown") {
  const day = (instant: string) => DateTime.fromISO(instant, { zone: now.zone });
  const span =
    held === "unknown" ? undefined : { start: day(held.from).startOf("day"), end: day(held.to).endOf("day") };
  const note = span ? `the records run from ${describeWindow(span)}` : "nothing has been recorded yet";
  const start =
    DateTime.min(now, ...periods.map((period) => (hasNoStart(period) && span ? span.start : period.start))) ?? now;
  const end = DateTime.max(...periods.map((period) => period.end)) ?? now;
  const startsLate = !span || periods.some((period) => period.start < span.start);
  const described = periods.map(describeWindow).join(", against ");
  const iso = (time: DateTime) => time.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  const window: TimeWindow = {
    start: iso(DateTime.min(start, end)),
    end: iso(end),
    timezone: now.zone.name,
    description: startsLate || start > span.end ? `${described}; ${note}` : described,
  };
  const from = span && describeWindow({ start: span.start, end: span.start.endOf("day") });
  return {
    window,
    recordsStart: span?.start,
    shortfall: from && startsLate ? `The records start on ${from}.` : undefined,
  };
}
