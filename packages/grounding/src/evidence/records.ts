import type { Fact, Node } from "./node";
import { isObject } from "./values";

/** How far up or down a record is followed. Evidence may be nested to any depth. */
const MAX_DEPTH = 8;
const MAX_VISITED = 400;
/** Fewer values are searched for figures, since each one more lets a wrong figure pass by chance. */
const MAX_SEARCHED = 300;
const SAMPLE = 6;

function firstKeyOf(node: Node): string | undefined {
  if (isObject(node.value)) for (const key in node.value) return key;
  return undefined;
}

/** Records that open with the same field are rows of one kind. */
export function areOfOneKind(one: Node, other: Node): boolean {
  const first = firstKeyOf(one);
  return first !== undefined && firstKeyOf(other) === first;
}

const shapeOf = (node: Node) => (Array.isArray(node.value) ? "list" : typeof node.value);

/** Beside a key such as these, a capital letter marks no name: it is how the tool writes its fields. */
const FIELD_NAME = /(?:\b|[a-z](?=[A-Z]))(?:[Ii][Dd]|[Nn]ame|[Tt]itle|[Tt]ype|[Ss]tatus|[Ss]ize|[Dd]ate|[Cc]olou?r)$/;

/** Whether a key is the name of a thing, as in `{"Le Marais": 4.2}` and `{"9580": {…}}`, and not of a field. */
export function isEntry(node: Node): boolean {
  const { key, parent } = node;
  if (typeof key !== "string" || !parent?.children) return false;
  const mayBeName = typeof parent.key !== "number" && /^[A-Z\d]|\d{3}/.test(key);
  if (!mayBeName && !isObject(node.value)) return false;
  const others = parent.children.slice(0, SAMPLE).filter((other) => other !== node);
  if (others.some((other) => areOfOneKind(node, other))) return true;
  if (!mayBeName) return false;
  if (node.source.call?.asked.includes(key)) return true;
  const isField = ({ key }: Node) => FIELD_NAME.test(`${key}`);
  // In a row of `Prices`, `Economy` is written as that key is.
  const isInRow = /^[A-Z]/.test(`${parent.key}`) && typeof parent.parent?.key === "number";
  return !isInRow && !isField(node) && others.every((other) => shapeOf(other) === shapeOf(node) && !isField(other));
}

/** The row, entry or whole result that a value belongs to. */
export function recordOf(node: Node): Node {
  let at = node;
  for (let depth = 0; at.parent && depth < MAX_DEPTH; depth++, at = at.parent) {
    const isRow = typeof at.key === "number" && (at.children !== undefined || !at.parent.parent);
    if (isRow || isEntry(at)) break;
  }
  return at;
}

/** What a value is to its record, such as `prices.economy`. Values of one field in any two records give the same. */
export function columnOf(node: Node): string {
  const record = recordOf(node);
  let column = "";
  for (let at = node; at !== record && at.parent; at = at.parent)
    if (typeof at.key === "string") column = `.${at.key}${column}`;
  return column || `@${record.parent?.parent ? record.parent.key : (node.source.call?.name ?? record.parent?.key)}`;
}

/** Whether a node, or anything that holds it, passes a test. */
function isUnder(node: Node | undefined, test: (holder: Node) => unknown, depth = MAX_DEPTH): boolean {
  return !!node && depth > 0 && (!!test(node) || isUnder(node.parent, test, depth - 1));
}

export const isNamed = (node: Node, name: string) => isUnder(node, ({ names }) => names?.includes(name));

export const isWithin = (node: Node, records: readonly Node[]) => isUnder(node, (holder) => records.includes(holder));

/** A record and what it holds, outermost first, as far as a few hundred values. */
export function nodesUnder(record: Node): Node[] {
  const nodes = [record];
  for (const { children } of nodes) if (children) nodes.push(...children.slice(0, MAX_VISITED - nodes.length));
  return nodes;
}

export function factsUnder(record: Node): Fact[] {
  const found: Fact[] = [];
  for (const { facts } of nodesUnder(record).slice(0, MAX_SEARCHED))
    if (facts) found.push(...facts.slice(0, MAX_SEARCHED));
  return found;
}
