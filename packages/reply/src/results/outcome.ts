import { jsonIn, type Node } from "@claimgate/grounding/internal";
import { isObject, snakeCase } from "../json";

/** How much a call read: nothing, a search with no match, a whole result, or part of one. */
export type ResultClass = "unread" | "empty" | "rows" | "partial";

/** A tool's result, classed. */
export interface Outcome {
  class: ResultClass;
  /** The result under its wrappers, as JSON or text, and as the store has it. Of several pages, the last. */
  data: unknown;
  node: Node | undefined;
  /** The outcomes that those pages came from, if there were several calls. */
  merged?: Outcome[];
  /** The words or field that mark it as unread or partial. */
  reason: string;
  /** The rows returned. */
  count: number;
  /** The rows that exist, if the result says. */
  total: number | undefined;
  /** It is partial for some other reason than a total above the count. */
  cutShort: boolean;
  /** What the result says that it sought, and where it looked, each with the key that said so. */
  stated: [key: string, value: string][];
  /** The result says that its list of names is the only one there is. */
  authoritative: boolean;
  /** What the result says that it left out. */
  gaps: string[];
}

/** A field of a result that is not inside its rows. */
export interface Field {
  /** In snake case. */
  key: string;
  value: unknown;
  /** The key of the object that holds it. */
  parent: string;
  /** It speaks of the call as a whole, and not of one thing that the call returned. */
  outer: boolean;
}

const WRAPPER = /^_?(?:results?|response|body|data|meta|metadata|output|payload|outcome|status|error|_?shards)$/;
const MAX_FIELDS = 300;

export function fieldsOf(data: unknown): Field[] {
  const fields: Field[] = [];
  const add = (holder: unknown, parent: string, outer: boolean) => {
    if (!isObject(holder)) return;
    for (const key of Object.keys(holder).slice(0, MAX_FIELDS - fields.length)) {
      const [name, value] = [snakeCase(key).replace(/^_/, ""), holder[key]];
      const inner = typeof value === "string" && (WRAPPER.test(name) || name === "content") ? jsonIn(value) : undefined;
      fields.push({ key: name, value: inner ?? value, parent, outer });
    }
  };
  add(Array.isArray(data) ? envelopeIn(data) : data, "", true);
  for (const { key, value, outer } of fields) add(value, key, outer && WRAPPER.test(key));
  return fields;
}

/** The one item of a list that speaks of the call: a lone status, or a last line that leads to the next page. */
function envelopeIn(items: readonly unknown[]): unknown {
  const last = items.at(-1);
  if (items.length === 1) return isLoneStatus(last) ? last : undefined;
  const isMark = (key: string) => /^(?:has_more|next(?:_\w+)?|truncated)$/.test(snakeCase(key));
  const isTrailer = isObject(last) && Object.keys(last).length <= 3 && Object.keys(last).some(isMark);
  return isTrailer && !Object.keys(items[0] ?? {}).some(isMark)
    ? { ...last, rows: items.slice(0, -1).flat() }
    : undefined;
}

/** Shell tools and some REST APIs put their one status object in an array. */
function isLoneStatus(value: unknown): boolean {
  return (
    isObject(value) &&
    ("stderr" in value || (Object.keys(value).length <= 3 && ("error" in value || "errorCode" in value)))
  );
}

const NOT_ROWS =
  /^(?:errors?|issue|warnings?|columns|headers|fields|effects|note|hints?|suggestions?|links|sort|filters?|details?|path|args|checked|coverage|scopes?)$|searched|queried|_not_|skipped|exclude[ds]|gaps$|^error_|^not_|^other_|^cannot_|^required/;

export interface Collection {
  key: string;
  parent: string;
  rows: readonly unknown[];
}

/** The arrays that hold a result's rows. */
export function collectionsOf(data: unknown, fields: readonly Field[]): Collection[] {
  if (Array.isArray(data) && fields.length === 0) return [{ key: "", parent: "", rows: data }];
  return fields.flatMap(({ key, value, parent }) =>
    Array.isArray(value) && !NOT_ROWS.test(key) && parent !== "error" ? [{ key, parent, rows: value }] : [],
  );
}
