import type { Quantity } from "@claimgate/text/internal";
import type { Fact } from "../../../evidence/node";
import { inWindow } from "../amounts";
import { type Case, type Claim, isDifference, isSupported, restingOn } from "../claim";
import { deriveFromShown } from "../derive/arithmetic";
import { isResult } from "../derive/chance";
import { factorsFor, isCount } from "../derive/factors";
import { linkedRecords } from "../derive/operands";
import { poolFor } from "../derive/pool";
import { subtotals } from "../derive/workings";
import { countedThing } from "../lists";

const MAX_PARTS = 6;

/** "3 bags each, so 9". Small numbers multiply into one another too readily for that to be support. */
export function countInAll(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  if (figure.unit || !/^(?:digits|words)$/.test(figure.form)) return undefined;
  const factors = factorsFor(claim, subject, linkedRecords(claim, subject.inquiry.store));
  const isPerHead = slots.inSentence("mean") || slots.inSentence("total") || slots.fellows.some(isCount);
  const thing = countedThing(figure);
  const isAllowance = ({ figure: other, node }: Fact) =>
    thing && node.source.origin === "given" && other?.kind === "quantity" && countedThing(other) === thing;
  const each = factors.find((factor) => {
    const share = figure.value / factor;
    return (
      (isPerHead && factors.includes(share)) ||
      (share > 1 && subject.inquiry.store.numbers.exactly(share).some(isAllowance))
    );
  });
  return each ? `it may be ${each} × ${figure.value / each}` : undefined;
}

/** A whole percentage lies between some two amounts too often for that to be support. */
export function shareOfAmounts(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const isChange = isDifference(claim);
  if (figure.unit?.dimension !== "percent" || !(isChange || slots.precedes("of"))) return undefined;
  const { amounts, sums } = poolFor({ ...claim, figure: { ...figure, unit: undefined } }, subject);
  for (const [part] of amounts.slice(0, MAX_PARTS)) {
    for (const [whole] of [...amounts.slice(0, MAX_PARTS), ...sums])
      if (inWindow(figure, (100 * Math.abs(isChange ? part - whole : part)) / whole))
        return `it may set ${part} against ${whole}`;
  }
  return undefined;
}

export function restsOnOthers(claim: Claim<Quantity>, subject: Case): string | undefined {
  if (subject.claims.slice(0, claim.index).every(isSupported)) return undefined;
  const trusting = { ...subject, trustsEarlier: true };
  const sums = claim.slots.announces("total") ? subtotals(claim, trusting) : [];
  const working = deriveFromShown(claim, trusting) ?? sums.find(([sum]) => isResult(claim.figure, sum))?.[1];
  return working && restingOn(working);
}
