import { defineRule } from "@claimgate/verdict";
import type { RuleDocs } from "../context";
import type { Examination } from "../examination";
import { claimReports } from "./claim-reports";

const evidence = [{ account: "A-1042", manager: "Petra Lindqvist", files: ["docs/terms.pdf"] }];

/** A text written from `sources` must keep to them. In a `conversation`, a name from general knowledge passes. */
export const ungroundedName = (setting: "sources" | "conversation") =>
  defineRule<Examination>({
    id: "ungrounded_name",
    gate: "grounding",
    severity: "error",
    kinds: ["name", "path", "code", "item"],
    summary: "A name or file path given as a finding, and code shown as already existing, must be in the evidence.",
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
