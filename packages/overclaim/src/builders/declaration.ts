import { nearestName, type Path } from "@claimgate/verdict";
import { isObject, isText } from "../wire/inspect";
import { type Fault, faultsOf, fieldName, must, type Schema } from "../wire/schema";

/** A declaration that a builder refuses, because the result would be malformed or would say too little. */
export class DeclarationError extends Error {
  override readonly name = "DeclarationError";
  /** The field at fault, as the declaration spells it, such as `cannotCover[0].why`. */
  readonly field: string;

  constructor(field: string, problem: string) {
    super(`${field === "" ? "The declaration" : `\`${field}\``} ${problem}.`);
    this.field = field;
  }
}

export function reject(path: Path, problem: string): never {
  throw new DeclarationError(fieldName(path), problem);
}

/** Throws for the first fault of a wire value, and names the field as its author wrote it. */
export function rejectFaults([fault]: Fault[]): void {
  if (!fault) return;
  const camelCase = fieldName(fault.path).replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  throw new DeclarationError(camelCase === "afSemantics" ? "" : camelCase, fault.problem);
}

export function demand(schema: Schema, value: unknown, path: Path): void {
  rejectFaults(faultsOf(schema, value, path));
}

/** Throws unless the value is an object with none but the known keys. */
export function demandKeys(value: unknown, known: readonly string[], path: Path): asserts value is object {
  if (!isObject(value)) reject(path, "must be an object");
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const nearest = nearestName(unknown, known);
  const advice = nearest === undefined ? `Use ${known.join(", ")}` : `Write \`${nearest}\``;
  reject([...path, unknown], `is not a known key. ${advice}`);
}

/** A copy of a fixed-key object with its keys in the wire's snake_case. */
export function respelt(value: unknown, known: readonly string[], path: Path): object | undefined {
  if (value === undefined) return undefined;
  demandKeys(value, known, path);
  const snakeCase = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return defined(Object.fromEntries(Object.entries(value).map(([key, field]) => [snakeCase(key), field])));
}

/** Leaves out the keys that have no value, so that a result equals its own JSON. */
export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

export const plainLine = must(
  "one plain line of text",
  (value) => isText(value) && !/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u.test(value),
);

export const wholeNumber = must("a whole number, 0 or more", (value) => Number.isInteger(value) && Number(value) >= 0);
