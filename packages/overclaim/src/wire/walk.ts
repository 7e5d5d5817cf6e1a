import type { Path } from "@claimgate/verdict";
import { fieldOf, isArray, isContainer, keysOf } from "./inspect";

/** A value inside a sample, linked to its container so that a path is built only for a finding. */
export interface Place {
  value: unknown;
  key: string | number | undefined;
  parent: Place | undefined;
  depth: number;
}

/** A finding further down than this is reported at this depth, so that its path stays small. */
export const MAX_PATH_LENGTH = 1000;

export function rootOf(value: unknown): Place {
  return { value, key: undefined, parent: undefined, depth: 0 };
}

export function childOf(parent: Place, key: string | number, value = fieldOf(parent.value, key)): Place {
  if (parent.depth >= MAX_PATH_LENGTH) return { ...parent, value, depth: parent.depth + 1 };
  return { value, key, parent, depth: parent.depth + 1 };
}

export function pathOf(place: Place): Path {
  const path: Path = [];
  for (let at: Place | undefined = place; at?.key !== undefined; at = at.parent) path.push(at.key);
  return path.reverse();
}

/** Visits the given places and all that they hold, in document order, until `visit` returns true. */
export function walk(places: Place[], visit: (place: Place) => boolean | undefined): void {
  const pending = places.toReversed();
  let seen: Set<object> | undefined;
  for (let place = pending.pop(); place; place = pending.pop()) {
    if (visit(place)) return;
    const { value } = place;
    if (!isContainer(value) || seen?.has(value)) continue;
    seen ??= new Set();
    seen.add(value);
    const indexed = isArray(value);
    const keys = keysOf(value);
    for (let index = keys.length - 1; index >= 0; index--) {
      const key = keys[index] as string;
      pending.push(childOf(place, indexed && key === String(index) ? index : key));
    }
    const message = indexed || keys.includes("message") ? undefined : messageOf(value);
    if (message !== undefined) pending.push(childOf(place, "message", message));
  }
}

/** An error's message is not enumerable, and in a `DOMException` it is inherited. */
function messageOf(value: object): unknown {
  try {
    return value instanceof Error ? value.message : fieldOf(value, "message");
  } catch {
    return undefined;
  }
}
