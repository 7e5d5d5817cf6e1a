import { DAY, type Quantity } from "@claimgate/text/internal";
import type { Claim } from "../claim";

/** A price for each night or person. One for a year or a month may be made of shorter periods, and is none. */
export function isRate(claim: Claim<Quantity>): boolean {
  const {
    slots,
    figure: { unit },
  } = claim;
  if (unit && unit.dimension !== "money") return false;
  return (
    (slots.precedes("rate") || slots.follows("rateLabel", 2) || unit?.per !== undefined) &&
    periodsIn(claim).length === 0
  );
}

/** How many shorter periods make up the one that a rate is per, and the two of "both" or "a round trip". */
export function periodsIn({ figure, slots }: Claim<Quantity>): number[] {
  const per = figure.unit?.per;
  const days =
    per?.dimension === "time" ? per.factor / DAY : slots.precedes("yearly") ? 365 : slots.announces("weekly") ? 7 : 0;
  return days > 300 ? [12, 52, 365] : days > 20 ? [30] : days > 6 ? [7] : slots.inSentence("twice") ? [2] : [];
}
