import type { Path } from "@claimgate/verdict";
import { elementsOf, fieldOf, isArray, isObject, keysOf, propertyOf } from "../wire/inspect";
import { arrayOf, faultsOf, fieldName, must, objectWith, optional, type Schema, text } from "../wire/schema";

/** What a tool searches, in the words that a reply may use for it. */
export interface SearchDeclaration {
  source: { what: string; said: readonly string[] };
  subject: { what: string; said: readonly string[] };
  arguments: readonly {
    name: string;
    role: "population" | "filter" | "period" | "source" | "cap" | "page" | "inert";
    whenOmitted?: unknown;
    /** The phrases for each value of the argument. */
    said?: Readonly<Record<string, readonly string[]>>;
  }[];
  fixed?: readonly { name: string; value: unknown; said: readonly string[] }[];
  complete?: unknown;
  gaps?: unknown;
  limits?: unknown;
}

/** A tool, and samples of what it returns. */
export interface SemanticsCatalogEntry {
  name: string;
  /** Holds every result to stating its coverage. */
  resultClass?: "triage" | "inventory";
  results: readonly unknown[];
  search?: SearchDeclaration;
  /** A result on each side of an adapter that may swap its data but must keep its declarations. */
  projections?: readonly { before: unknown; after: unknown }[];
  refusals?: readonly unknown[];
}

/** A catalog that cannot be checked. A sample never causes this, however malformed. */
export class CatalogError extends Error {
  override readonly name = "CatalogError";
  /** The part of the catalog at fault. */
  readonly path: Path;

  constructor(path: Path, problem: string) {
    super(`${path.length === 0 ? "A catalog" : `The catalog's ${fieldName(path)}`} ${problem}.`);
    this.path = path;
  }
}

const samples = must("an array", isArray);
const phrases = arrayOf(must("a string", (phrase) => typeof phrase === "string"));

const searchArgument: Schema = (argument, path, faults) => {
  objectWith({})(argument, path, faults);
  const said = fieldOf(argument, "said");
  if (fieldOf(argument, "role") !== "filter" || said === undefined) return;
  objectWith(Object.fromEntries(keysOf(said).map((value) => [value, phrases])))(said, [...path, "said"], faults);
};

const ENTRY = objectWith({
  name: text,
  resultClass: optional(must('"triage" or "inventory"', (name) => name === "triage" || name === "inventory")),
  results: samples,
  refusals: optional(samples),
  projections: optional(
    arrayOf(
      must("an object with before and after", (pair) => !!(propertyOf(pair, "before") && propertyOf(pair, "after"))),
    ),
  ),
  search: optional(
    objectWith({
      source: objectWith({ said: phrases }),
      subject: objectWith({ said: phrases }),
      arguments: arrayOf(searchArgument),
      fixed: optional(arrayOf(objectWith({ said: phrases }))),
    }),
  ),
});

export function assertEntries(entries: unknown, path: Path): asserts entries is readonly SemanticsCatalogEntry[] {
  const [fault] = faultsOf(arrayOf(ENTRY), entries, path);
  if (fault) throw new CatalogError(fault.path, fault.problem);
}

/** Whether an entry of a catalog file gives its one sample as `result`. */
export function hasLoneResult(entry: unknown): entry is object {
  return fieldOf(entry, "results") === undefined && propertyOf(entry, "result") !== undefined;
}

/** The list of entries in a catalog file, as written, and the path to it. */
export function listOf(catalog: unknown): { list: unknown[]; path: Path } {
  const list = isObject(catalog) ? fieldOf(catalog, "tools") : catalog;
  if (!isArray(list)) throw new CatalogError([], 'must be an array of tools, or an object with one as "tools"');
  return { list: elementsOf(list), path: isObject(catalog) ? ["tools"] : [] };
}

/**
 * The entries of a parsed catalog file: an array or `{ tools }`, where an entry may give `result` for `results`.
 * Throws a `CatalogError` for anything else.
 */
export function readCatalog(catalog: unknown): readonly SemanticsCatalogEntry[] {
  const { list, path } = listOf(catalog);
  const entries = list.map((entry) =>
    hasLoneResult(entry) ? { ...entry, results: [fieldOf(entry, "result")] } : entry,
  );
  assertEntries(entries, path);
  return entries;
}
