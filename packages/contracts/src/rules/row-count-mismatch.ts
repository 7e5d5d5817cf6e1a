import { type Examples, historical } from "./examples";
import { contractRule } from "./rule";

export const rowCountMismatch = contractRule({
  id: "row_count_mismatch",
  summary: "`row_count` is not the number of rows.",
  fix: "Set `row_count` from the rows, or let `generateAnswer` do so.",
  *check({ answer: { row_count, rows } }) {
    if (rows === undefined || row_count === rows.length) return;
    const message = `row_count is ${row_count}, but the number of rows is ${rows.length}.`;
    yield { path: ["row_count"], message, data: { rowCount: row_count, rows: rows.length } };
  },
});

export const rowCountMismatchExamples: Examples = {
  valid: [historical("3 firings failed.", [{ failed: 3 }])],
  invalid: [{ input: historical("3 firings failed.", [{ failed: 3 }], { row_count: 3 }) }],
};
