import type { Answer } from "@claimgate/contracts";
import { describeQuery } from "../../src/history/describe";
import type { Query } from "../../src/history/query";
import { Charts } from "./charts";
import { formatCell, labelOf } from "./format";
import { Part, Table, windowText } from "./parts";

export function History({ answer }: { answer: Answer<"historical"> }) {
  const { rows, time_window: window } = answer;
  const members = Object.keys(rows[0] ?? {});
  return (
    <>
      <Part title="What was queried">
        <p>{describeQuery(answer.query as Query)}</p>
        <p>{windowText(window)}</p>
      </Part>
      <Part title={`Rows (${answer.row_count})`}>
        {rows.length > 0 && (
          <>
            <Charts rows={rows} />
            <Table
              label="Rows"
              columns={members.map(labelOf)}
              rows={rows.map((row) => members.map((member) => formatCell(member, row[member])))}
            />
          </>
        )}
        <details>
          <summary>The query that was run</summary>
          <p class="muted small">
            From {window.start} to {window.end}
          </p>
          <pre>{JSON.stringify(answer.query, null, 2)}</pre>
        </details>
      </Part>
    </>
  );
}
