import { isPlural, type Quantity, stem, WEEKDAYS } from "@claimgate/text/internal";
import { fieldOf, isArgument, type Node } from "../../evidence/node";
import type { Store } from "../../evidence/store";

/** Only the latest lists and numbers are searched for something to count. */
export const MAX_SEARCHED = 500;
const GENERAL_KEY = /^(?:|rows|results?|data|items|records|hits|entries|matches|values|list|content)$/;

/** The root of the word that names what a number counts. */
export function countedThing(quantity: Quantity): string | undefined {
  const noun = quantity.nouns.find(isPlural) ?? quantity.nouns[0];
  return noun && stem(noun);
}

export function listsIn(store: Store): Node[] {
  return store.collections.slice(-MAX_SEARCHED).filter((list) => !isArgument(list) && !holdsBlocks(list));
}

/** The `content` of an MCP result counts nothing. */
function holdsBlocks(node: Node): boolean {
  return node.key === "content" && fieldOf(node.children?.[0], "type")?.value === "text";
}

export function sizeOf(list: Node): number {
  return list.children?.length ?? 0;
}

/** The root of the word that names what a list holds. An object is a list if its key is a plural. */
export function heldThing({ key, value, parent, source, children }: Node, store: Store): string {
  if (WEEKDAYS.has(String(children?.[0]?.key).toLowerCase())) return "day";
  const { words, stems } = store.reader.key(parent ? (typeof key === "string" ? key : "") : (source.call?.name ?? ""));
  const plural = words.findLastIndex(isPlural);
  if (!parent) return Array.isArray(value) ? (stems[plural] ?? "") : "";
  return Array.isArray(value) || plural === words.length - 1 ? (stems.at(-1) ?? "") : "";
}

export function holdsRecords(node: Node): boolean {
  return Array.isArray(node.value) && node.children?.[0]?.children !== undefined;
}

/** A result itself, or its `rows`: it holds whatever was asked for. */
export function isMainList(node: Node): boolean {
  return Array.isArray(node.value) && (!node.parent || (typeof node.key === "string" && GENERAL_KEY.test(node.key)));
}
