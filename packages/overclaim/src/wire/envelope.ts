import { elementsOf, fieldOf, isArray, isObject, isText } from "./inspect";
import { itemKind, paging, period, provenanceWith, resolved } from "./parts";
import {
  anything,
  arrayOf,
  type Fault,
  faultsOf,
  filledArrayOf,
  must,
  objectOf,
  objectWith,
  optional,
  orOneOf,
  refined,
  type Schema,
  text,
} from "./schema";

const has = (value: unknown, key: string) => fieldOf(value, key) !== undefined;

const rows = (fields: Record<string, Schema>) =>
  optional(filledArrayOf(objectWith(fields), "must not be empty (a search that finds nothing returns an absence)"));

const items = (why: Schema) =>
  optional(arrayOf(objectWith({ what: text, why, short: optional(text), kind: optional(itemKind) })));

const GRAIN = {
  interval: optional(text),
  aggregation: optional(text),
  collapsed: optional(text),
  is_counter: optional(must("true or false", (value) => typeof value === "boolean")),
};

const LISTS = { checked: items(optional(text)), not_checked: items(optional(text)), cannot_cover: items(text) };

const ENVELOPE = objectOf({
  af_semantics: anything,
  series: rows({
    t: must("a string or a number", (t) => typeof t === "string" || typeof t === "number"),
    entity: text,
    metric: text,
    value: must("present, if only as null", (value) => value !== undefined),
  }),
  facts: rows({ entity: text }),
  edges: rows({ from: text, to: text, kind: text }),
  grain: optional(
    refined(objectOf(GRAIN), "must not be empty", (grain) => Object.keys(GRAIN).some((key) => has(grain, key))),
  ),
  provenance: optional(provenanceWith(anything)),
  period: optional(period),
  resolved: optional(resolved),
  paging: optional(paging),
  coverage: optional(
    refined(objectOf(LISTS), "must hold at least one item", (lists) =>
      Object.keys(LISTS).some((key) => elementsOf(fieldOf(lists, key)).length > 0),
    ),
  ),
  not_covered: anything,
  clarify: orOneOf(objectOf({ question: text, candidates: arrayOf(anything) }), undefined, null),
  render: optional(
    objectOf({
      default: text,
      columns: optional(filledArrayOf(text)),
      sort: optional(text),
      filter_note: optional(text),
      chart_hint: optional(text),
    }),
  ),
  note: optional(must("a string", (note) => typeof note === "string")),
});

/** The `not_covered` lines that follow from sound coverage lists. */
export function notCovered(lists: unknown): string[] {
  const gaps = [...elementsOf(fieldOf(lists, "not_checked")), ...elementsOf(fieldOf(lists, "cannot_cover"))];
  return gaps.map((gap) => [fieldOf(gap, "what"), fieldOf(gap, "why")].filter(isText).join(" — "));
}

/** Every way in which a semantic envelope is malformed, but for the three that the functions below look for. */
export function shapeFaults(envelope: object): Fault[] {
  const faults = faultsOf(ENVELOPE, envelope);
  const asks = has(envelope, "clarify") && fieldOf(envelope, "clarify") !== null;
  if (!asks && !has(envelope, "series") && !has(envelope, "facts") && !has(envelope, "edges")) {
    faults.push({ path: ["af_semantics"], problem: "needs data (series, facts or edges) or a question in clarify" });
  }
  // Unsound coverage is a fault already, and gives nothing to compare with.
  const comparable = has(envelope, "not_covered") && !faults.some(({ path }) => path[0] === "coverage");
  if (comparable && !repeatsCoverage(envelope)) {
    faults.push({ path: ["not_covered"], problem: "must stand beside coverage and repeat its gaps, in order" });
  }
  return faults;
}

function repeatsCoverage(envelope: object): boolean {
  const given = fieldOf(envelope, "not_covered");
  const derived = notCovered(fieldOf(envelope, "coverage"));
  const lines = elementsOf(given);
  const same = lines.length === derived.length && lines.every((line, index) => line === derived[index]);
  return same && isArray(given) && has(envelope, "coverage");
}

export function grainFaults(envelope: object): Fault[] {
  if (!has(envelope, "series") || has(envelope, "grain")) return [];
  return [{ path: ["grain"], problem: "must say what one point of the series stands for" }];
}

const COUNTER_WORD = /(?<![a-z])(?:sum|count|total|cumulative|counter|delta)s?(?![a-z])/i;

export function counterFaults(envelope: object): Fault[] {
  const grain = fieldOf(envelope, "grain");
  const aggregation = fieldOf(grain, "aggregation");
  const word = typeof aggregation === "string" ? COUNTER_WORD.exec(aggregation)?.[0] : undefined;
  if (word === undefined || typeof fieldOf(grain, "is_counter") === "boolean") return [];
  const problem = `must be true or false, since "${word}" could mean a running total or an amount for each interval`;
  return [{ path: ["grain", "is_counter"], problem }];
}

const ORIGIN = objectWith({ measured_at: text, source: text });

export function provenanceFaults(envelope: object): Fault[] {
  const provenance = fieldOf(envelope, "provenance");
  if (isObject(provenance)) return faultsOf(ORIGIN, provenance, ["provenance"]);
  if (provenance !== undefined || !(has(envelope, "series") || has(envelope, "facts"))) return [];
  return [{ path: ["provenance"], problem: "must say where the data came from and when it was measured" }];
}
