import { shares } from "@claimgate/text/internal";
import { quantityOf } from "../../../evidence/meaning";
import { type Fact, isResult } from "../../../evidence/node";
import { wordsBy } from "../../../link/prose";
import type { Claim } from "../claim";
import { LIGHT_TOPICS } from "../expected";

/** Whether some passage merely happens to hold an amount: as a small bare number, or as the price of nothing that is named. */
export function isStrayAmount({ figure, slots }: Claim, fact: Fact): boolean {
  if (figure.kind !== "quantity" || figure.unit?.dimension !== "money" || fact.node.source.origin !== "given")
    return false;
  if (!fact.prose || shares(wordsBy(fact, "sentence"), slots.stems)) return false;
  const isRecordsPrice =
    slots.label?.size === 1 && shares(slots.label, LIGHT_TOPICS) && slots.link.records.some(isResult);
  return (
    isRecordsPrice || (!quantityOf(fact)?.unit && Number.isInteger(fact.value) && fact.value > 0 && fact.value <= 10)
  );
}
