import { RAINFALL, tool } from "../examples";
import { faultReports, toolRule } from "../rule";

export const seriesWithoutGrain = toolRule({
  id: "series-without-grain",
  severity: "error",
  summary: "A series says what one of its points stands for.",
  fix: "Add `grain`, with the interval and the aggregation.",
  examples: {
    valid: [tool("rainfall", { results: [{ ...RAINFALL, grain: { interval: "1h" } }] })],
    invalid: [{ input: tool("rainfall", { results: [RAINFALL] }) }],
  },
  reads: ["result"],
  check: ({ faults }) => faultReports(faults?.grain),
});
