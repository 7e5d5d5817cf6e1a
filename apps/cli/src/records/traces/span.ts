import { isObject, type JsonObject, valueAt } from "../../json";
import { CONVERSATION_KEYS } from "../app-log";
import { Located } from "../located";

/** The attributes of a span, by their dotted names. */
export class Attributes {
  readonly #span: Located;
  readonly #byName = new Map<string, Located>();

  /** Reads OTLP's list of `{key, value}`, or an object that is flat or nested. Events add theirs to the span's. */
  constructor(span: Located) {
    this.#span = span;
    for (const holder of [...span.at("events").items, span]) this.#add(holder.at("attributes"), "");
  }

  get(name: string): Located | undefined {
    return this.#byName.get(name);
  }

  text(name: string): string | undefined {
    return this.get(name)?.text;
  }

  /** The list that is spelt out as `name.0.…`, `name.1.…`. Each item has its members under their dotted names. */
  list(name: string): Located[] {
    const items = listIn(this.#byName, name);
    return items.map((item) => this.#span.build(Object.fromEntries(item)));
  }

  #add(holder: Located, prefix: string, depth = 0): void {
    if (depth === 0 && Array.isArray(holder.opened)) {
      for (const pair of holder.items) this.#byName.set(pair.at("key").text ?? "", plain(pair.at("value")));
      return;
    }
    const members = Array.isArray(holder.opened) ? [...holder.opened.keys()] : holder.keys;
    for (const key of members) {
      const member = holder.at(key);
      this.#byName.set(`${prefix}${key}`, member);
      const isNested = typeof member.value === "object" && member.value !== null;
      if (isNested && depth < MAX_DEPTH) this.#add(member, `${prefix}${key}.`, depth + 1);
    }
  }
}

const MAX_DEPTH = 10;

/** The list that is spelt out within one item of another. */
export function listWithin(item: Located, name: string): Located[] {
  const members = new Map(item.keys.map((key) => [key, item.at(key)]));
  return listIn(members, name).map((inner) => item.build(Object.fromEntries(inner)));
}

function listIn(byName: ReadonlyMap<string, Located>, name: string): Map<string, Located>[] {
  const items = new Map<number, Map<string, Located>>();
  for (const [key, value] of byName) {
    const [, index, rest] = (key.startsWith(name) && /^\.(\d+)\.(.+)/.exec(key.slice(name.length))) || [];
    if (rest) items.set(Number(index), (items.get(Number(index)) ?? new Map()).set(rest, value));
  }
  return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}

/** Unwraps OTLP's `AnyValue`. */
export function plain(any: Located, depth = 0): Located {
  if (depth > 64) return new Located(undefined, any.path);
  if (any.first("arrayValue"))
    return any.build(any.at("arrayValue", "values").items.map((item) => plain(item, depth + 1)));
  if (!any.first("kvlistValue"))
    return any.first("stringValue", "intValue", "doubleValue", "boolValue") ?? any.build(null);
  const pairs = any.at("kvlistValue", "values").items;
  return any.build(Object.fromEntries(pairs.map((pair) => [pair.at("key").text, plain(pair.at("value"), depth + 1)])));
}

function hasOwnLog(value: JsonObject): boolean {
  return Object.keys(value).some((key) => CONVERSATION_KEYS.has(key));
}

export interface SpanIds {
  trace: unknown;
  span: unknown;
  parent: unknown;
}

/** The ids of a span as OTLP, or an SDK's console or file exporter, writes it. Anything else has none. */
export function spanIdsOf(value: unknown): SpanIds | undefined {
  if (!isObject(value) || !("name" in value || "events" in value)) return undefined;
  const context = isObject(value.context) ? value.context : value;
  const span =
    context.spanId ?? context.span_id ?? ("duration" in value && "attributes" in value ? value.id : undefined);
  const trace = context.traceId ?? context.trace_id;
  // An application's own log line may carry the ids of the span that it was written in.
  const isSpan = ("attributes" in value || "startTimeUnixNano" in value || "events" in value) && !hasOwnLog(value);
  if (!isSpan || typeof span !== "string" || typeof trace !== "string") return undefined;
  return {
    trace,
    span,
    parent: value.parentSpanId ?? value.parent_id ?? valueAt(value, ["parentSpanContext", "spanId"]),
  };
}
