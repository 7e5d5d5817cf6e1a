import { RAINFALL, tool } from "../examples";
import { faultReports, toolRule } from "../rule";

export const counterAggregationUnstated = toolRule({
  id: "counter-aggregation-unstated",
  severity: "error",
  summary: "A sum or a count says whether it is a running total.",
  fix: "Set `grain.is_counter` to true or false.",
  examples: {
    valid: [tool("rainfall", { results: [{ ...RAINFALL, grain: { aggregation: "sum", is_counter: false } }] })],
    invalid: [{ input: tool("rainfall", { results: [{ ...RAINFALL, grain: { aggregation: "sum" } }] }) }],
  },
  reads: ["result"],
  check: ({ faults }) => faultReports(faults?.counter),
});
