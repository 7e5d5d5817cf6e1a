import { fieldOf, isText } from "./inspect";
import { instantOf } from "./instant";
import { arrayOf, filledArrayOf, must, objectOf, optional, orOneOf, refined, type Schema, text } from "./schema";

const instant = must(
  'an ISO 8601 date and time with a zone, such as "2026-03-02T06:00:00Z"',
  (value) => instantOf(value) !== undefined,
);

const timeSpan = refined(
  objectOf({ from: instant, to: instant }),
  "must not start after it ends",
  (span) => (instantOf(fieldOf(span, "from")) ?? 0n) <= (instantOf(fieldOf(span, "to")) ?? 0n),
);

/** `origin` checks `measured_at` and `source`, whose lack is a finding of its own in a semantic envelope. */
export function provenanceWith(origin: Schema): Schema {
  return objectOf({
    measured_at: origin,
    source: origin,
    age_seconds: optional(must("a finite number, 0 or more", (age) => Number.isFinite(age) && Number(age) >= 0)),
    source_export_date: optional(text),
  });
}

export const period = objectOf({
  queried: timeSpan,
  held: orOneOf(timeSpan, "unknown"),
  read_at: orOneOf(instant, undefined, null),
});

export const resolved = filledArrayOf(
  objectOf({ argument: text, id: text, name: optional(text), aliases: optional(arrayOf(text)) }),
);

export const paging = objectOf({
  next: must("text, a finite number or null", (next) => next === null || isText(next) || Number.isFinite(next)),
});

export const itemKind = must('"existence" or "scope"', (kind) => kind === "existence" || kind === "scope");
