import { z } from "zod";

export const MAX_ROWS = 500;

/** A date, or a date and time, on the site's clock. */
const localTime = z.union([z.iso.date(), z.iso.datetime({ local: true }).refine((time) => !time.endsWith("Z"))], {
  error: "expected a local time, as YYYY-MM-DD or YYYY-MM-DDTHH:mm:ss",
});

const granularity = z.enum(["minute", "hour", "day", "week", "month"]);

export const OPERATORS = ["equals", "notEquals", "contains", "gt", "gte", "lt", "lte"] as const;

const condition = z.strictObject({
  member: z.string(),
  operator: z.enum(OPERATORS),
  values: z.array(z.string().max(200)).min(1).max(50),
});

const allOf = z.strictObject({ and: z.array(condition).min(1).max(10) });
const anyOf = z.strictObject({
  or: z
    .array(z.union([condition, allOf]))
    .min(1)
    .max(50),
});
const filter = z.union([condition, anyOf]);
const dateRange = z.tuple([localTime, localTime]);

/** The part of Cube's JSON query format that the service runs. A query always has exactly one time dimension. */
const querySchema = z.strictObject({
  measures: z.array(z.string()).min(1).max(20),
  dimensions: z.array(z.string()).max(10).default([]),
  filters: z.array(filter).max(20).default([]),
  timeDimensions: z.tuple([
    z.strictObject({
      dimension: z.string(),
      dateRange: dateRange.optional(),
      compareDateRange: z.array(dateRange).min(2).max(4).optional(),
      granularity: granularity.optional(),
    }),
  ]),
  order: z.record(z.string(), z.enum(["asc", "desc"])).optional(),
  limit: z.int().min(1).max(MAX_ROWS).optional(),
});

export type Query = z.infer<typeof querySchema>;
export type Filter = z.infer<typeof filter>;
export type Condition = z.infer<typeof condition>;
export type Granularity = z.infer<typeof granularity>;
export type Row = Record<string, string | number | null>;

/** A query that is outside the format or the allow-list. */
export class QueryError extends Error {
  override readonly name = "QueryError";
}

export function parseQuery(input: unknown): Query {
  const result = querySchema.safeParse(input);
  if (result.success) return result.data;
  throw new QueryError(result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "));
}

/** The query's periods: one, or those that it compares. */
export function rangesOf({ timeDimensions: [{ dateRange, compareDateRange }] }: Query): [string, string][] {
  if (dateRange && compareDateRange)
    throw new QueryError("timeDimensions: expected dateRange or compareDateRange, not both");
  const ranges = dateRange ? [dateRange] : compareDateRange;
  if (!ranges) throw new QueryError("timeDimensions: expected a dateRange");
  return ranges;
}

/** As in Cube, each row of a comparison names its period in the column `compareDateRange`. */
export const labelOfRange = (range: [string, string]) => range.join(" - ");
