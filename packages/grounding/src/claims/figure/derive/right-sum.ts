import { preceding, type Quantity } from "@claimgate/text/internal";
import { type Fact, nameOf } from "../../../evidence/node";
import { columnOf } from "../../../evidence/records";
import { type Case, type Claim, cellColumn, isPercentage, isQuantity, isSupported, type Objection } from "../claim";
import { shownNear } from "./arithmetic";
import { type Result, sumOf, times } from "./chance";
import { isCount } from "./factors";
import { amountReader, fewRecords, isLike, linkedRecords } from "./operands";
import { isRate } from "./per-unit";

const MAX_ADDENDS = 40;

/** The right value of a figure that the text calls a total, when it is plain what was added up. */
export function rightSum(claim: Claim<Quantity>, subject: Case): Objection | undefined {
  const [sum, detail] = addendsFor(claim, subject)?.sum ?? [];
  return sum === undefined ? undefined : { reason: "wrong_arithmetic", instead: sum, detail };
}

/** What a figure plainly comes from, and what that comes to. */
export interface Addends {
  parts: number[];
  sum: Result;
}

export function addendsFor(claim: Claim<Quantity>, subject: Case): Addends | undefined {
  const { figure, slots } = claim;
  if (slots.announces("gap") || isPercentage(figure) || figure.nouns.length > 0) return undefined;
  // A total that names records of its own takes in more than what stands above it.
  if (slots.fellows.filter(({ kind }) => kind === "identifier").length > 1) return undefined;
  const product = ratedFor(claim, subject) ?? pricedFor(claim, subject);
  if (product || !slots.announces("total")) return product;
  const parts = shownAbove(claim, subject) ?? heldBy(claim, subject);
  // A slip in adding up does not give less than one of the parts: such a figure is a total of something else.
  const isOfParts = parts && parts.length <= MAX_ADDENDS && figure.value >= Math.max(...parts);
  const sum = isOfParts && sumOf(parts);
  // "Old total: $537. New total: $339": the parts belong to the total that they come to.
  const next = subject.claims[claim.index + 1]?.figure;
  return sum && !(next?.kind === "quantity" && next.value === sum[0]) ? { parts, sum } : undefined;
}

/** "$50 per day" and then "for 4 days: $200", in one sentence or in neighbouring fields, with no other amount beside them. */
function ratedFor(claim: Claim<Quantity>, subject: Case): Addends | undefined {
  const { slots, index } = claim;
  const [count, other] = slots.fellows.filter(isCount);
  const factor = count?.value ?? (slots.precedes("twice", 2) ? 2 : undefined);
  if (!factor || other || isRate(claim)) return undefined;
  const lines = [slots.line, ...subject.inquiry.outline.fields(slots.line)];
  const [rate, further] = shownNear(claim, subject)
    .filter(isQuantity)
    .filter((each) => lines.includes(each.slots.line) && isLike(claim, each));
  if (!rate || further || Math.abs(rate.index - index) > 2 || !(isRate(rate) || rate.slots.announces("mean")))
    return undefined;
  return { parts: [rate.figure.value], sum: times(sumOf([rate.figure.value]), factor) };
}

/** "Price for 4 days:" among the fields of a record that has one price. */
function pricedFor(claim: Claim<Quantity>, { inquiry: { store } }: Case): Addends | undefined {
  const { slots, figure } = claim;
  const [count, other] = slots.fellows.filter(isCount);
  const isField = slots.follows("labels") && slots.line.sentence.block.kind === "item";
  const isOfOne = isField || !(slots.announces("total") || slots.announces("outlay") || isRate(claim));
  if (!count || other || !isOfOne || (figure.unit && figure.unit.dimension !== "money")) return undefined;
  const { amountsIn } = amountReader(claim, store);
  const records =
    slots.link.rings.map((ring) => ring.mentions.flatMap(fewRecords)).find(({ length }) => length > 0) ?? [];
  const [price, rival] = new Set(records.flatMap(amountsIn).map((fact) => fact.value));
  return price && !rival ? { parts: [price], sum: times(sumOf([price]), count.value) } : undefined;
}

/** The amounts that stand just before a total: one to a line, in one column. */
function shownAbove(claim: Claim<Quantity>, { claims }: Case): number[] | undefined {
  const { figure, index } = claim;
  const like = preceding(claims, index, MAX_ADDENDS)
    .filter(isQuantity)
    .filter(
      (other) => isLike(claim, other) && (cellColumn(claim) === undefined || cellColumn(other) === cellColumn(claim)),
    );
  const isTotal = (other: Claim) =>
    other.slots.inSentence("total") || (cellColumn(other) === undefined && other.slots.announces("total"));
  const parts = like.slice(like.findLastIndex(isTotal) + 1);
  const lines = new Set(parts.map((part) => part.slots.line));
  const isPlain =
    lines.size === parts.length &&
    parts.every((part) => part.slots.line.sentence.block.kind !== "paragraph") &&
    new Set(parts.map(cellColumn)).size === 1;
  const isWhole = parts.every(
    (part) =>
      (isSupported(part) || part.doubt) && !part.figure.unit?.per && part.figure.unit?.factor === figure.unit?.factor,
  );
  return parts.length > 1 && isPlain && isWhole ? parts.map((part) => part.figure.value) : undefined;
}

/** The one column of such amounts in the linked records, or in what the user last said, unless a total is given there. */
function heldBy(claim: Claim<Quantity>, { inquiry: { store } }: Case): number[] | undefined {
  const records = linkedRecords(claim, store);
  const facts = (records.length > 0 ? records : store.spoken.slice(-1)).flatMap(amountReader(claim, store).amountsIn);
  const isOneColumn = (fact: Fact) =>
    columnOf(fact.node) === columnOf((facts[0] as Fact).node) && !/total/i.test(nameOf(fact.node));
  return facts.length > 1 && records.length <= 1 && facts.every(isOneColumn)
    ? facts.map((fact) => fact.value)
    : undefined;
}
