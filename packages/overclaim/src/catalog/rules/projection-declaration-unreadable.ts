import { DOCKS, LEDGER, tool } from "../examples";
import { projectionReports, toolRule } from "../rule";

export const projectionDeclarationUnreadable = toolRule({
  id: "projection-declaration-unreadable",
  severity: "error",
  summary: "The declarations on each side of an adapter are small, plain JSON that can be compared.",
  fix: "Keep bulky, deep or computed values in the data, not in the declarations.",
  examples: {
    valid: [tool("export_parcels", { projections: [{ before: LEDGER, after: LEDGER }] })],
    invalid: [
      {
        input: tool("export_parcels", {
          projections: [
            { before: { ...DOCKS, clarify: JSON.parse(`${"[".repeat(17)}${"]".repeat(17)}`) }, after: DOCKS },
          ],
        }),
      },
    ],
  },
  reads: ["projection"],
  check: (sample) => projectionReports(sample, "unreadable", "It cannot be compared until it is small, plain JSON."),
});
