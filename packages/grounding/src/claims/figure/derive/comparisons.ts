import { type Quantity, shares, stem, stemClass, tidy } from "@claimgate/text/internal";
import { declaredUnit, meaningOf } from "../../../evidence/meaning";
import { fieldsOf, isArgument, type Meaning, type Node } from "../../../evidence/node";
import type { Inquiry } from "../../inquiry";
import { fitsAmount, inWindow } from "../amounts";
import { type Case, type Claim, isDifference, isPercentage } from "../claim";
import { sameUnit } from "./aggregates";
import { MAX_RELATED, relatedGroups } from "./related";

interface Cell extends Meaning {
  value: number;
  node: Node;
}

const WHOLES = stemClass("total target goal limit budget capacity max quota allowance");
const EARLIER = stemClass("baseline before last old open original prev previous prior start");

const isWhole = (cell: Cell) => shares(cell.stems, WHOLES);
const inPercent = (cell: Cell) => cell.units[0]?.dimension === "percent";

function isShareOf(figure: Quantity, part: number, total: number): boolean {
  return isPercentage(figure) && inWindow(figure, Math.abs((100 * part) / total));
}

/** A share of, or a difference between, related numbers, when the text presents the figure as one. */
export function deriveComparison(claim: Claim<Quantity>, { inquiry }: Case): string | undefined {
  const { figure, slots } = claim;
  const { store } = inquiry;
  const isShare = isPercentage(figure);
  const subtracts = isDifference(claim);
  const isRate = !isShare && slots.announces("mean");
  if (!isShare && !subtracts && !isRate && figure.form !== "multiple") return undefined;
  const named = slots.precedes("comparative")
    ? slots.named.flatMap((mention) => (mention.records.length === 1 ? mention.records : []))
    : undefined;

  const compare = (a: Cell, b: Cell, areAlone: boolean) => {
    const quotient = `${a.value} ÷ ${b.value}`;
    if (isRate && a.node.key !== b.node.key && b.sort === "count" && fitsAmount(claim, a.value / b.value, a))
      return quotient;
    if (!sameUnit(a, b) || declaredUnit(a.node, store.reader) !== declaredUnit(b.node, store.reader)) return undefined;
    if (figure.form === "multiple") return inWindow(figure, a.value / b.value) ? quotient : undefined;
    const difference = subtracts
      ? differenceOf(claim, a, b, named ? subjectOrder(named, a, b) : timeOrder(a, b))
      : undefined;
    return difference ?? shareOf(figure, a, b, areAlone);
  };
  for (const { facts, total } of relatedGroups(claim, inquiry)) {
    if (
      facts.length > MAX_RELATED ||
      facts.some((fact) => isArgument(fact.node)) ||
      !inquiry.spend(4 * facts.length ** 2)
    )
      continue;
    const cells = facts
      .map((fact) => ({ ...meaningOf(fact, store.reader), ...fact }))
      .filter(({ sort }) => sort !== "label");
    for (const a of cells) {
      if (total && !inPercent(a) && figure.trend === 0 && isShareOf(figure, a.value, total))
        return `${a.value} ÷ ${tidy(total)}`;
      for (const b of cells) {
        const derivation = a.value === b.value ? undefined : compare(a, b, total === undefined && cells.length === 2);
        if (derivation) return derivation;
      }
    }
  }
  return isShare ? deriveShareOfRows(claim, inquiry) : undefined;
}

/** `order` is 1 if the text speaks of `a` as against `b`, -1 if the other way round, and 0 if that is not known. */
function differenceOf(claim: Claim<Quantity>, a: Cell, b: Cell, order: number): string | undefined {
  const { figure } = claim;
  const gap = tidy(a.value - b.value);
  if (gap * order * figure.trend < 0) return undefined;
  const size = { ...claim, figure: { ...figure, negative: false, trend: 0 as const } };
  const inOwnUnit = figure.unit?.dimension !== "percent" || inPercent(a) || a.value <= 1;
  if (gap > 0 && inOwnUnit && fitsAmount(size, gap, { ...a, trend: 0 })) return `${a.value} − ${b.value}`;
  const isChange = gap * figure.trend >= 0 && (order !== 0 || areComparable(a, b));
  return isChange && isShareOf(figure, gap, b.value) ? `(${a.value} − ${b.value}) ÷ ${b.value}` : undefined;
}

/** A change in percent is between two readings of one thing, and not any two fields of a row. */
function areComparable(a: Cell, b: Cell): boolean {
  if ((a.units.length > 0 && b.units.length > 0) || a.sort === "money" || a.stems[0] === b.stems[0]) return true;
  return a.sort === b.sort && (isWhole(a) || isWhole(b) || a.stems.at(-1) === b.stems.at(-1));
}

function shareOf(figure: Quantity, a: Cell, b: Cell, areAlone: boolean): string | undefined {
  if (figure.trend !== 0 || inPercent(a)) return undefined;
  const { parent, key } = a.node;
  // One row is seldom a share of another, unless the rows are observations and their limits.
  const areRows =
    parent !== b.node.parent &&
    key === b.node.key &&
    (key !== "value" || timeOrder(a, b) !== 0) &&
    typeof parent?.key !== "string";
  if (!areRows && (a.value < b.value || figure.value > 100) && isShareOf(figure, a.value, b.value))
    return `${a.value} ÷ ${b.value}`;
  const areParts = areAlone && parent === b.node.parent && !isWhole(a) && !isWhole(b);
  return areParts && isShareOf(figure, a.value, a.value + b.value)
    ? `${a.value} ÷ (${a.value} + ${b.value})`
    : undefined;
}

/** In "North sold 40 more than South", 1 if `a` is North's and `b` is South's. */
function subjectOrder(named: readonly Node[], a: Cell, b: Cell): number {
  const [first = -1, second = -1] = [a, b].map((cell) => named.indexOf(cell.node.parent as Node));
  return first < 0 || second < 0 ? 0 : Math.sign(second - first);
}

/** 1 if `a` is the later, by a key such as `previous` or by its row's date. */
function timeOrder(a: Cell, b: Cell): number {
  const isEarlier = (cell: Cell) => Number(shares([...cell.stems, stem(`${cell.node.parent?.key}`)], EARLIER));
  const [first, second] = [a, b].map((cell) =>
    fieldsOf(cell.node.parent)
      .map(({ value }) => (typeof value === "object" ? "" : String(value)))
      .find((value) => /^(?:19|20)\d\d(?:-[\dQ]|$)/.test(value)),
  );
  return isEarlier(b) - isEarlier(a) || (first && second ? Number(first > second) - Number(first < second) : 0);
}

function deriveShareOfRows(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  for (const { records } of claim.slots.namedOrTitled) {
    const list = records[0]?.parent;
    if (!list?.children || !inquiry.spend(records.length / 10)) continue;
    const count = new Set(records.filter((node) => node.parent === list)).size;
    if (isShareOf(claim.figure, count, list.children.length)) return `${count} ÷ ${list.children.length}`;
  }
  return undefined;
}
