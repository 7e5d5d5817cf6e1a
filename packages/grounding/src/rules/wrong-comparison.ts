import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { claimReports } from "./claim-reports";

const evidence = [
  [
    { name: "Basic", monthly_usd: 12, storage_gb: 50 },
    { name: "Plus", monthly_usd: 20, storage_gb: 200 },
  ],
];

export const wrongComparison: BuiltInRule = {
  id: "wrong_comparison",
  gate: "grounding",
  severity: "error",
  kinds: ["superlative", "pair", "only", "trend", "extreme", "range", "score"],
  check: claimReports("comparison", "Compare the values again."),
};

export const wrongComparisonDocs: RuleDocs = {
  fix: "Compare the values again, or state the condition that rules the other records out.",
  examples: {
    valid: [
      { text: "Basic is the cheapest plan.", evidence },
      { text: "Plus is the cheapest plan with at least 200 GB.", evidence },
    ],
    invalid: [
      { input: { text: "The cheapest plan is Plus.", evidence }, flags: ["cheapest"] },
      { input: { text: "Basic has more storage than Plus.", evidence }, flags: ["more"] },
    ],
  },
};
