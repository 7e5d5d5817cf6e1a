import { VALUE_KINDS } from "../claims/figure/ruling";
import type { RuleDocs } from "../context";
import type { BuiltInRule } from "./built-in";
import { figureReports } from "./figure-reports";

/** A text written from `sources` must keep to them. In a `conversation`, general knowledge has a rule of its own. */
export const ungroundedFigure = (setting: "sources" | "conversation"): BuiltInRule => ({
  id: "ungrounded_figure",
  gate: "grounding",
  severity: "error",
  kinds: VALUE_KINDS,
  check: (examination) =>
    figureReports(
      examination,
      (claim, ruling) =>
        setting === "sources" ||
        ruling.state === "contradicted" ||
        ruling.state === "missing" ||
        claim.objection?.reason === "nothing_to_count",
    ),
});

export const ungroundedFigureDocs: RuleDocs = {
  fix: "Use the value in the evidence, work the figure out again, or leave it out.",
  examples: {
    valid: [
      { text: "The request took 2.5 seconds.", evidence: [{ duration_ms: 2500 }] },
      { text: "Three seats come to $42.", evidence: [{ seats: 3, seat_price: 14 }] },
    ],
    invalid: [
      { input: { text: "The line is at 650 psi.", evidence: ["Line pressure: 650 kPa"] }, flags: ["650 psi"] },
      { input: { text: "The tax is $12.", evidence: [{ shipping_usd: 12, tax_usd: 7 }] }, flags: ["$12"] },
    ],
  },
};
