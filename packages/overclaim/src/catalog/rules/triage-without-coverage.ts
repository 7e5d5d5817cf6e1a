import { LEDGER, tool } from "../examples";
import { lacksCoverage, NONE, toolRule } from "../rule";

export const triageWithoutCoverage = toolRule({
  id: "triage-without-coverage",
  severity: "error",
  summary: "A triage result says what it examined, so that a clean one is not read as an all-clear.",
  fix: "Wrap the result with `coverage`.",
  examples: {
    valid: [tool("build_health", { resultClass: "triage", results: [LEDGER] })],
    invalid: [{ input: tool("build_health", { resultClass: "triage", results: ["All pipelines are green."] }) }],
  },
  reads: ["result"],
  check(sample) {
    if (!lacksCoverage(sample, "triage")) return NONE;
    const message =
      "This triage result does not say what was examined, so it reads as true of everything. Wrap it with `coverage`.";
    return [{ message, path: ["coverage"] }];
  },
});
