import type { Path } from "@claimgate/verdict";
import { itemKind } from "../wire/parts";
import { optional, text } from "../wire/schema";
import type { CoverageItem, WorkInProgress } from "../wire/shapes";
import { defined, demand, demandKeys, plainLine, reject, wholeNumber } from "./declaration";

/** What was read. A bare string stands for `{ what }`. */
export type CheckedDeclaration = readonly (string | Omit<CoverageItem, "kind">)[];

export interface GapsDeclaration {
  /** What was skipped this time. */
  notChecked?: readonly (string | CoverageItem)[];
  /** What is beyond this tool for good, and why. */
  cannotCover?: readonly (CoverageItem & { why: string })[];
}

type Item = CoverageItem & WorkInProgress;
type ListName = keyof typeof ITEM_KEYS;

const ITEM_KEYS = {
  checked: ["what", "why", "short", "kind"],
  notChecked: ["what", "why", "short", "kind"],
  cannotCover: ["what", "why", "short", "kind"],
  inProgress: ["what", "why", "short", "count"],
};

const MAX_SHORT = 80;

/** A declared list in its wire form, or undefined if it is empty. */
export function itemsOf(name: ListName, list: unknown, parent: Path = []): Item[] | undefined {
  if (list === undefined) return undefined;
  if (!Array.isArray(list)) reject([...parent, name], "must be an array");
  const items = Array.from(list, (item, index) => itemOf(name, item, [...parent, name, index]));
  return items.length > 0 ? items : undefined;
}

function itemOf(list: ListName, declared: string | Item, path: Path): Item {
  const item = typeof declared === "string" ? { what: declared } : declared;
  demandKeys(item, ITEM_KEYS[list], path);
  const { what, why, short, kind, count } = item;
  demand(text, what, [...path, "what"]);
  if (list === "cannotCover" && why === undefined) reject([...path, "why"], "must say why the tool cannot read this");
  if (list === "checked" && kind !== undefined) reject([...path, "kind"], "belongs to a gap, not to what was checked");
  demand(optional(text), why, [...path, "why"]);
  demand(optional(itemKind), kind, [...path, "kind"]);
  demand(optional(wholeNumber), count, [...path, "count"]);
  demand(optional(plainLine), short, [...path, "short"]);
  const length = (words: string) => [...words.trim()].length;
  if (short !== undefined && length(short) > Math.min(MAX_SHORT, length(what))) {
    reject([...path, "short"], `must be at most ${MAX_SHORT} characters, and no longer than \`what\``);
  }
  return defined({ what: what.trim(), why: why?.trim(), short: short?.trim(), kind, count });
}
