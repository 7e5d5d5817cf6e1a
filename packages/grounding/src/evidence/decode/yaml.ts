import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { type Decoded, scalarOf } from "./decoded";

const OPENS_AS_YAML = /^(?:---\r?\n)?(?:- )?[\w"'][^\n:]{0,60}:\s|^- [^\n]{1,80}\n- /;
/** Stands in for the # of "order: #123", which YAML would drop as a comment. */
const HASH = "\ue000";

/** The value of a string that is all YAML, which takes in lines of `Key: value` and plain bullet lists. */
export function yamlIn(text: string): Decoded | undefined {
  const body = text.trim();
  if (!body.includes("\n") || !OPENS_AS_YAML.test(body)) return undefined;
  try {
    // Every scalar is loaded as a string, so that a long id keeps its digits.
    const loaded = load(body.replace(/(?<=\S )#/g, HASH), { schema: FAILSAFE_SCHEMA, maxAliases: 0 });
    return typeof loaded === "object" && loaded !== null ? { data: typed(loaded), words: "" } : undefined;
  } catch {
    return undefined;
  }
}

function typed(value: unknown): unknown {
  if (typeof value === "string") return scalarOf(value.replaceAll(HASH, "#"));
  if (typeof value !== "object" || value === null) return value;
  const entries = Array.isArray(value) ? bulletedFields(value) : Object.entries(value);
  if (!entries) return (value as unknown[]).map(typed);
  return Object.fromEntries(entries.map(([key, item]) => [key.replaceAll(HASH, "#"), typed(item)]));
}

/** A list such as "- Train: $84", "- Hotel: $230" gives the fields of one record. */
function bulletedFields(items: readonly unknown[]): [string, unknown][] | undefined {
  const fields = items.flatMap((item) => (typeof item === "object" && item !== null ? Object.entries(item) : []));
  const isOneEach =
    items.every((item) => typeof item === "object" && !Array.isArray(item)) && fields.length === items.length;
  return isOneEach && items.length > 1 && new Set(fields.map(([key]) => key)).size === items.length
    ? fields
    : undefined;
}
