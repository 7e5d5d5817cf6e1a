import {
  calendarKey,
  factsUnder,
  isWithin,
  type Node,
  plainWords,
  type Ruling,
  recordOf,
  rootOf,
  type Store,
} from "@claimgate/grounding/internal";
import { type ClockTime, codeKey, type Figure, shares } from "@claimgate/text/internal";
import type { Span } from "@claimgate/verdict";
import { leavesOf } from "../../json";
import { isRepeated } from "../../link/retelling";
import type { Row } from "../../results/rows";
import type { Search } from "../../session/searches";
import { shapeOf } from "../action/targets";
import type { Claim } from "../claim";
import type { Docket } from "../docket";
import { DIARY } from "./row-words";

/** Whether a row is one that a claim speaks of: of the record that it is linked to, and at the time that it gives. */
export function isInQuestion({ node }: Row, claim: Claim): boolean {
  return (!claim.leans || isLinked(node, claim)) && isAtTime(node, claim) && !hasOtherId(node, claim);
}

/** A row for HAT047 says nothing of HAT030, and no row speaks for a fellow that the claim names. */
function hasOtherId(node: Node, { ids, link }: Claim): boolean {
  const { value, parent } = node;
  const [named, other] = link.rings[0]?.mentions[0]?.records ?? [];
  if (named && !other && link.records.length === 1 && named !== node && named.parent === parent) return true;
  const values = ids.length > 0 ? leavesOf(value).map(([, text]) => codeKey(text.slice(0, 60))) : [];
  const isAlike = (text: string) => ids.some((id) => shapeOf(id) === shapeOf(text));
  return values.some(isAlike) && !ids.some((id) => values.includes(codeKey(id)));
}

/** Whether a search lists what takes up time, and a claim says that some time is free. */
export function isDiaryFor(claim: Claim, search: Search): boolean {
  return claim.kind === "empty" && !claim.says("holdsNothing") && shares(search.nameTerms, DIARY);
}

const MAX_SEARCHED = 2000;

/** Fewer words may be in a result by chance. */
const MIN_REPEATED = 4;

/** A row that only shares some words with a negative is outweighed by the field that it speaks of, or by its very words. */
export function isBorneOut(claim: Claim, { isItem, node }: Row, scene: Docket): boolean {
  const { start, end } = claim.span;
  const outweighs = (ruling: Ruling) =>
    isItem
      ? ruling.state === "supported" && ruling.by[0]?.source.call !== node.source.call
      : /supported|missing/.test(ruling.state);
  const isOfField = scene.examination
    .checked("field")
    .some((field) => field.span.start < end && start < field.span.end && outweighs(field));
  const isCopied = (span: Span) => {
    const words = plainWords(scene.text.slice(span.start, span.end));
    return words.trim().split(" ").length >= MIN_REPEATED && isRepeated(words, scene, node.source.call);
  };
  return isOfField || [claim.span, claim.line.sentence].some(isCopied) || repeatsField(claim, scene.inquiry.store);
}

/** Whether a label and its "0" or "No" repeat a field: that of the linked record or, if that has none, of any record. */
function repeatsField(claim: Claim, { labels, cells, reader }: Store): boolean {
  const { label } = claim;
  if (!label?.size) return false;
  const isLabelled = (node: Node) => {
    const { stems } = reader.key(`${node.key}`);
    return stems.length === label.size && stems.every((stem) => label.has(stem));
  };
  const fields = [...labels.slice(-MAX_SEARCHED), ...cells.slice(-MAX_SEARCHED).map((fact) => fact.node)].filter(
    isLabelled,
  );
  const linked = fields.filter((field) => isWithin(field, claim.link.records));
  return (linked.length > 0 ? linked : fields).some((node) => /^(?:0|false|no|none)$/i.test(`${node.value}`));
}

/** A field such as "Insurance: No", and a statement that leans on a pronoun, are about one record and not its fellows. */
function isLinked(node: Node, claim: Claim): boolean {
  const { records, rings } = claim.link;
  const tool = node.source.call?.name;
  // Words that name several records, as a list of cargo does, speak of them all.
  const listed =
    records.length === 0 || records[0]?.source.call?.name !== tool
      ? []
      : rings.find((ring) => ring.mentions.length > 0)?.mentions.filter((each) => each.records.length === 1);
  const fellows = [...records, ...(listed?.flatMap((each) => each.records) ?? [])].filter(
    ({ source }) => source.call?.name === tool,
  );
  // The claim's own names are among its terms, and are compared as those.
  if (fellows.length === 0 || rings[0]?.mentions.some((mention) => mention.records.includes(records[0] as Node)))
    return true;
  // A line outside the store's tree can be told from a linked record of the same call only by the key that opens it.
  const [entry = ""] = `${node.value}`.split(":", 1);
  const isDetached = (record: Node) =>
    record.source.call === node.source.call &&
    rootOf(node) !== rootOf(record) &&
    (entry === record.key || !Object.hasOwn(Object(record.parent?.value), entry));
  return isWithin(node, fellows) || fellows.some((record) => isWithin(record, [node]) || isDetached(record));
}

/** "Free at 14:00" is denied only by a row whose span of time takes that in. */
function isAtTime(node: Node, claim: Claim): boolean {
  const [from, to = from] = claim.times;
  const held = from
    ? factsUnder(recordOf(node)).flatMap((fact) => (fact.figure?.kind === "time" ? fact.figure.minutes : []))
    : [];
  if (!from || !to || held.length < 2 || (claim.form.isRestricted && claim.times.length === 1)) return true;
  const [start, end] = [Math.min(...held), Math.max(...held)];
  const readings = ({ minutes, eitherHalf }: ClockTime) =>
    eitherHalf && minutes < 720 ? [minutes, minutes + 720] : [minutes];
  return readings(from).some((first) =>
    readings(to).some((last) => last >= first && first < end && (last > start || first >= start)),
  );
}

/** A row for 20 May at 15:00 has the terms of "15 May", and yet is of another day. */
export function isOfOtherDay(row: Row, claim: Claim): boolean {
  const dayOf = (figure?: Figure) =>
    figure?.kind === "date" && figure.month && figure.day ? calendarKey.day(figure.month, figure.day) : [];
  const [day, other] = claim.dates.flatMap(dayOf);
  if (!day || other || claim.form.isRestricted) return false;
  const held = factsUnder(recordOf(row.node)).flatMap((fact) => dayOf(fact.figure));
  return held.length > 0 && (day < Math.min(...held) || day > Math.max(...held));
}
