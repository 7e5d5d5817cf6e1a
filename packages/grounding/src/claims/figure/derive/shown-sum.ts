import { type Quantity, signed, tidy } from "@claimgate/text/internal";
import { meaningOf } from "../../../evidence/meaning";
import type { Store } from "../../../evidence/store";
import { inWindow } from "../amounts";
import { type Claim, isPercentage, isSupported, restingOn } from "../claim";
import { evaluate } from "../equation";
import { scaleOfSum } from "../scales";

/** Factors that anyone may use: percentages, and the lengths of periods. */
const CONSTANTS = new Set([1, 2, 7, 12, 24, 52, 60, 100, 365, 1000, 1024]);

/** The 1 of "1 − 15%" is read as the start of a range, and so takes a unit that it was not written with. */
const hasPercentSign = ({ figure, slots }: Claim) => isPercentage(figure) && /\D$/.test(slots.text);

/**
 * Settles a figure that the text gives as the result of a written sum, and returns whether it has. A sum that holds
 * vouches for its result if its operands are supported, and for one unsupported operand if all the rest is.
 */
export function checkShownSum(claim: Claim<Quantity>, { numbers, reader }: Store): boolean {
  const { equation: terms, figure } = claim;
  if (!terms) return false;
  const operands = terms.filter((term) => typeof term === "object");
  // Percentages are reckoned as they are written, unless they apply to something else or stand beside a whole of 1.
  const applies = operands.some((each) => !hasPercentSign(each) && (each.figure.value === 1 || !isPercentage(figure)));
  const isRate = (term?: string | Claim) => applies && typeof term === "object" && hasPercentSign(term);
  const value = evaluate(terms, isRate);
  if (!Number.isFinite(value)) return false;
  const text = terms
    .map((term) => (typeof term === "string" ? term : signed(term.figure) + (isRate(term) ? "%" : "")))
    .join(" ");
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
    if (typeof term !== "object" || isSupported(term)) continue;
    // The 1 of "(1 − 15%)" is the whole, and so is the 100 of "(100% − 15%)".
    if ((hasShare || terms[at - 1] === "(") && /^1(?:00%)?$/.test(term.slots.text)) term.derivation = "a constant";
    if (term.figure.unit) continue;
    // "× 1.1" adds the 10% that the evidence gives.
    const rates = isFactor ? numbers.exactly(tidy(Math.abs(term.figure.value - 1) * 100)) : [];
    if (rates.some((fact) => meaningOf(fact, reader).units[0]?.dimension === "percent")) term.derivation = "a rate";
    if (isFactor && CONSTANTS.has(term.figure.value) && (term.figure.value > 2 || isSupported(claim)))
      term.derivation = "a constant";
  }
  const open = operands.filter(
    (operand) => !isSupported(operand) && !(!operand.figure.unit && operand.figure.value === 2),
  );
  if (!claim.fact && open.length === 0) claim.derivation = text;
  else claim.doubt ??= restingOn(text);
  const [only, other] = open;
  if (claim.fact && only && !other && !only.objection) only.derivation = `solves ${text} = ${signed(figure)}`;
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
