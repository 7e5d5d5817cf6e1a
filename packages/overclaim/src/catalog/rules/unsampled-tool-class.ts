import { LEDGER, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const unsampledToolClass = toolRule({
  id: "unsampled-tool-class",
  severity: "warning",
  summary: "A tool with a result class has at least one sample result.",
  fix: "Add a result that the tool really returns.",
  examples: {
    valid: [tool("build_health", { resultClass: "triage", results: [LEDGER] })],
    invalid: [{ input: tool("build_health", { resultClass: "triage" }) }],
  },
  reads: ["entry"],
  check({ entry: { resultClass, results } }) {
    if (!resultClass || results.length > 0) return NONE;
    return [
      { message: `The tool is classed as ${resultClass}, but has no result to check. Add one.`, path: ["results"] },
    ];
  },
});
