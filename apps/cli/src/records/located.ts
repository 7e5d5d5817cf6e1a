import type { Path } from "@claimgate/verdict";
import { isObject, tryParse, valueAt } from "../json";

/** Deeper than any message goes. */
const MAX_DEPTH = 16;

/**
 * A value in a record, with where it is. A path runs on through a string that holds JSON.
 * A log's messages often have to be rebuilt for the gate, and this lets a finding still point into the log.
 */
export class Located {
  readonly value: unknown;
  readonly path: Path;
  /** Set if the value was built, so that each member has a place of its own. */
  readonly #members: ReadonlyMap<string, Located> | undefined;
  #opened: unknown;

  constructor(value: unknown, path: Path = [], members?: ReadonlyMap<string, Located>) {
    this.value = value;
    this.path = path;
    this.#members = members;
  }

  /** The value, parsed if it is a string that holds a JSON object or array. */
  get opened(): unknown {
    this.#opened ??= typeof this.value === "string" ? (jsonIn(this.value) ?? this.value) : this.value;
    return this.#opened;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  /** The items of an array. Anything else has none. */
  get items(): Located[] {
    return Array.isArray(this.opened) ? this.opened.map((_, index) => this.at(index)) : [];
  }

  get keys(): string[] {
    return isObject(this.opened) ? Object.keys(this.opened) : [];
  }

  at(...path: Path): Located {
    return path.reduce((parent: Located, key) => parent.#member(key), this);
  }

  /** The first of these members that is there and not null. */
  first(...keys: string[]): Located | undefined {
    const key = keys.find((name) => valueAt(this.opened, [name]) != null);
    return key === undefined ? undefined : this.at(key);
  }

  /** Makes a value of a template that has located values in it. The rest of it is placed here. */
  build(template: unknown, depth = 0): Located {
    if (template instanceof Located) return template;
    if (typeof template !== "object" || template === null || depth > MAX_DEPTH)
      return new Located(template, this.path, new Map());
    const members = new Map(Object.entries(template).map(([key, member]) => [key, this.build(member, depth + 1)]));
    const values = [...members].map(([key, { value }]) => [key, value] as const);
    const value = Array.isArray(template) ? values.map(([, item]) => item) : Object.fromEntries(values);
    return new Located(value, this.path, members);
  }

  /** This object with some of its members replaced. */
  with(changes: Readonly<Record<string, unknown>>): Located {
    return this.build({ ...Object.fromEntries(this.keys.map((key) => [key, this.at(key)])), ...changes });
  }

  #member(key: string | number): Located {
    if (!this.#members) return new Located(valueAt(this.opened, [key]), [...this.path, key]);
    return this.#members.get(String(key)) ?? this.build(undefined);
  }
}

/** An export may encode a value that was JSON already, so a string in a string is opened too. */
function jsonIn(text: string): unknown {
  const value = /^\s*([[{]|"[[{])/.test(text) ? tryParse(text) : undefined;
  return typeof value === "string" ? jsonIn(value) : value;
}
