import { nearby, type Quantity } from "@claimgate/text/internal";
import { isResult } from "../../../evidence/node";
import { type Case, type Claim, isQuantity } from "../claim";

const MAX_DISTANCE = 60;

/**
 * Whether the figures that are written as this one is, such as the "Price:" of each other item, were all read from a
 * result's fields. Then it was read from there too, whatever working happens to give it.
 */
export function isAmongLookups({ index, figure, slots, isOperand }: Claim<Quantity>, { claims }: Case): boolean {
  const { frame } = slots;
  if (isOperand || slots.line.sentence.block.cell || slots.link.isOfSeveral || slots.announces("sum")) return false;
  const areRead = nearby(claims, index, MAX_DISTANCE)
    .filter(isQuantity)
    .filter(
      (other) =>
        other.index !== index && other.figure.unit?.dimension === figure.unit?.dimension && other.slots.frame === frame,
    )
    .map(({ fact }) => fact?.node.parent && isResult(fact.node));
  // Marks alone are shared by chance more often than words are.
  return areRead.length > (/[a-z]/.test(frame) ? 0 : 1) && areRead.every(Boolean);
}
