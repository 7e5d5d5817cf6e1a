import type { Quantity } from "@claimgate/text/internal";
import type { Fact } from "../../../evidence/node";
import { inWindow } from "../amounts";
import { type Case, type Claim, isDifference, isQuantity, isSupported, restingOn } from "../claim";
import { deriveFromShown, shownNear } from "../derive/arithmetic";
import { factorsFor, isCount, isForSeveral } from "../derive/factors";
import { linkedRecords } from "../derive/operands";
import { poolFor } from "../derive/pool";
import { countedThing } from "../lists";

const MAX_PARTS = 6;
const MAX_SHOWN = 3;
const MAX_SUBSETS = 30;
/** Among more amounts than this, the text must name what it compares. */
const MAX_AT_HAND = 20;

/** "3 bags each, so 9". Small numbers multiply into one another too readily for that to be support. */
export function countInAll(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  if (figure.unit || !/^(?:digits|words)$/.test(figure.form)) return undefined;
  const factors = factorsFor(claim, subject, linkedRecords(claim, subject.inquiry.store));
  const isPerHead = slots.inSentence("mean") || slots.inSentence("total") || isForSeveral(claim);
  const thing = countedThing(figure);
  const isAllowance = (fact: Fact) =>
    thing &&
    fact.node.source.origin === "given" &&
    fact.figure?.kind === "quantity" &&
    countedThing(fact.figure) === thing;
  const each = factors.find((factor) => {
    const share = figure.value / factor;
    return (
      (isPerHead && factors.includes(share)) ||
      (share > 1 && subject.inquiry.store.numbers.exactly(share).some(isAllowance))
    );
  });
  return each ? `it may be ${each} × ${figure.value / each}` : undefined;
}

/** The "two nights" of "$480 for two nights" say what a price was worked out for. */
export function countsPrice({ figure }: Claim<Quantity>, { claims }: Case): string | undefined {
  const isFactor = isCount(figure) && claims.some((claim) => claim.derivation?.endsWith(` × ${figure.value}`));
  return isFactor ? "a price is worked out for it" : undefined;
}

/** A percentage, a multiple or a gap lies between some two numbers too often for that to be support. */
export function comparesTwo(claim: Claim<Quantity>, subject: Case): string | undefined {
  const { figure, slots, objection } = claim;
  const { unit } = figure;
  // "20 below" is no record's value, whichever record has a 20.
  if (objection && !slots.precedes("compares")) return undefined;
  const isGap = unit?.dimension === "money" ? slots.precedes("compares", 4) : isDifference(claim);
  const scale = unit?.dimension === "percent" ? 100 : Number(figure.form === "multiple");
  const isRatio = unit ? scale > 0 && (slots.precedes("of") || slots.follows("aside")) : scale > 0;
  if (!isRatio && !isGap) return undefined;
  const { amounts, sums, subsets } = poolFor({ ...claim, figure: { ...figure, unit: undefined, nouns: [] } }, subject);
  if (amounts.length > MAX_AT_HAND && slots.link.mentions.length === 0) return undefined;
  const shown = shownNear(claim, subject).filter(isQuantity).slice(0, MAX_SHOWN);
  const parts = [...shown.map((other) => other.figure.value), ...amounts.slice(0, MAX_PARTS).map(([value]) => value)];
  const wholes = [...parts, ...[...sums, ...subsets.slice(0, isRatio ? MAX_SUBSETS : 0)].map(([value]) => value)];
  for (const part of parts) {
    for (const whole of wholes) {
      const gap = isGap ? Math.abs(part - whole) : 0;
      const sizes = [gap, (scale * gap) / whole, isRatio ? (scale * part) / whole : 0];
      if (sizes.some((size) => size > 0 && inWindow(figure, size))) return `it may set ${part} against ${whole}`;
    }
  }
  return undefined;
}

export function restsOnOthers(claim: Claim<Quantity>, subject: Case): string | undefined {
  if (subject.claims.slice(0, claim.index).every(isSupported)) return undefined;
  const working = deriveFromShown(claim, { ...subject, trustsEarlier: true });
  return working && restingOn(working);
}
