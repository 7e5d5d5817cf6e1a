import { type Quantity, tidy } from "@claimgate/text/internal";
import type { Store } from "../../evidence/store";
import { type Claim, isQuantity, isSupported } from "./claim";

/** A claim as the cells of a table "in thousands" would give it: 8,412 for "$8.412 million". */
export function inDeclaredScales(claim: Claim, store: Store): Claim[] {
  if (store.scales.size === 0 || !isQuantity(claim) || !/^(?:digits|words)$/.test(claim.figure.form)) return [];
  const { figure } = claim;
  return [...store.scales]
    .filter((scale) => figure.value >= scale / 100 && (!figure.unit || figure.unit.dimension === "money"))
    .map((scale) => ({
      ...claim,
      figure: { ...figure, value: tidy(figure.value / scale), step: figure.step / scale, alt: undefined },
    }));
}

/** The scale that only the result of a written sum gives, as in "2.9 + 2.5 = 5.4 billion". */
export function scaleOfSum(claim: Claim): number {
  const isScaled = claim.equation?.some((term) => typeof term === "object" && term.figure.scale);
  return (claim.figure.kind === "quantity" && claim.equation && !isScaled && claim.figure.scale) || 1;
}

/** The operands of such a sum that have no support as they stand, each with its full size. */
export function operandsInScale(claim: Claim): [Claim, Quantity][] {
  const scale = scaleOfSum(claim);
  return (scale === 1 ? [] : (claim.equation ?? [])).flatMap((term): [Claim, Quantity][] =>
    typeof term === "string" || isSupported(term)
      ? []
      : [[term, { ...term.figure, value: tidy(term.figure.value * scale), step: term.figure.step * scale }]],
  );
}
