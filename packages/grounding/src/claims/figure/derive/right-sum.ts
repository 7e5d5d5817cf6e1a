import { type Quantity, tidy } from "@claimgate/text/internal";
import { type Fact, nameOf } from "../../../evidence/node";
import { columnOf, factsUnder } from "../../../evidence/records";
import { couldState } from "../amounts";
import { type Case, type Claim, isQuantity, isSupported, type Objection } from "../claim";
import { linkedRecords } from "./operands";

const MAX_ADDENDS = 40;

/** The right value of a figure that the text calls a total, when it is plain what was added up. */
export function rightSum(claim: Claim<Quantity>, subject: Case): Objection | undefined {
  const { figure, slots } = claim;
  if (!slots.announces("total") || figure.unit?.dimension === "percent" || figure.nouns.length > 0) return undefined;
  // A total that names records of its own takes in more than what stands above it.
  if (slots.fellows.filter(({ kind }) => kind === "identifier").length > 1) return undefined;
  const addends = shownAbove(claim, subject) ?? heldBy(claim, subject);
  if (!addends || addends.length > MAX_ADDENDS) return undefined;
  const sum = tidy(addends.reduce((all, value) => all + value, 0));
  return { reason: "wrong_arithmetic", instead: sum, detail: addends.join(" + ") };
}

/** The amounts that stand just before a total, one to a line or all in its own sentence. */
function shownAbove({ figure, slots, index }: Claim<Quantity>, { claims }: Case): number[] | undefined {
  const like = claims
    .slice(Math.max(0, index - MAX_ADDENDS), index)
    .filter(isQuantity)
    .filter((other) => figure.unit !== undefined && other.figure.unit?.dimension === figure.unit.dimension);
  const parts = like.slice(like.findLastIndex((other) => other.slots.announces("total")) + 1);
  const lines = new Set(parts.map((part) => part.slots.line));
  const isPlain =
    lines.size === parts.length
      ? parts.every((part) => part.slots.line.sentence.block.kind !== "paragraph")
      : lines.size === 1 && lines.has(slots.line);
  const isWhole = parts.every(
    (part) => isSupported(part) && !part.figure.unit?.per && part.figure.unit?.factor === figure.unit?.factor,
  );
  return parts.length > 1 && isPlain && isWhole ? parts.map((part) => part.figure.value) : undefined;
}

/** The one column of such amounts in the linked records, or in what the user last said, unless a total is given there. */
function heldBy(claim: Claim<Quantity>, { inquiry: { store } }: Case): number[] | undefined {
  const records = linkedRecords(claim, store);
  const facts = (records.length > 0 ? records : store.spoken.slice(-1))
    .flatMap(factsUnder)
    .filter((fact) => couldState(claim, fact, store));
  const isOneColumn = (fact: Fact) =>
    columnOf(fact.node) === columnOf((facts[0] as Fact).node) && !/total/i.test(nameOf(fact.node));
  return facts.length > 1 && records.length <= 1 && facts.every(isOneColumn)
    ? facts.map(({ value }) => value)
    : undefined;
}
