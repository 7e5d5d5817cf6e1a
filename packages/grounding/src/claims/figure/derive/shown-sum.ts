import { type Quantity, signed, tidy } from "@claimgate/text/internal";
import { quantityOf } from "../../../evidence/meaning";
import type { Store } from "../../../evidence/store";
import { inWindow } from "../amounts";
import { type Claim, isPercentage, isSupported, restingOn } from "../claim";
import { evaluate } from "../equation";
import { scaleOfSum } from "../scales";

/** Factors that anyone may use: percentages, and the lengths of periods. */
const CONSTANTS = new Set([1, 2, 7, 12, 24, 52, 60, 100, 365, 1000, 1024]);

/**
 * Settles a figure that the text gives as the result of a written sum, and returns whether it has. A sum that holds
 * vouches for its result if its operands are supported, and for one unsupported operand if all the rest is.
 */
export function checkShownSum(claim: Claim<Quantity>, { numbers }: Store): boolean {
  const { equation: terms, figure } = claim;
  const value = terms ? evaluate(terms, (operand) => signed(operand.figure)) : Number.NaN;
  if (!terms || !Number.isFinite(value)) return false;
  const operands = terms.filter((term) => typeof term === "object");
  const text = terms.map((term) => (typeof term === "string" ? term : signed(term.figure))).join(" ");
  const units = new Set(
    [claim, ...operands].flatMap(({ figure: { unit } }) => (unit ? `${unit.dimension} ${unit.factor}` : [])),
  );
  // In "3 nights – 110 × 3" and "Option 1 – $90 + $20" the dash ends a label.
  const [first, second] = operands;
  const isLabel = first?.figure.form === "label" || first?.figure.unit?.dimension === "time";
  if (isLabel && terms[1] === "−" && second?.figure.unit?.dimension !== "time") return false;
  const hasShare = units.has("percent 1");
  if (
    ![1, scaleOfSum(claim), ...(hasShare ? [100, 0.01] : [])].some((scale) => inWindow(figure, Math.abs(value * scale)))
  ) {
    if (mayConvert(claim, operands, units) || (hasShare && terms.includes("+"))) return false;
    claim.fact = claim.derivation = undefined;
    claim.objection = { reason: "wrong_arithmetic", instead: Number(tidy(value).toFixed(4)), detail: text };
    return true;
  }
  for (const [at, term] of terms.entries()) {
    // A mean divides by how many it adds up.
    if (typeof term === "object" && terms[at - 1] === "÷" && term.figure.value === operands.length - 1)
      term.derivation ??= "the number of terms";
    const isFactor = [terms[at - 1], terms[at + 1]].some((operator) => operator === "×" || operator === "÷");
    if (typeof term !== "object" || isSupported(term) || term.figure.unit) continue;
    // "× 1.1" adds the 10% that the evidence gives.
    const rates = isFactor ? numbers.exactly(tidy(Math.abs(term.figure.value - 1) * 100)) : [];
    if (rates.some((fact) => isPercentage(quantityOf(fact)))) term.derivation = "a rate";
    if (!CONSTANTS.has(term.figure.value)) continue;
    const isWhole = term.figure.value === 1 && hasShare;
    if (isWhole || (isFactor && (term.figure.value > 2 || isSupported(claim)))) term.derivation = "a constant";
  }
  const open = operands.filter(
    (operand) => !isSupported(operand) && !(!operand.figure.unit && operand.figure.value === 2),
  );
  if (!claim.fact && open.length === 0) claim.derivation = text;
  else claim.doubt ??= restingOn(text);
  if (claim.fact && open.length === 1 && open[0] && !open[0].objection)
    open[0].derivation = `solves ${text} = ${signed(figure)}`;
  return isSupported(claim);
}

/** Whether the units leave room for a conversion that the text does not show. */
function mayConvert(claim: Claim<Quantity>, operands: readonly Claim<Quantity>[], units: ReadonlySet<string>): boolean {
  const { unit } = claim.figure;
  const dimensions = new Set([...units].map((each) => each.split(" ")[0]));
  const periods = operands.flatMap(({ figure }) => (figure.unit?.dimension === "time" ? figure.unit.factor : []));
  const isPlainRate = ({ figure }: Claim<Quantity>) => !figure.unit?.per || periods.includes(figure.unit.per.factor);
  return (
    dimensions.size < units.size ||
    ![claim, ...operands].every(isPlainRate) ||
    (unit !== undefined && !operands.some(({ figure }) => figure.unit?.dimension === unit.dimension))
  );
}
