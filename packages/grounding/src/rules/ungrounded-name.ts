import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { claimReports } from "./claim-reports";

const evidence = [{ account: "A-1042", manager: "Petra Lindqvist", files: ["docs/terms.pdf"] }];

/** A text written from `sources` must keep to them. In a `conversation`, a name from general knowledge passes. */
export const ungroundedName = (setting: "sources" | "conversation"): BuiltInRule => ({
  id: "ungrounded_name",
  gate: "grounding",
  severity: "error",
  kinds: ["name", "path", "code", "item"],
  check: claimReports(
    "name",
    "Use what the evidence gives, or leave it out.",
    setting === "sources" ? "outside" : undefined,
  ),
});

export const ungroundedNameDocs: RuleDocs = {
  fix: "Use the name in the evidence, look it up, or leave it out.",
  examples: {
    valid: [{ text: "Your manager is P. Lindqvist.", evidence }],
    invalid: [
      { input: { text: "Your manager is Petra Lindgren.", evidence }, flags: ["Petra Lindgren"] },
      { input: { text: "The contract is in docs/contract.pdf.", evidence }, flags: ["docs/contract.pdf"] },
    ],
  },
};
