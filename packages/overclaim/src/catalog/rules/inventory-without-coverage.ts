import { LEDGER, tool } from "../examples";
import { lacksCoverage, NONE, toolRule } from "../rule";

export const inventoryWithoutCoverage = toolRule({
  id: "inventory-without-coverage",
  severity: "error",
  summary: "An inventory says what it covers, so that it is not read as complete.",
  fix: "Wrap the result with `coverage`.",
  examples: {
    valid: [tool("list_parcels", { resultClass: "inventory", results: [LEDGER] })],
    invalid: [{ input: tool("list_parcels", { resultClass: "inventory", results: [[{ id: 1 }]] }) }],
  },
  reads: ["result"],
  check(sample) {
    if (!lacksCoverage(sample, "inventory")) return NONE;
    const message = "This inventory does not say what it covers, so it reads as complete. Wrap it with `coverage`.";
    return [{ message, path: ["coverage"] }];
  },
});
