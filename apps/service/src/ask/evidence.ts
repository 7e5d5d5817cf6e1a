import type { TimeWindow } from "@claimgate/contracts";
import type { QuestionClass } from "@claimgate/intent";
import { DateTime } from "luxon";
import type { Database } from "../db/database";
import { bestPassages, type Passage, stepFreePassages } from "../documents/passages";
import type { Hit } from "../documents/search";
import { databaseUnavailable } from "../errors";
import { planQuery, planSummary, sensorsIn } from "../history/plan";
import type { Query } from "../history/query";
import { describeWindow, readWindow, type Window } from "../history/window";
import { inSpan } from "../telemetry";
import { type HistoryRows, queryHistory } from "../tools/query-history";
import type { Read, ToolResult } from "../tools/result";
import { searchDocuments } from "../tools/search-documents";

export interface History extends HistoryRows {
  query: Query;
  window: TimeWindow;
}

/** All that is known about a question before anything is written. */
export type Evidence = {
  question: string;
  /** For a procedural question, the whole of the procedure that was found. */
  procedure?: Hit | undefined;
  /** The parts of documents that a writer is shown, best first. */
  passages: Passage[];
  calls: { tool: string; input: object; result: Read<unknown> }[];
} & (
  | { questionClass: "historical"; history: History }
  | { questionClass: Exclude<QuestionClass, "historical">; history?: History | undefined }
);

/** Calls the tools that the question's class needs. `now` is in the site's time zone. */
export async function gatherEvidence(
  db: Database,
  question: string,
  questionClass: QuestionClass,
  now: DateTime,
): Promise<Evidence> {
  const { calls, history, search } = toolsFor(db, now);
  const nothing = { question, passages: [], calls };
  switch (questionClass) {
    case "historical": {
      const window = readWindow(question, now);
      const query = planQuery(question, window);
      if (!query) return { ...nothing, questionClass: "unclear" };
      return { ...nothing, questionClass, history: await history(query, window) };
    }
    case "reference":
      return { ...nothing, questionClass, passages: (await search(question)).flatMap(bestPassages) };
    case "procedural": {
      const [procedure] = await search(question, true);
      return { ...nothing, questionClass, procedure, passages: procedure ? stepFreePassages(procedure) : [] };
    }
    case "advisory": {
      // "Tonight" is when the decision applies, not the period to look back over.
      const window = readWindow(/\b(last|past|since)\b/i.test(question) ? question : "", now);
      const query = planSummary(question, window);
      const passages: Passage[] = [];
      for (const [topic, words] of topicsOf(question)) {
        const found = (await search(`${topic} limit`)).flatMap(bestPassages);
        passages.push(...found.filter(({ heading, text }) => words?.test(`${heading} ${text}`) ?? true).slice(0, 1));
      }
      const distinct = [...new Map(passages.map((passage) => [passage.text, passage])).values()];
      return { ...nothing, questionClass, passages: distinct, history: query && (await history(query, window)) };
    }
    case "unclear":
      return { ...nothing, questionClass };
  }
}

/** What to search for, and words that a passage must have. An advisory question's own words are seldom the limit's. */
function topicsOf(question: string): Map<string, RegExp | undefined> {
  const topics = sensorsIn(question).map(({ name, quantity }) => [name.replace(/ \d+/, ""), quantity] as const);
  return new Map<string, RegExp | undefined>(topics.length > 0 ? topics : [[question, undefined]]);
}

function toolsFor(db: Database, now: DateTime) {
  const calls: Evidence["calls"] = [];
  const zone = now.zone.name;

  function call<Found>(tool: string, input: object, run: () => Promise<ToolResult<Found>>): Promise<Read<Found>> {
    return inSpan(
      `execute_tool ${tool}`,
      { "gen_ai.tool.name": tool, "input.value": JSON.stringify(input) },
      async () => {
        const result = await run();
        if ("effects" in result) {
          // A call that read nothing is never passed on as "no records".
          const { reason } = result.content;
          throw result.status === "failure"
            ? databaseUnavailable(reason)
            : new Error(`${tool} refused a call: ${reason}`);
        }
        calls.push({ tool, input, result });
        return result;
      },
    );
  }

  async function history(query: Query, window: Window): Promise<History> {
    const result = await call("query_history", query, () => queryHistory(db, zone, query));
    const [found, limits] = "af_coverage" in result ? [result.result, result.af_coverage] : [NO_ROWS, result];
    return { ...found, query, window: timeWindow(window, limits.period?.held) };
  }

  async function search(text: string, proceduresOnly = false): Promise<Hit[]> {
    const input = { text, proceduresOnly, today: now.toFormat("yyyy-MM-dd") };
    const result = await call("search_documents", input, () => searchDocuments(db, input));
    return "af_coverage" in result ? result.result : [];
  }

  return { calls, history, search };
}

const NO_ROWS: HistoryRows = { rows: [], has_more: false };

/** Says so when the records start late or stop early, since "none found" then covers less than was asked. */
function timeWindow(window: Window, held: { from: string; to: string } | "unknown" = "unknown"): TimeWindow {
  const { start, end } = window;
  const day = (instant: string) => DateTime.fromISO(instant, { zone: start.zone });
  const span =
    held === "unknown" ? undefined : { start: day(held.from).startOf("day"), end: day(held.to).endOf("day") };
  const note = span ? `the records run from ${describeWindow(span)}` : "nothing has been recorded yet";
  const covered = span && span.start <= start && start <= span.end;
  const iso = (time: DateTime) => time.toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  return {
    start: iso(start),
    end: iso(end),
    timezone: start.zone.name,
    description: covered ? describeWindow(window) : `${describeWindow(window)}; ${note}`,
  };
}
