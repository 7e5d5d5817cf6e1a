import { isSemanticEnvelope } from "../../readers/recognise";
import { fieldOf } from "../../wire/inspect";
import { DOCKS, LEDGER, tool } from "../examples";
import { NONE, toolRule } from "../rule";

export const inventoryWithoutRender = toolRule({
  id: "inventory-without-render",
  severity: "warning",
  summary: "An inventory of facts says how to show them.",
  fix: "Add `render`, so that the rows are shown and not retold.",
  examples: {
    valid: [
      tool("list_docks", {
        resultClass: "inventory",
        results: [{ ...DOCKS, coverage: LEDGER.af_coverage, render: { default: "table" } }],
      }),
    ],
    invalid: [
      {
        input: tool("list_docks", { resultClass: "inventory", results: [{ ...DOCKS, coverage: LEDGER.af_coverage }] }),
      },
    ],
  },
  reads: ["result"],
  check(sample) {
    const { entry, value } = sample;
    if (entry.resultClass !== "inventory" || sample.faults || !isSemanticEnvelope(value)) return NONE;
    if (fieldOf(value, "facts") === undefined || fieldOf(value, "render") !== undefined) return NONE;
    const message = 'The inventory does not say how to show its facts. Add `render`, such as { default: "table" }.';
    return [{ message, path: ["render"] }];
  },
});
