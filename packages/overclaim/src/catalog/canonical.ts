import { isArray, isContainer, keysOf, propertyOf } from "../wire/inspect";

const MAX_CONTAINERS = 16;
const MAX_PARTS = 10_000;
const MAX_CHARACTERS = 65_536;

/** Why a value cannot be compared. The message completes a sentence that opens with the field. */
export class Unreadable extends Error {}

/** The value of a property that is no getter. */
export function dataOf(holder: unknown, key: string | number): unknown {
  const property = propertyOf(holder, key);
  if (property && !("value" in property)) throw new Unreadable("holds a getter");
  return property?.value;
}

/** Spells values as JSON with sorted keys, within one budget for them all. It calls no getter and no `toJSON`. */
export class CanonicalWriter {
  private parts = 0;
  private characters = 0;

  write(value: unknown, depth = 0): string {
    this.spend(value);
    if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
      return JSON.stringify(value);
    }
    if (!isContainer(value) || !isPlain(value)) throw new Unreadable("holds a value that is not plain JSON");
    if (depth >= MAX_CONTAINERS) throw new Unreadable(`holds a cycle, or nests more than ${MAX_CONTAINERS} deep`);
    const members: string[] = [];
    if (isArray(value)) {
      const length = Number(dataOf(value, "length"));
      for (let index = 0; index < length; index++) members.push(this.write(dataOf(value, index), depth + 1));
      return `[${members}]`;
    }
    for (const key of keysOf(value).sort()) {
      const member = dataOf(value, key);
      if (member !== undefined) members.push(`${this.write(key)}:${this.write(member, depth + 1)}`);
    }
    return `{${members}}`;
  }

  private spend(value: unknown): void {
    if (typeof value === "string") this.characters += value.length;
    if (++this.parts > MAX_PARTS || this.characters > MAX_CHARACTERS) {
      throw new Unreadable(`takes the declarations past ${MAX_PARTS} keys and values or ${MAX_CHARACTERS} characters`);
    }
  }
}

/** Goes by the length of the prototype chain, so that an object from another realm is plain too. */
function isPlain(value: object): boolean {
  try {
    const prototype = Object.getPrototypeOf(value);
    return isArray(value) ? isArray(prototype) : prototype === null || Object.getPrototypeOf(prototype) === null;
  } catch {
    return false;
  }
}
