import { spanOf, wordSet } from "@claimgate/text";
import {
  dayGroupsIn,
  hasWord,
  type Line,
  lowerAt,
  type Stretch,
  textOf,
  tokensOf,
  WEEKDAYS,
} from "@claimgate/text/internal";
import { describeNode, fieldsOf, type Node, nameOf } from "../../evidence/node";
import { nodesUnder } from "../../evidence/records";
import type { Inquiry } from "../inquiry";
import { recordsNear } from "../records";
import { stanceOf } from "../stance";
import { type CheckedClaim, contradicted, missing, notAsserted, type Ruling, supported, unchecked } from "../support";

/** Words that say on which days of the week something is open, or closed. */
interface HoursClaim {
  own: Stretch;
  days: number[];
  isOpen: boolean;
  /** No word stands before its verb. */
  isBare: boolean;
}

const VERBS = wordSet("open operates closed");
const SPAN = /\d ?(?:[ap]m)? ?(?:[-–]|to) ?\d/i;
const SETS_APART = /\b(?:except|but|not|with|excluding|besides|save|apart|aside|than|unlike)\b/;
const MAX_ROOTS = 20;

const dayOf = (node: Node) => WEEKDAYS.get(`${node.key}`.toLowerCase());

/** What a text says of opening days, held against the hours of the records that it names. */
export function* hoursClaimsIn(inquiry: Inquiry): Generator<CheckedClaim> {
  const { outline, store } = inquiry;
  for (const claim of outline.lines.flatMap(claimsIn)) {
    const { own } = claim;
    const statement = outline.statementAt(own.line, own.from);
    if (!statement || !inquiry.spend(2000)) continue;
    const link = inquiry.link(own, statement);
    const named = recordsNear(link);
    const nodes = (named.length > 0 ? named : store.roots.slice(-MAX_ROOTS)).flatMap(nodesUnder);
    const rulings = nodes.flatMap((node) => (named.length > 0 && inProse(claim, node)) || inTable(claim, node) || []);
    const found = rulings.find(({ state }) => state === "supported") ?? rulings.at(-1);
    if (!found) continue;
    // "Open on Sundays" has the form of an order.
    const given = stanceOf(own, statement);
    const stance = given === "ordered" && claim.isBare ? "asserted" : given;
    const ruling = stance === "asserted" ? found : unchecked(notAsserted(stance));
    yield { type: "field", kind: "hours", span: spanOf(tokensOf(own)), stance, link, ...ruling };
  }
}

function claimsIn(line: Line): HoursClaim[] {
  const { tokens } = line;
  const groups = hasWord(tokens, VERBS) && tokens.length < 200 ? dayGroupsIn(line) : [];
  return groups.flatMap(({ from, to, days }) => {
    const at = tokens.slice(0, from).findLastIndex((token) => VERBS.has(token.lower));
    if (at < 0 || from - at > 12) return [];
    const [before, between, sentence] = [
      textOf(tokens, Math.max(0, at - 8), at),
      textOf(tokens, at + 1, from),
      textOf(tokens, 0, tokens.length),
    ];
    const isOpen = /n(?:ot|'t|ever)(?: be)?$/.test(before) === (tokens[at]?.lower === "closed");
    // In "open from Tuesday, so Monday is out", the second day has a verb of its own.
    const isPlain = isOpen
      ? !SETS_APART.test(between) && !/^(?:is|are)$/.test(lowerAt(tokens, to))
      : /^(?:on|every)?$/.test(between);
    const excepted = groups.flatMap((other) => (other.days.length < days.length ? other.days : []));
    // "No cafe that is open on Sundays" and "most days" say nothing of one place's day.
    const isLoose = /\b(?:no|none|that|which|other)\b/i.test(before) || /\b(?:most|almost|nearly)\b/.test(sentence);
    if (!isPlain || isLoose || (excepted.length === 0 && /\bexcept/.test(sentence))) return [];
    return {
      own: { line, from, to },
      days: days.filter((day) => !excepted.includes(day)),
      isOpen,
      isBare: tokens[at - 1]?.kind !== "word",
    };
  });
}

/** Hours that are keyed by the day of the week. */
function inTable({ days, isOpen }: HoursClaim, table: Node): Ruling | undefined {
  const fields = fieldsOf(table);
  const isTable = fields.length > 2 && fields.every((field) => dayOf(field) !== undefined);
  if (!isTable || !fields.some((node) => typeof node.value === "string" && SPAN.test(node.value))) return undefined;
  for (const day of days) {
    const field = fields.find((each) => dayOf(each) === day);
    const hours = `${field?.value ?? "closed"}`;
    // From midnight to midnight may be all day, or none of it.
    if (!/[1-9]|closed/i.test(hours) || /closed/i.test(hours) !== isOpen) continue;
    return field
      ? contradicted(`${describeNode(field)} is ${hours.slice(0, 80)}`, [field])
      : missing(`${describeNode(table)} has only ${fields.map(nameOf).join(", ")}`, [table]);
  }
  return supported("the hours agree", [table]);
}

/** Hours in a few words: "9:00-17:00, open Monday to Friday". */
function inProse({ days, isOpen }: HoursClaim, node: Node): Ruling | undefined {
  const { value, facts = [] } = node;
  if (typeof value !== "string" || value.length > 200 || !SPAN.test(value) || /closed|except|\bnot\b/i.test(value))
    return undefined;
  const lines = new Set(facts.flatMap((fact) => fact.prose?.line ?? []));
  const open = /open|hours/i.test(`${nameOf(node)} ${value}`) ? [...lines].flatMap(dayGroupsIn) : [];
  if (open.length === 0) return undefined;
  const agrees = days.every((day) => open.some((group) => group.days.includes(day)) === isOpen);
  return { state: agrees ? "supported" : "contradicted", by: [node], why: `${describeNode(node)} is "${value}"` };
}
