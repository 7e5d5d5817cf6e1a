import type { Path } from "@claimgate/verdict";
import { elementsOf, fieldOf, isArray, isObject, isText, keysOf } from "./inspect";

/** A way in which a value breaks the wire format. `problem` completes a sentence that opens with the field. */
export interface Fault {
  path: Path;
  problem: string;
}

/** Adds a value's faults to a list. `path` is a stack that the whole walk shares, so a fault takes a copy. */
export type Schema = (value: unknown, path: Path, faults: Fault[]) => void;

export function faultsOf(schema: Schema, value: unknown, path: Path = []): Fault[] {
  const faults: Fault[] = [];
  schema(value, path, faults);
  return faults;
}

/** A path as findings and errors spell it, such as `not_checked[1].why`. */
export function fieldName(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

export function must(be: string, accepts: (value: unknown) => boolean): Schema {
  return (value, path, faults) => {
    if (!accepts(value)) faults.push({ path: [...path], problem: `must be ${be}` });
  };
}

export const text = must("text that is not blank", isText);

export const anything: Schema = () => {};

/** Accepts the given values as they are, and holds any other to the schema. */
export function orOneOf(schema: Schema, ...values: unknown[]): Schema {
  return (value, path, faults) => {
    if (!values.includes(value)) schema(value, path, faults);
  };
}

export function optional(schema: Schema): Schema {
  return orOneOf(schema, undefined);
}

/** Adds a condition on the whole, which is tried only once the parts are sound. */
export function refined(schema: Schema, problem: string, holds: (value: unknown) => boolean): Schema {
  return (value, path, faults) => {
    const before = faults.length;
    schema(value, path, faults);
    if (faults.length === before && !holds(value)) faults.push({ path: [...path], problem });
  };
}

export function arrayOf(element: Schema): Schema {
  return (value, path, faults) => {
    if (!isArray(value)) faults.push({ path: [...path], problem: "must be an array" });
    elementsOf(value).forEach((item, index) => {
      path.push(index);
      element(item, path, faults);
      path.pop();
    });
  };
}

export function filledArrayOf(element: Schema, problem = "must not be empty"): Schema {
  return refined(arrayOf(element), problem, (value) => fieldOf(value, 0) !== undefined);
}

/** An object with these fields, and any others. */
export function objectWith(fields: Record<string, Schema>): Schema {
  const keys = Object.keys(fields);
  return (value, path, faults) => {
    if (!isObject(value)) {
      faults.push({ path: [...path], problem: "must be an object" });
      return;
    }
    for (const key of keys) {
      path.push(key);
      fields[key]?.(fieldOf(value, key), path, faults);
      path.pop();
    }
  };
}

/** An object with these fields, and no others. */
export function objectOf(fields: Record<string, Schema>): Schema {
  const known = objectWith(fields);
  const problem = `is not one of the keys allowed there (${Object.keys(fields).join(", ")})`;
  return (value, path, faults) => {
    known(value, path, faults);
    if (!isObject(value)) return;
    for (const key of keysOf(value)) {
      if (!Object.hasOwn(fields, key) && fieldOf(value, key) !== undefined)
        faults.push({ path: [...path, key], problem });
    }
  };
}
