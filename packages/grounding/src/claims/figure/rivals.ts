import {
  FUNCTION_WORDS,
  isPlural,
  nearby,
  shares,
  stemClass,
  WEEKDAYS,
  weekdaysFor,
  without,
} from "@claimgate/text/internal";
import { keyOf, labelOf, meaningOf, quantityOf } from "../../evidence/meaning";
import { type Fact, fieldsOf, isArgument, type Node, nameOf } from "../../evidence/node";
import { isNamed, isWithin, recordOf } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { peerOf, strangerOf, wordsFor } from "../../link/ownership";
import { namesLabelOf, repeatsWordsOf, wordsBy } from "../../link/prose";
import { idOf } from "../records";
import { couldState } from "./amounts";
import type { Case, Claim, Objection } from "./claim";
import { expectedBy, QUALIFIES } from "./expected";
import { textOfFact } from "./nearest";

/** Why a fact that holds a figure's value is not its source: the claim is linked to another record, field or reading. */
export function objectionTo(
  claim: Claim,
  fact: Fact,
  { inquiry: { store }, conversation }: Case,
): Objection | undefined {
  // The operands of a sum take no name from the label of its result.
  if (claim.isOperand || fact.node.source.origin === "derived" || isArgument(fact.node) || isOwnName(claim, fact))
    return undefined;
  const { figure, slots } = claim;
  // Neither a denied value nor the user's own condition is given as the record's.
  const isCondition =
    fact.node.source.origin === "user" && (slots.follows("wanted", 12) || slots.follows("measuredAgainst", 3));
  if (isCondition || slots.isDenied) return undefined;
  // "A and B are 4 and 5, respectively" names the owner of each beside the other's.
  if (
    slots.precedes("inOrder", 8) &&
    slots.named.some((mention) => !mention.isMoment && isNamed(fact.node, mention.name))
  )
    return undefined;
  // A free hour starts where an event ends.
  if (figure.kind === "time" && slots.isOfFreeTime) return undefined;
  const isAmount = figure.kind === "quantity" && (figure.form === "digits" || figure.form === "words");
  const isField = !fact.prose && (isAmount || figure.kind === "date" || figure.kind === "time");
  const rival =
    otherRecord(claim, fact, store) ??
    (isField ? otherField(claim, fact, store) : undefined) ??
    (fact.prose ? otherInProse(claim, fact, store) : undefined) ??
    otherWeekday(claim, fact) ??
    conversation?.laterReading(claim, fact) ??
    linkedField(claim, fact, store);
  if (rival && !countsOtherThings(claim, rival) && !meetsBound(claim, rival))
    return { reason: "misattributed", instead: textOfFact(rival), node: rival.node };
  const owner = isAmount
    ? (strangerOf(fact, slots.link, store) ?? conversation?.formerSubjectOf(fact, slots.properNames, slots.link, store))
    : undefined;
  return owner === undefined ? undefined : { reason: "misattributed", node: fact.node, detail: owner };
}

/** "Over 2,000" is true of a record that has 5,000, whichever record has just over 2,000. */
function meetsBound({ figure }: Claim, fact: Fact): boolean {
  return figure.kind === "quantity" && figure.hedge === (fact.value > figure.value ? "over" : "under");
}

/** A small count meets some number in any passage. It is not set against "5 min", or the 3 of "Activity 3". */
function countsOtherThings({ figure }: Claim, rival: Fact): boolean {
  const written = rival.prose && quantityOf(rival);
  if (!written || figure.kind !== "quantity" || figure.unit || figure.step < 1 || figure.value > 10) return false;
  return written.unit !== undefined || (figure.nouns.some(isPlural) && written.nouns.length === 0);
}

/** A record's own id is what other figures are attributed to. */
function isOwnName({ figure }: Claim, { node, prose, figure: held }: Fact): boolean {
  if (figure.kind === "date" || figure.kind === "time") return false;
  if (figure.kind === "quantity" && figure.form !== "label" && figure.value < 1e5)
    return !/^(?:digits|words|year)$/.test(figure.form);
  if (figure.kind === "quantity" && figure.unit) return false;
  const isId = /(?:^|[_ ])ids?_?$|[a-z]Id$|number$/i.test(nameOf(node)) || fieldsOf(node.parent)[0] === node;
  return isId || prose !== undefined || typeof node.key === "number" || (!held && figure.kind !== "quantity");
}

function otherRecord(claim: Claim, fact: Fact, store: Store): Fact | undefined {
  // Unlabelled prose has no fields for two records to share.
  if (fact.prose && labelOf(fact) === "") return undefined;
  // "13MP" and "30fps" are read as codes, and measure different things.
  const shapeOf = ({ figure }: Fact) =>
    figure && "text" in figure ? (/^\d+([a-z]+)$/i.exec(figure.text)?.[1] ?? "") : "";
  const isAlike = (other: Fact) =>
    shapeOf(other) === shapeOf(fact) && (couldState(claim, other, store) || (!fact.figure && !other.figure));
  const peer = peerOf(fact, claim.slots.link, store, isAlike);
  if (!peer) return undefined;
  // "OPS-1 follows OPS-2" does not give one ticket the other's number.
  const isNamed =
    claim.figure.kind !== "quantity" && claim.slots.link.rings[0]?.said.has(textOfFact(peer).toString().toLowerCase());
  return isNamed ? undefined : peer;
}

/** Too general to say which field is meant. */
const VAGUE_KEYS = stemClass("cost price amount value count number num time date id is has");
const TOTAL = stemClass("total");

/** Another field of the same record, when the text names that field and not the fact's own. */
function otherField(claim: Claim, fact: Fact, store: Store): Fact | undefined {
  const { figure, slots } = claim;
  const { node } = fact;
  const { naming } = slots;
  if (naming.size === 0) return undefined;
  const own = store.reader.key(nameOf(node)).stems;
  // A figure with a unit may also be taken for a field of the record above, such as an order's shipping.
  const reachesUp = figure.kind === "quantity" && figure.unit && !own.every((stem) => VAGUE_KEYS.has(stem));
  const above = reachesUp ? node.parent?.parent : undefined;
  const outer = fieldsOf(Array.isArray(above?.value) ? above.parent : above).filter(
    ({ key }) => !/total/i.test(String(key)),
  );
  for (const field of [...fieldsOf(node.parent), ...outer]) {
    const rival =
      field.value === node.value
        ? undefined
        : field.facts?.find((each) => !each.prose && couldState(claim, each, store));
    if (!rival || !isNamedInstead(field, own, claim, store)) continue;
    if (field.parent !== node.parent && node.parent?.names?.some((name) => shares(name.split(" "), slots.said)))
      continue;
    // A rival whose own value is given close by has been accounted for.
    const isStated = slots.fellows.some(
      (other) =>
        other.kind === figure.kind &&
        (other.kind !== "quantity" || (other.form !== "ordinal" && other.value === Math.abs(rival.value))),
    );
    if (!isStated) return rival;
  }
  return undefined;
}

function isNamedInstead(field: Node, own: readonly string[], { figure, slots }: Claim, { reader }: Store): boolean {
  const { stems, words } = reader.key(nameOf(field));
  if (!shares(stems, slots.naming)) return false;
  const isUnit = (index: number) =>
    index > 0 && words[index] !== "in" && !!reader.notation.units.get(words[index] ?? "")?.length;
  const distinct = stems.filter((stem, index) => !own.includes(stem) && !VAGUE_KEYS.has(stem) && !isUnit(index));
  // "Economy" names `economy` rather than `basic_economy`.
  const isPlainer =
    stems.length < own.length && stems.every((stem) => own.includes(stem) && !VAGUE_KEYS.has(stem) && !TOTAL.has(stem));
  const isQualified = figure.kind === "quantity" && (figure.trend !== 0 || shares(slots.naming, QUALIFIES));
  if (distinct.length === 0 && isPlainer && !isQualified) distinct.push(...stems);
  const content = without(distinct, FUNCTION_WORDS);
  if (
    distinct.length === 0 ||
    !(content.length > 0 ? content : stems.slice(0, 2)).every((stem) => slots.naming.has(stem))
  )
    return false;
  const { said } = slots;
  return !own.some(
    (stem) => said.has(stem) && !stems.includes(stem) && (content.length === 0 || !FUNCTION_WORDS.has(stem)),
  );
}

const MAX_DISTANCE = 8;
const MAX_FIGURES_IN_LINE = 50;

/** A like figure close by in the same passage, when the text repeats its words and none of this fact's. */
function otherInProse({ slots, figure }: Claim, fact: Fact, store: Store): Fact | undefined {
  const { passage = [], index = 0, line } = fact.prose ?? {};
  if (!line || line.figures.length > MAX_FIGURES_IN_LINE || "text" in figure) return undefined;
  const isCompared = slots.follows("comparedWith", slots.own.from - slots.scope.wide.from + 1);
  return nearby(passage, index, MAX_DISTANCE).find((rival) => {
    const other = rival.prose?.line;
    if (!other || other.figures.length > MAX_FIGURES_IN_LINE || !areAlike(fact, rival, store)) return false;
    // A rival that the text gives too, as a number of the same things, has been accounted for.
    const noun = quantityOf(rival)?.nouns[0];
    const isStated = (each: Claim["figure"]) =>
      each.kind === "quantity" && each.value === rival.value && each.nouns[0] === noun;
    if (noun !== undefined && slots.line.figures.slice(0, MAX_FIGURES_IN_LINE).some(isStated)) return false;
    return namesLabelOf(other, line, slots.wording, isCompared) || repeatsWordsOf(rival, fact, slots.wording);
  });
}

function areAlike(one: Fact, other: Fact, store: Store): boolean {
  if (one === other || one.figure?.kind !== other.figure?.kind) return false;
  const [first, second] = [quantityOf(one), quantityOf(other)];
  if (!first || !second) return textOfFact(one) !== textOfFact(other);
  if (first.value === second.value || first.partner !== undefined) return false;
  if (first.unit || second.unit) {
    const isTime = first.unit?.dimension === "time";
    return first.unit?.dimension === second.unit?.dimension && (!isTime || first.unit?.factor === second.unit?.factor);
  }
  const areOtherThings = first.nouns.length > 0 && second.nouns.length === 0;
  return (
    first.form === "digits" &&
    second.form === "digits" &&
    !areOtherThings &&
    meaningOf(one, store.reader).sort === meaningOf(other, store.reader).sort
  );
}

/** A time that is given for several days of the week must be in the hours of each. */
function otherWeekday(claim: Claim, { node, figure: held }: Fact): Fact | undefined {
  const dayOf = ({ key }: Node) => WEEKDAYS.get(`${key}`.toLowerCase());
  if (claim.figure.kind !== "time" || held?.kind !== "time" || dayOf(node) === undefined) return undefined;
  const days = weekdaysFor(claim.slots.line, claim.slots.position);
  const isSame = (fact: Fact) => fact.figure?.kind === "time" && fact.figure.minutes === held.minutes;
  const other = fieldsOf(node.parent).find((field) => days.includes(dayOf(field) ?? -1) && !field.facts?.some(isSame));
  const times = other?.facts?.filter((fact) => fact.figure?.kind === "time");
  return node.facts?.[0]?.figure === held ? times?.[0] : times?.at(-1);
}

/** The field that the claim names in its linked record, when the fact is from elsewhere and nothing ties it to the claim. */
function linkedField(claim: Claim, fact: Fact, store: Store): Fact | undefined {
  const { node } = fact;
  // A bare value is a calculator's answer.
  if (!node.parent && !fact.prose) return undefined;
  const expected = expectedBy(claim, store);
  if (!expected || expected.node.value === node.value) return undefined;
  const record = recordOf(expected.node);
  if (isWithin(node, [record]) || isWithin(record, [recordOf(node)])) return undefined;
  // Two results may each give the one thing a price: as it was booked, and as it is now.
  const { records, mentions } = claim.slots.link;
  const id = idOf(record) ?? "";
  if (isWithin(node, records) || (isNamed(node, id) && mentions.some((mention) => mention.name === id)))
    return undefined;
  const theirs = wordsFor(expected.node, store);
  const own = fact.prose ? wordsBy(fact, "wide") : [...wordsFor(node, store), ...keyOf(node, store.reader).stems];
  const said = (stem: string) => claim.slots.link.rings.some((ring) => ring.said.has(stem));
  const isTied = (stem: string) =>
    !FUNCTION_WORDS.has(stem) && !theirs.has(stem) && (fact.prose ? claim.slots.stems.has(stem) : said(stem));
  return own.some(isTied) ? undefined : expected;
}
