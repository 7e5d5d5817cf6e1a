import {
  DAY,
  dayNumber,
  type Figure,
  preceding,
  type Quantity,
  shares,
  stemClass,
  unique,
} from "@claimgate/text/internal";
import { meaningOf, wordsAround } from "../../../evidence/meaning";
import type { Fact, Node } from "../../../evidence/node";
import { factsUnder, recordOf } from "../../../evidence/records";
import type { Store } from "../../../evidence/store";
import { subsetsOf } from "../../../lists";
import { type Case, type Claim, isLength } from "../claim";
import { NO_YEAR } from "./moment";
import { periodsIn } from "./per-unit";

const MAX_FACTORS = 5;
const MAX_PRODUCTS = 12;
const MAX_COUNT = 60;
const MAX_FIELDS = 24;
const MULTIPLIERS = stemClass("qty quantity count nights days guests passengers seats people units");

/** The numbers of people, nights or items that a price may have been multiplied by, likeliest first. */
export function factorsFor(
  claim: Claim<Quantity>,
  { claims, inquiry: { store } }: Case,
  records: readonly Node[],
): number[] {
  const earlier = preceding(claims, claim.index, MAX_COUNT).map(({ figure }) => figure);
  const spoken = store.spokenFacts;
  const figures = [...claim.slots.qualifiers, ...earlier.reverse(), ...spoken.map((fact) => fact.figure)];
  const factors = [
    ...periodsIn(claim),
    ...figures.flatMap((figure) => [...(isCount(figure) ? [figure.value] : []), ...daysIn(figure)]),
    ...spoken.filter(isParty).map((fact) => fact.value),
    ...lengthsOfStay(spoken),
    ...[...records, ...store.cited.map((fact) => holderOf(fact.node)).reverse()].flatMap((record) =>
      countsIn(record, store),
    ),
  ];
  // Two meals for two people are four.
  const counts = spoken.map((fact) => fact.figure).filter(isCount);
  const twins = counts.filter((one) =>
    counts.some((other) => one.value === other.value && one.nouns[0] !== other.nouns[0]),
  );
  return unique([...factors, ...twins.map(({ value }) => value * value)]).slice(0, MAX_FACTORS);
}

/** 1, each factor, and the products of two and of three, such as people × meals × days. */
export function productsOf(factors: readonly number[]): number[] {
  const products = subsetsOf(factors).map((chosen) => chosen.reduce((product, factor) => product * factor, 1));
  return unique([1, ...factors, ...products]).slice(0, MAX_PRODUCTS);
}

/** Whether the words around an amount say that it is for several people, nights or things. */
export function isForSeveral(claim: Claim<Quantity>): boolean {
  return claim.slots.qualifiers.some(isCount) || periodsIn(claim).length > 0;
}

export function isCount(figure: Figure | undefined): figure is Quantity {
  if (figure?.kind !== "quantity" || figure.value < 2 || figure.value > MAX_COUNT) return false;
  const counts = figure.unit
    ? figure.unit.dimension === "time" && figure.unit.factor >= 3600
    : figure.spelt || figure.nouns.length > 0;
  return (
    figure.form === "multiple" || (counts && Number.isInteger(figure.value) && /^(?:digits|words)$/.test(figure.form))
  );
}

/** The booking that a flight's price is part of says how many are flying. */
function holderOf(node: Node): Node {
  const record = recordOf(node);
  return record.parent ? recordOf(record.parent) : record;
}

/** A daily price is paid seven times in a week. */
function daysIn(figure: Figure | undefined): number[] {
  return isLength(figure) && figure.unit?.factor === 7 * DAY ? [figure.value * 7] : [];
}

/** "Three of us", and "a family of 6". */
function isParty(fact: Fact): boolean {
  const { value } = fact;
  return value >= 2 && value <= MAX_COUNT && /^(?:family|party|group|team) of | of us$/.test(wordsAround(fact, 2, 2));
}

/** The nights and the days of a stay that the user gives by its first and last day. */
function lengthsOfStay(spoken: readonly Fact[]): number[] {
  const dates = spoken.flatMap(({ figure }) => (figure?.kind === "date" && figure.day ? figure : []));
  // The year is often given with the last day only.
  const [first = 0, last = 0] = dates.map(({ month = 1, day = 1 }) => dayNumber(NO_YEAR, month, day));
  const nights = last - first;
  return nights >= 2 && nights <= MAX_COUNT ? [nights, nights + 1] : [];
}

export function isMultiplier(fact: Fact, store: Store): boolean {
  return !fact.prose && shares(meaningOf(fact, store.reader).stems, MULTIPLIERS);
}

/** The sizes of a record's lists of things with no amounts, such as passengers, and its fields that count something. */
function countsIn(record: Node, store: Store): number[] {
  return (record.children ?? []).slice(0, MAX_FIELDS).flatMap((field) => {
    const [fact] = field.facts ?? [];
    const isPlainList =
      Array.isArray(field.value) && factsUnder(field).every(({ figure }) => figure && figure.kind !== "quantity");
    const count = isPlainList ? (field.children?.length ?? 0) : fact && isMultiplier(fact, store) ? fact.value : 0;
    return count >= 2 && count <= MAX_COUNT ? count : [];
  });
}
