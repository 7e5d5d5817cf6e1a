import { DOCKS, tool } from "../examples";
import { faultReports, toolRule } from "../rule";

export const malformedSemantics = toolRule({
  id: "malformed-semantics",
  severity: "error",
  summary: "A semantic envelope keeps to the wire format.",
  fix: "Build it with `semantic`, which refuses a malformed declaration.",
  examples: {
    valid: [tool("list_docks", { results: [DOCKS] })],
    invalid: [{ input: tool("list_docks", { results: [{ ...DOCKS, summary: "one dock" }] }) }],
  },
  reads: ["result"],
  check: ({ faults }) => faultReports(faults?.shape),
});
