import { isContainer, isObject } from "@claimgate/grounding/internal";

export type Fields = Readonly<Record<string, unknown>>;
export type Leaves = [key: string, value: string][];

export { isObject };

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** The value that a string of JSON or JSON Lines stands for. Anything else is returned as it is. */
export function parsed(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*(?:[[{"]|null\s*$)/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    try {
      return JSON.parse(`[${value.trim().replaceAll("\n", ",")}]`);
    } catch {
      return value;
    }
  }
}

const MAX_KEY = 100;

/** `hasMore`, `has_more` and `Has-More` all become `has_more`. */
export function snakeCase(key: string): string {
  if (/^[a-z]+(?:_[a-z]+){0,8}$/.test(key)) return key;
  return key
    .slice(0, MAX_KEY)
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[^a-zA-Z\d]+/g, "_")
    .toLowerCase();
}

const BLANK_TEXT = /^(?:|0|0\.0+|false|no|none(?: \w+)?|null|nil|n\/a|-)$/i;

/** True of every usual way to write that a field holds nothing. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return BLANK_TEXT.test(value.trim());
  if (Array.isArray(value))
    return value.length === 0 || (value.length === 1 && typeof value[0] === "string" && isBlank(value[0]));
  return isObject(value) ? Object.keys(value).length === 0 : !value;
}

/** A leaf with such a key holds an id. */
export const ID_KEY = /(?:^|_)id$/;

const MAX_LEAVES = 200;

/** The first scalars inside a value, each with the nearest key in snake case. */
export function leavesOf(value: unknown, key = ""): Leaves {
  const leaves: [string, string][] = [];
  const queue: [string, unknown][] = [[key, value]];
  for (const [name, item] of queue) {
    if (typeof item !== "object") {
      if (item !== undefined) leaves.push([snakeCase(name), String(item)]);
      continue;
    }
    for (const inner of Object.keys(item ?? {}).slice(0, MAX_LEAVES - queue.length)) {
      queue.push([Array.isArray(item) ? name : inner, (item as Fields)[inner]]);
    }
  }
  return leaves;
}

const MAX_PLAIN_DEPTH = 6;

/** Whether JSON keeps all that a shallow value holds. */
export function isPlainData(value: unknown, depth = 0): boolean {
  if (!isContainer(value))
    return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth < MAX_PLAIN_DEPTH && Object.values(value).every((item) => isPlainData(item, depth + 1));
}
