import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { claimReports } from "./claim-reports";

const evidence = [
  [
    { id: 1, text: "Unopened items may be returned within 30 days." },
    { id: 2, text: "Stoves have a warranty of 2 years." },
  ],
];

export const ungroundedCitation: BuiltInRule = {
  id: "ungrounded_citation",
  gate: "grounding",
  severity: "error",
  kinds: ["source", "content"],
  check: claimReports("citation", "Cite the source that says it, or leave it out."),
};

export const ungroundedCitationDocs: RuleDocs = {
  fix: "Cite the source that says it, or leave the claim out.",
  examples: {
    valid: [
      { text: "You have 30 days to return it [1].", evidence },
      { text: "Read it with `items[7]`.", evidence },
    ],
    invalid: [
      { input: { text: "You have 30 days to return it [7].", evidence }, flags: ["[7]"] },
      { input: { text: "You have 30 days to return it [2].", evidence }, flags: ["[2]"] },
    ],
  },
};
