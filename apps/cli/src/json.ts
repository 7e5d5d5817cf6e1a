import type { Path } from "@claimgate/verdict";

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Follows own keys only, so that `__proto__` and `constructor` lead nowhere. */
export function valueAt(root: unknown, path: Readonly<Path>): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

/** `messages[3].content` */
export function showPath(path: Readonly<Path>): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

/** The reverse of `showPath`. It also reads `messages.3.content`. */
export function parsePath(text: string): Path {
  return (text.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

export function startsWith(path: Readonly<Path>, prefix: Readonly<Path>): boolean {
  return prefix.every((key, index) => path[index] === key);
}

/** The value of a JSON text, or undefined if it is not one. */
export function tryParse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
