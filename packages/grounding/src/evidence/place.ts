import type { Path } from "@claimgate/verdict";
import type { Figure, Line } from "../figures/figure";

/** What one call of `add` brought. */
export interface Source {
  path: Path;
  /** The model wrote it, in a tool call. */
  argument: boolean;
  /** Set for a figure that an earlier reply worked out. */
  derivation?: string;
}

/** One value in the tree of the evidence. */
export interface Place {
  source: Source;
  parent: Place | undefined;
  key: string | number;
  value: unknown;
  children: Place[] | undefined;
  /** The terms that its key and its own fields give it, once those have been needed. */
  terms: string[] | undefined;
}

export function placeOf(value: unknown, source: Source, parent?: Place, key: string | number = ""): Place {
  return { source, parent, key, value, children: undefined, terms: undefined };
}

/** A number or other figure that the evidence holds. */
export interface Fact {
  place: Place;
  /** With its sign, and NaN for what is not a number. */
  value: number;
  /** Absent for a JSON number. */
  figure: Figure | undefined;
  /** Present for a figure that stands among words. */
  prose: Prose | undefined;
}

export interface Prose {
  line: Line;
  /** The facts of the same string, and this one's index among them. */
  passage: Fact[];
  index: number;
}

export function pathOf(place: Place): Path {
  const keys: Path = [];
  for (let at = place; at.parent; at = at.parent) keys.push(at.key);
  return place.source.path.concat(keys.reverse());
}

/** The key that says what a value is: its own, or that of the list that it is in. */
export function nameOf(place: Place | undefined): string {
  const key = typeof place?.key === "number" ? place.parent?.key : place?.key;
  return typeof key === "string" ? key : "";
}

/** An object with more entries than this is a collection, and is not searched as one record. */
const MAX_FIELDS = 80;
const NO_FIELDS: readonly Place[] = [];

export function fieldsOf(place: Place | undefined): readonly Place[] {
  return place?.children && place.children.length <= MAX_FIELDS && !Array.isArray(place.value)
    ? place.children
    : NO_FIELDS;
}

export function fieldOf(place: Place | undefined, key: string | number): Place | undefined {
  for (const field of fieldsOf(place)) if (field.key === key) return field;
  return undefined;
}

/** Names a place for a message, by its last few keys. */
export function describePlace(place: Place): string {
  let name = "";
  let at = place;
  for (let depth = 0; depth < 3 && at.parent; depth++, at = at.parent) {
    name = (typeof at.key === "number" ? `[${at.key}]` : `.${at.key.slice(0, 40)}`) + name;
  }
  return name.replace(/^\./, "") || "the evidence";
}
