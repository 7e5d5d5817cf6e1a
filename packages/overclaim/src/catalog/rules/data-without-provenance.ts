import { DOCKS, tool } from "../examples";
import { faultReports, toolRule } from "../rule";

export const dataWithoutProvenance = toolRule({
  id: "data-without-provenance",
  severity: "error",
  summary: "Series and facts say where they came from and when they were measured.",
  fix: "Add `provenance`, with `measured_at` and `source`.",
  examples: {
    valid: [tool("list_docks", { results: [DOCKS] })],
    invalid: [{ input: tool("list_docks", { results: [{ ...DOCKS, provenance: { source: "the docks" } }] }) }],
  },
  reads: ["result"],
  check: ({ faults }) => faultReports(faults?.provenance),
});
