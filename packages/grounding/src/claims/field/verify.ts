import { type Phrases, spanOf, wordSet } from "@claimgate/text";
import {
  contentIn,
  hasWord,
  remembered,
  type Stretch,
  shares,
  stemClass,
  textIn,
  tokensOf,
} from "@claimgate/text/internal";
import { plainWords } from "../../evidence/corpus";
import { describeNode, fieldsOf, type Node, nameOf } from "../../evidence/node";
import { columnOf, isNamed, isWithin, nodesUnder, recordOf } from "../../evidence/records";
import type { Store } from "../../evidence/store";
import type { Link } from "../../link/link";
import type { Settings } from "../../options";
import type { Inquiry } from "../inquiry";
import { recordsNamed, recordsNear, rootsAfter } from "../records";
import { stanceOf } from "../stance";
import {
  type CheckedClaim,
  contradicted,
  missing,
  notAsserted,
  type Ruling,
  supported,
  TALK_OF_CODE,
  unchecked,
} from "../support";
import { type Catalog, catalogOf, type Flag, truthOf } from "./catalog";
import { type FlagClaim, flagClaimsIn } from "./flags";
import { hoursClaimsIn } from "./hours";
import { entails, stateName } from "./states";
import { type ValueClaim, valueClaimsIn } from "./values";

/** A claim that names no record is held against every record, if there are no more than this. */
const MAX_UNLINKED = 200;
const MAX_WORDED = 4;
const QUANTIFIERS = wordSet("none nobody nothing neither");
const BILLS = stemClass("invoice bill payment payout");

/** What a text says of the flags, statuses and categories of records. */
export function* fieldClaimsIn(inquiry: Inquiry, { settings }: { settings: Settings }): Generator<CheckedClaim> {
  const { outline, store } = inquiry;
  yield* hoursClaimsIn(inquiry);
  const catalog = catalogOf(store);
  if (catalog.flags.size + catalog.categories.size === 0) return;
  const ofFlags = new Map<Flag, Phrases>();
  const ofValues = new Map(settings.synonyms);
  for (const flag of settings.synonyms.size > 0 ? [...catalog.flags.values()].flat() : []) {
    const phrases = settings.synonyms.get(flag.name);
    if (phrases) ofFlags.set(flag, phrases);
    ofValues.delete(flag.name);
  }
  for (const statement of outline.everyStatement) {
    const flags = flagClaimsIn(statement, inquiry, catalog, ofFlags);
    for (const claim of [...flags, ...valueClaimsIn(statement, outline, catalog, ofValues)]) {
      if (!inquiry.spend(50)) return;
      const { own } = claim;
      // "None of them is sealed" is a claim about the whole result, which the reply gate holds against the call.
      if (hasWord(own.line.tokens, QUANTIFIERS, own.from - 30, own.from)) continue;
      const link = inquiry.link(own, statement);
      const [kind, ruling] =
        "flag" in claim ? ["flag", verifyFlag(claim, link)] : verifyValue(claim, link, catalog, inquiry);
      if (!ruling) continue;
      const stance = stanceOf(own, statement);
      const isFault = ruling.state === "contradicted" || ruling.state === "missing";
      const doubt = stance === "asserted" ? isFault && doubtOf(own, ruling, inquiry) : notAsserted(stance);
      yield { type: "field", kind, span: spanOf(tokensOf(own)), stance, link, ...(doubt ? unchecked(doubt) : ruling) };
    }
  }
}

/** Those of some fields that belong to the linked records. */
function linked(fields: readonly Node[], link: Link): Node[] {
  const records = recordsNear(link);
  const near =
    fields.length > MAX_UNLINKED ? records.flatMap(nodesUnder).filter((node) => node.key === fields[0]?.key) : fields;
  const own = near.filter((field) => isWithin(field, records));
  // A name may pick out a part of the record, such as one of its items, or the `WiFi` that stands beside a flag.
  const holderOf = (field: Node) => (typeof field.value !== "string" && field.parent) || field;
  const holds = (field: Node) =>
    records.length === 0 || records.some((record) => isWithin(record, [recordOf(field), holderOf(field)]));
  return own.length > 0 ? own : near.filter(holds);
}

/** A claim is borne out by any of its fields, and is false only if all of them say otherwise. */
function weigh(fields: readonly Node[], agrees: (field: Node) => boolean | null | undefined): Ruling {
  const answers = fields.map(agrees);
  const ground = fields[answers.indexOf(true)] ?? fields.at(-1);
  if (!ground) return unchecked("its records lack this field");
  const why = `${describeNode(ground)} is ${JSON.stringify(ground.value).slice(0, 80)}`;
  if (answers.includes(true)) return supported(why, [ground]);
  if (answers.includes(undefined)) return unchecked("the record does not say");
  return answers.at(-1) === null
    ? missing(`${why}, which says neither yes nor no`, [ground])
    : contradicted(why, [ground]);
}

function verifyFlag({ flag, isAffirmed }: FlagClaim, link: Link): Ruling {
  const fields = linked(flag.nodes, link);
  // One product's `water resistance` is "yes", and another's "IPX4".
  const namesakes = link.records
    .slice(-MAX_WORDED)
    .flatMap(nodesUnder)
    .filter((node) => node.key !== "value" && node.key === fields[0]?.key);
  if (namesakes.length > 0 && !namesakes.some((node) => flag.nodes.includes(node)))
    return unchecked("its record has no yes or no in this field");
  return weigh(fields, (field) => {
    const truth = truthOf(field);
    return truth === null ? null : (truth !== false) === (isAffirmed !== flag.isInverted);
  });
}

/** The stems of a status's key. A bare `status` also takes those of what holds it, or of its tool, and of the id beside it. */
const topicsOf = remembered((field: Node, { reader }: Store) => {
  const own = reader.key(nameOf(field)).stems;
  const id = fieldsOf(field.parent).find((node) => /(?:_id|Id|_number)$/.test(`${node.key}`));
  const owners =
    own.length > 1
      ? []
      : [nameOf(field.parent) || (field.source.call?.name.replace(/^[a-z]+/, "") ?? ""), `${id?.key}`];
  return new Set([...own, ...owners.flatMap((key) => reader.key(key).stems)]);
});

function verifyValue(claim: ValueClaim, link: Link, catalog: Catalog, inquiry: Inquiry): [string, Ruling | undefined] {
  const { value, topic, isAffirmed, isPast, isLabelled } = claim;
  const { reader } = inquiry.store;
  const said = contentIn(topic);
  // A pending order may well have been paid for, but a pending invoice has not been paid.
  const stateOf = (node: Node) =>
    stateName(`${node.value}`).replace(/^pending$/, claim.value === "paid" && shares(said, BILLS) ? "unpaid" : "$&");
  const named = recordsNamed(inquiry.mentions.in(topic));
  const isPronoun = /^(?:it|this|that)$/i.test(textIn(topic));
  const head = [...said].findLast((stem) => !/\d/.test(stem) && stem.length > 1) ?? "";
  const isTopic = (field: Node) => {
    const stems = topicsOf(field, inquiry.store);
    if (isLabelled) return said.size > 0 && [...said].every((stem) => stems.has(stem) || stem === "curren");
    const record = recordOf(field);
    return (
      stems.has(head) ||
      (reader.key(nameOf(field)).stems.length === 1 &&
        field.parent === record &&
        (named.includes(record) || (isPronoun && (link.records.includes(record) || catalog.statuses.length === 1))))
    );
  };
  const statuses = linked(catalog.statuses, link).filter(isTopic);
  const isRival = (field: Node) => catalog.categories.get(value)?.some((other) => other.key === field.key);
  const agreement = (field: Node) =>
    entails(stateOf(field), value) ?? (isRival(field) && isLabelled ? false : undefined);
  if (statuses.some((field) => agreement(field) !== undefined)) {
    return [
      "status",
      weigh(statuses, (field) => {
        const isSo = agreement(field);
        const isUnderWay = /^(?:pending|processing|queued|draft)$/i.test(`${field.value}`);
        return isSo === undefined || (isPast && isSo !== isAffirmed && !isUnderWay) ? undefined : isSo === isAffirmed;
      }),
    ];
  }
  // A category is known by the other records that have it in the same field.
  const holders = catalog.categories.get(value)?.slice(-MAX_UNLINKED) ?? [];
  const isKey = (holder: Node) =>
    shares(reader.key(nameOf(holder)).stems, said) && !/name|title|id$/i.test(nameOf(holder));
  const columns = new Set(
    holders.filter((holder) => (isLabelled ? isKey(holder) : typeof holder.key === "number")).map(columnOf),
  );
  const records = isLabelled ? recordsNear(link) : named;
  const nodes = columns.size > 0 ? records.flatMap(nodesUnder).filter((node) => typeof node.value === "string") : [];
  const fields = nodes.filter((node) => columns.has(columnOf(node)));
  if (fields.length === 0) return ["category", undefined];
  // "Origin: BOS" may name a search of its own, and also the record that has this destination.
  const isAlsoNamed = (holder: Node) =>
    isLabelled && isKey(holder) && link.mentions.every((mention) => mention.isMoment || isNamed(holder, mention.name));
  const found =
    nodes.find((node) => ` ${stateName(`${node.value}`)}`.includes(` ${value}`)) ?? holders.find(isAlsoNamed);
  // A denial may well agree with a list such as `excluded`.
  if (found) return ["category", weigh([found], () => isAffirmed || undefined)];
  const last = fields.at(-1) as Node;
  return ["category", weigh([typeof last.key === "number" ? (last.parent as Node) : last], () => !isAffirmed)];
}

/** Why a field that says otherwise may not have the last word. */
function doubtOf(own: Stretch, ruling: Ruling, inquiry: Inquiry): string | undefined {
  const field = ruling.by[0] as Node;
  const words = plainWords(textIn(own));
  const later = rootsAfter(field, inquiry.store);
  if (later.some((node) => node.source.call?.isDone)) return "a later call may have changed the record";
  if (inquiry.isAboutCode && field.source.call?.showsCode) return TALK_OF_CODE;
  for (const { node } of inquiry.occurrences(words)) {
    const isProse = `${node.value}`.length > 60;
    if (isProse && node.source === field.source && isWithin(node, [recordOf(field)]))
      return "the record's own text speaks of it too";
    if (later.some(({ source }) => source === node.source && source.origin === "user"))
      return "the user has spoken of it since";
  }
  return undefined;
}
