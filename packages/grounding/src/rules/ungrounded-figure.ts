import { excerpt } from "@claimgate/text";
import { defineRule } from "@claimgate/verdict";
import type { GroundingInput, Judged } from "../context";
import type { Reason } from "../support/claim";
import { nearestTo } from "../support/nearest";
import { spanOfClaim } from "../trace";

const EXPLANATIONS: Record<Reason, (nearest: string) => string> = {
  not_in_evidence: (nearest) =>
    `is not in the evidence${nearest && ` (nearest: ${nearest})`}. Use a value that is, show how it is worked out, or leave it out.`,
  misattributed: (nearest) =>
    `is in the evidence, but for something else: what the text names has ${nearest}. Give each value to its owner.`,
  wrong_arithmetic: () => "is not the result of the sum that is shown. Work it out again.",
  different_count: (nearest) => `is not the count in the evidence, which has ${nearest}. Count again.`,
  nothing_to_count: () => "could not be checked: the evidence offers nothing to count. Leave it out unless it is sure.",
};

/** Finding the nearest values is slow, and nobody reads them past the first few findings. */
const MAX_WITH_NEAREST = 50;

export const ungroundedFigure = defineRule<Judged, GroundingInput>({
  id: "ungrounded_figure",
  gate: "grounding",
  severity: "error",
  summary: "Every figure, date, time, identifier, URL and email address must be supported by the evidence.",
  fix: "Use the value in the evidence, show the arithmetic that leads to the figure, or leave it out.",
  examples: {
    valid: [
      { text: "The request took 2.5 seconds.", evidence: [{ duration_ms: 2500 }] },
      { text: "3 seats at $14 each come to $42.", evidence: [{ seats: 3, seat_price: 14 }] },
    ],
    invalid: [
      { input: { text: "The line is at 650 psi.", evidence: ["Line pressure: 650 kPa"] }, flags: ["650 psi"] },
      { input: { text: "The tax is $12.", evidence: [{ shipping_usd: 12, tax_usd: 7 }] }, flags: ["$12"] },
    ],
  },
  *check({ text, inquiry: { claims, evidence } }) {
    let reported = 0;
    for (const claim of claims) {
      const { reason, rival, figure } = claim;
      if (!reason) continue;
      const span = spanOfClaim(claim);
      const isDoubt = reason === "nothing_to_count";
      const searches = reason === "not_in_evidence" && reported++ < MAX_WITH_NEAREST;
      const nearest = rival ? [rival.value] : searches ? nearestTo(figure, evidence) : [];
      const message = `"${excerpt(text, span)}" ${EXPLANATIONS[reason](nearest.join(", "))}`;
      yield { span, message, data: { reason, nearest }, ...(isDoubt && { severity: "warning" as const }) };
    }
  },
});
