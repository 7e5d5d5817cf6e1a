import { addUp, type Quantity, stem, tally } from "@claimgate/text/internal";
import { plainWords } from "../../../evidence/corpus";
import { describeNode, fieldOf, fieldsOf, type Node, nameOf } from "../../../evidence/node";
import type { Inquiry } from "../../inquiry";
import { inWindow } from "../amounts";
import { type Claim, isDifference } from "../claim";
import { countedThing, heldThing, holdsRecords, isMainList, listsIn, sizeOf } from "../lists";
import { momentsIn } from "./moment";

/** A count of rows: all of a list, a page of it, those that share a value, or the distinct values of a field. */
export function deriveCount(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure, slots } = claim;
  const { store } = inquiry;
  // Rows may be days, but they are never kilograms.
  if (figure.unit && !/^(?:day|week|month|year|night|hour)s?$/.test(slots.unitWord)) return undefined;
  if (figure.form === "year" || figure.negative) return undefined;
  const lists = listsIn(store);
  if (!inquiry.spend(50 + lists.length)) return undefined;
  const thing = figure.unit ? stem(slots.unitWord) : countedThing(figure);
  const named = lists.filter((list) => heldThing(list, store) === thing);
  if (figure.form === "ordinal" || figure.form === "label") return positionIn(named, claim);

  const isMeant = (list: Node) =>
    (isMainList(list) || holdsRecords(list) || slots.stems.has(heldThing(list, store))) &&
    !(figure.unit && list.parent?.parent);
  const meant = named.length > 0 ? named : lists.filter(isMeant);
  const counted = meant.find((list) => inWindow(figure, sizeOf(list)));
  if (counted) return `count of ${counted.parent ? describeNode(counted) : "rows"}`;
  if (figure.unit) return lists.some((list) => covers(list, figure)) ? "the time that the rows cover" : undefined;
  const tools = new Set(meant.map((node) => node.source.call?.name));
  const arePages = meant === named || (tools.size === 1 && !tools.has(undefined));
  if (meant.length > 1 && arePages && addUp(meant.map(sizeOf)) === figure.value)
    return `count of all ${nameOf(meant[0]) || "rows"}`;
  for (const [value, count] of lists.flatMap((node) => [...(node.summary?.tallies ?? [])]))
    if (count === figure.value && slots.stems.has(stem(value.toLowerCase()))) return `count of rows with "${value}"`;
  const isListed = figure.value > 1 && thing && slots.itemsAfter === figure.value;
  return (
    countOfPage(claim, lists) ??
    countOfNamed(claim, slots.inSentence("denies"), inquiry) ??
    countOfDistinct(figure, lists, inquiry) ??
    countOfLines(claim, inquiry) ??
    (isListed ? "count of the items listed" : undefined)
  );
}

/** Readings from Monday night to Saturday morning are of five days, or of six. */
function covers({ children = [] }: Node, quantity: Quantity): boolean {
  const [first, last] = [children[0], children.at(-1)].map((row) => row && momentsIn(row)[0]);
  const length = first && last && quantity.unit ? Math.abs(last.at - first.at) / quantity.unit.factor : 0;
  return length > 1 && quantity.value >= Math.floor(length) && quantity.value <= Math.ceil(length) + 1;
}

/** "The third payment" of a list that has three, or "option 2" of the text's own. */
function positionIn(named: readonly Node[], { figure, slots }: Claim<Quantity>): string | undefined {
  const list = named.find((list) => sizeOf(list) >= figure.value);
  if (list) return `position in ${describeNode(list)}`;
  const noun = figure.form === "label" ? slots.numbered : (figure.nouns[0] ?? "");
  return figure.value <= 20 && /^(?:option|step|task|choice|leg|part|item|row|line|#)$/.test(noun)
    ? "position in a list"
    : undefined;
}

/** "The top 3", "showing 2 of 57" and "55 more". */
function countOfPage(claim: Claim<Quantity>, lists: readonly Node[]): string | undefined {
  const { figure, slots } = claim;
  const picks = slots.follows("picks") && figure.value <= 10;
  const isShown = slots.follows("shows") || slots.precedes("of");
  for (const list of lists) {
    if (!Array.isArray(list.value)) continue;
    const size = sizeOf(list);
    if ((picks && size >= figure.value) || (isShown && size === figure.value))
      return `count within ${describeNode(list)}`;
    const total = fieldsOf(list.parent).find(
      (node) => node.value === size + figure.value && /total|count|matches/i.test(`${node.key}`),
    );
    if (total && isDifference(claim)) return `${total.value} − ${size}`;
  }
  return undefined;
}

/** The rows that hold a value that the sentence names, or, if it is `denied`, the rest. */
function countOfNamed({ figure, slots }: Claim<Quantity>, denied: boolean, inquiry: Inquiry): string | undefined {
  for (const { name, records } of slots.namedOrTitled) {
    if (!inquiry.spend(records.length / 4)) return undefined;
    const counts = new Map<Node, number>();
    for (const { parent } of new Set(records)) if (parent) tally(counts, parent);
    // The rows that one tool returned over several calls are counted together.
    const byTool = new Map<unknown, number>();
    for (const [{ source }, count] of counts) tally(byTool, source.call?.name, count);
    if ([...byTool.values(), ...counts.values()].includes(figure.value)) return `count of rows with "${name}"`;
    for (const [list, count] of counts)
      if (denied && sizeOf(list) - count === figure.value) return `count of rows without "${name}"`;
  }
  return undefined;
}

function countOfDistinct(figure: Quantity, lists: readonly Node[], inquiry: Inquiry): string | undefined {
  const thing = countedThing(figure);
  for (const list of thing ? lists : []) {
    const rows = list.children ?? [];
    const field = fieldsOf(rows[0]).find((node) => inquiry.store.reader.key(`${node.key}`).stems[0] === thing);
    if (typeof field?.value !== "string" || !inquiry.spend(rows.length)) continue;
    if (new Set(rows.map((row) => fieldOf(row, field.key)?.value)).size === figure.value)
      return `count of distinct ${field.key}`;
  }
  return undefined;
}

const MAX_LISTING = 20_000;

/** The lines of a recent result in plain text: all of them, or those that have a word of what is counted. */
function countOfLines({ figure }: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  for (const root of figure.nouns.length > 0 ? inquiry.store.fresh.slice(-6) : []) {
    for (const { value } of [root, ...fieldsOf(root), ...fieldsOf(root.children?.[0])]) {
      if (typeof value !== "string" || value.length > MAX_LISTING || !inquiry.spend(value.length / 20)) continue;
      const lines = value.split("\n").filter((line) => /\w/.test(line) && !line.trimEnd().endsWith(":"));
      if (lines.length < 2) continue;
      const items = lines.filter((line) => /^\s*(?:[-*]|\d+\.) /.test(line));
      if ([lines.length, items.length].includes(figure.value)) return "count of the lines listed";
      const stems = lines.map((line) => plainWords(line).split(" ").map(stem));
      const noun = figure.nouns.find(
        (word) => stems.filter((line) => line.includes(stem(word))).length === figure.value,
      );
      if (noun) return `count of lines with "${noun}"`;
    }
  }
  return undefined;
}
