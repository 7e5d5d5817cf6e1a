import { FUNCTION_WORDS, isLabelOrYear, shares, stem, stemClass } from "@claimgate/text/internal";
import { keyOf, labelOf, meaningOf } from "../../evidence/meaning";
import { type Fact, type Node, nameOf } from "../../evidence/node";
import { factsUnder, isNamed, recordOf } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import { narrowed } from "../../link/link";
import { wordsBy } from "../../link/prose";
import { couldState } from "./amounts";
import type { Claim } from "./claim";

/** Words that name one field. */
const SAME_FIELD = [
  "price cost fare",
  "arrive eta land",
  "depart leave",
  "rating stars",
  "weight weigh",
  "stock inventory",
].map((words) => words.split(" ").map(stem));

/** These make a figure something other than a field's own value. */
export const QUALIFIES = stemClass(
  "additional average difference each extra for new next old original per previous remaining total",
);
const SILENT_KEYS = stemClass("get list search find time date at amount value");
const MAX_LINKED = 3;

function namesOf(word: string): readonly string[] {
  return SAME_FIELD.find((words) => words.includes(word)) ?? [word];
}

/** The stems that say what a fact is, less its unit. */
function fieldStems(fact: Fact, { reader }: Store): string[] {
  const { stems, words } = fact.prose ? reader.key(labelOf(fact)) : keyOf(fact.node, reader);
  const isUnit = (index: number) => index > 0 && !!reader.notation.units.get(words[index] ?? "")?.length;
  return stems.filter((each, index) => !isUnit(index) && !FUNCTION_WORDS.has(each) && !SILENT_KEYS.has(each));
}

/** The records that a claim names or, if it names none, the one record that this turn's last call returned. */
function recordsMeant(claim: Claim, store: Store): readonly Node[] {
  const { records, mentions } = claim.slots.link;
  if (mentions.length > 0) return records.length <= MAX_LINKED * 2 ? records : [];
  const last = store.fresh.at(-1);
  return last?.children && !Array.isArray(last.value) && claim.slots.topic.size === 0 ? [last] : [];
}

/** The value of the field that a claim names in the record that it is linked to, if there is just one such value. */
export function expectedBy(claim: Claim, store: Store): Fact | undefined {
  const { slots } = claim;
  const { naming } = slots;
  if ("text" in claim.figure || slots.precedes("comparative")) return undefined;
  const isField = (fact: Fact) => {
    const stems = fieldStems(fact, store);
    const isQualified = [...naming].some((word) => QUALIFIES.has(word) && !stems.includes(word));
    return (
      stems.length > 0 &&
      !isQualified &&
      !isOtherThing(fact, claim) &&
      stems.every((word) => shares(namesOf(word), naming)) &&
      couldState(claim, fact, store)
    );
  };
  const facts = (naming.size > 0 ? recordsMeant(claim, store) : []).flatMap((record) =>
    factsUnder(record).filter((fact) => recordOf(fact.node) === record && isField(fact)),
  );
  if (facts.length === 0) return onlyValueOf(claim, store);
  // "Economy price" is `prices.economy`, and not `seats.economy`.
  const isGroupNamed = (fact: Fact) =>
    store.reader.key(nameOf(fact.node.parent)).stems.some((word) => shares(namesOf(word), naming));
  const meant = facts.some(isGroupNamed) ? facts.filter(isGroupNamed) : facts;
  return new Set(meant.map((fact) => fact.node.value)).size === 1 ? meant.at(-1) : undefined;
}

/** The one amount of a record whose name is all of a claim's label, as in "Voucher: $60", or whose id comes just before it. */
function onlyValueOf(claim: Claim, store: Store): Fact | undefined {
  const { figure, slots } = claim;
  const named = figure.kind === "quantity" && figure.unit ? slots.namedBefore.at(-1) : undefined;
  const { stems = [], records = [] } = named ?? {};
  const followsId = named && /\d{4}/.test(named.name) && !named.isMoment && slots.own.from - named.to <= 2;
  const isLabel =
    records.length === 1 && slots.label?.size === stems.length && stems.every((word) => slots.label?.has(word));
  const facts =
    isLabel || followsId
      ? records
          .slice(-MAX_LINKED * 2)
          .flatMap(factsUnder)
          .filter((fact) => couldState(claim, fact, store))
      : [];
  // An order and a catalogue may both give an item its price.
  return facts.some((fact) => fact.prose || fact.value !== facts[0]?.value) ? undefined : facts[0];
}

/** A bare `value` beside its `unit` may be any measure, and a crowded sentence may name any of its figures. */
function isOtherThing(fact: Fact, claim: Claim): boolean {
  return claim.slots.fellows.length > 2 || !!fact.node.parent?.children?.some(({ key }) => key === "unit");
}

/** Among more rows than this, some row holds almost any value. */
export const MANY_ROWS = 30;
/** Among more than this, a value is not taken for a field's on its size alone. */
const SEVERAL_ROWS = 8;
export const LIGHT_TOPICS = stemClass(
  "one price cost amount value item record row result entry option total figure number date time answer",
);

/** Whether a row merely happens to hold a figure's value: it is one of many, and nothing in the claim leads to it. */
export function isCoincidence(claim: Claim, fact: Fact, store: Store): boolean {
  const record = recordOf(fact.node);
  const fellows = record.parent?.children ?? [];
  // A record with several parts, such as a transfer's `fee` and `amount`, is no table of them.
  const rows =
    fellows.slice(0, SEVERAL_ROWS).every((node) => typeof node.raw === typeof record.raw) ||
    Array.isArray(record.parent?.value)
      ? fellows.length
      : 0;
  const { figure, slots } = claim;
  const isValue = figure.kind === "quantity" ? !isLabelOrYear(figure) && figure.value < 1e6 : !("text" in figure);
  if (rows <= SEVERAL_ROWS || !isValue || meaningOf(fact, store.reader).sort === "label") return false;
  const own = [...fieldStems(fact, store), ...keyOf(fact.node, store.reader).stems, ...wordsBy(fact, "sentence")];
  const isKnown = (word: string) => LIGHT_TOPICS.has(word) || namesOf(word).some((name) => own.includes(name));
  const isOwn = ({ name }: { name: string }) => isNamed(fact.node, name) && !record.parent?.names?.includes(name);
  const { rings } = slots.link;
  const words = (record.names ?? []).flatMap((name) => name.split(" ")).map(stem);
  const foreign = [...slots.topic].filter(
    (word) => !isKnown(word) && !words.includes(word) && !store.vocabulary.has(word),
  );
  const namesField = [...slots.said].some(
    (word) => !FUNCTION_WORDS.has(word) && namesOf(word).some((name) => own.includes(name)),
  );
  const ownNames = rings.flatMap((ring) => ring.others.filter(isOwn));
  const few = rows <= MANY_ROWS ? Number.POSITIVE_INFINITY : rows / (namesField ? 1.5 : 4);
  // A sensor and a day may each have many rows, and few together.
  const isLinked =
    ownNames.some((mention) => mention.records.length <= few) ||
    (ownNames.length > 1 && narrowed(ownNames).length <= Math.min(few, MANY_ROWS));
  if (isLinked) return false;
  // In a short table, only a unit that the text adds to a bare number shows that something else is meant.
  const isBareAmount =
    figure.kind === "quantity" &&
    figure.unit !== undefined &&
    !fact.figure &&
    meaningOf(fact, store.reader).units.length === 0;
  if (rows <= MANY_ROWS)
    return foreign.length > 0 && !namesField && !rings.some((ring) => shares(words, ring.said)) && isBareAmount;
  if (fact.prose) return !namesField && !shares(own, slots.stems);
  // A series says elsewhere what its one bare `value` is, and a value of so many digits is seldom met by chance.
  if (
    figure.kind === "quantity" &&
    nameOf(fact.node) === "value" &&
    figure.step < 1 &&
    figure.value / figure.step > rows * 3
  )
    return false;

  // With no row named, a value may still be an end of its column, or the day that all the rows share.
  if (figure.kind !== "quantity")
    return (
      foreign.length > 0 &&
      (slots.label !== undefined || !slots.inSentence("extreme")) &&
      (figure.kind !== "date" || figure.day !== undefined) &&
      // An amount beside it is held against that day's row.
      !slots.line.figures.slice(0, 20).some((other) => other.kind === "quantity" && other.form === "digits")
    );
  return !(
    slots.inSentence("extreme") ||
    slots.inTitles("extreme") ||
    (foreign.length === 0 && isShared(fact, record))
  );
}

/** Whether the first rows have this value too. */
function isShared({ node }: Fact, record: Node): boolean {
  const rows = record.parent?.children?.slice(0, SEVERAL_ROWS) ?? [];
  return (
    rows.filter((row) => row.children?.some(({ key, value }) => key === node.key && value === node.value)).length > 2
  );
}
