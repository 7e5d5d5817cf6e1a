import { LEDGER, tool } from "../examples";
import { projectionReports, toolRule } from "../rule";

export const projectionDeclarationChanged = toolRule({
  id: "projection-declaration-changed",
  severity: "error",
  summary: "An adapter may swap a result's data, but keeps its declarations.",
  fix: "Copy the declarations across unchanged, and replace only the data.",
  examples: {
    valid: [
      tool("export_parcels", {
        projections: [{ before: LEDGER, after: { ...LEDGER, result: { file: "parcels.csv" } } }],
      }),
    ],
    invalid: [{ input: tool("export_parcels", { projections: [{ before: LEDGER, after: { file: "parcels.csv" } }] }) }],
  },
  reads: ["projection"],
  check: (sample) => projectionReports(sample, "changed", "Copy it across unchanged, so that the model still sees it."),
});
