import { excerpt } from "@claimgate/text";
import type { Report } from "@claimgate/verdict";
import type { Claim, Objection } from "../claims/figure/claim";
import { nearestTo } from "../claims/figure/nearest";
import { describeObjection, type FigureRuling, kindOf } from "../claims/figure/ruling";
import { pathOf } from "../evidence/node";
import type { FigureExamination } from "../figure-examination";

/** Finding the nearest values is slow, and nobody reads them past the first few findings. */
const MAX_WITH_NEAREST = 50;

/** A report on each asserted figure that has no support, among those that a rule `takes`. */
export function* figureReports(
  { text, claims, inquiry }: FigureExamination,
  takes: (claim: Claim, ruling: FigureRuling) => boolean,
): Generator<Report> {
  let reported = 0;
  for (const { claim, ruling } of claims) {
    const { objection, figure, slots } = claim;
    if (!objection || !ruling.asserted || !takes(claim, ruling)) continue;
    const { reason, instead, node } = objection;
    const searches = reason === "not_in_evidence" && instead === undefined && reported++ < MAX_WITH_NEAREST;
    const nearest = instead !== undefined ? [instead] : searches ? nearestTo(figure, inquiry.store) : [];
    yield {
      span: slots.span,
      message: `"${excerpt(text, slots.span)}" ${explain(claim, objection, ruling, nearest)}`,
      data: {
        reason,
        nearest,
        kind: kindOf(claim),
        state: ruling.state,
        ...(instead !== undefined && { expected: instead }),
        ...(node && { evidence: pathOf(node) }),
      },
      ...(reason === "nothing_to_count" && { severity: "warning" as const }),
    };
  }
}

function explain(
  claim: Claim,
  objection: Objection,
  { state, why }: FigureRuling,
  nearest: readonly (string | number)[],
): string {
  const ground = describeObjection(objection);
  if (objection.reason === "nothing_to_count") return `could not be checked: ${why}. Leave it out unless it is sure.`;
  if (claim.doubt) return `is not in the evidence: ${why}. Show the working.`;
  if (objection.reason === "wrong_arithmetic") return `does not add up: ${ground}. Work it out again.`;
  if (objection.reason === "different_count") return `is not the count in the evidence: ${ground}. Count again.`;
  if (objection.instead !== undefined) return `is not the value of what the text names: ${ground}. Use that value.`;
  if (objection.detail !== undefined)
    return `is not given for what the text names: ${ground}. Look it up, or leave it out.`;
  if (state === "outside") return `is not in the evidence, and ${why}. Leave it out unless it is sure.`;
  const advice = "Use a value that the evidence gives for it, or leave it out.";
  const { figure, isHeld } = claim;
  const looksAlike = (value: string | number) =>
    figure.kind === "quantity" && Number(`${value}`.replace(/[^\d.]/g, "")) === figure.value;
  if (isHeld || nearest.some(looksAlike))
    return `stands in the evidence only for something else: another unit or thing, a question, or the assistant's own words. ${advice}`;
  return `is not in the evidence${nearest.length > 0 ? ` (nearest: ${nearest.join(", ")})` : ""}. ${advice}`;
}
