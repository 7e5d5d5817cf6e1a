import { z } from "zod";

export const MAX_ROWS = 500;

/** A date, or a date and time, on the site's clock. */
const localTime = z.union([z.iso.date(), z.iso.datetime({ local: true }).refine((time) => !time.endsWith("Z"))], {
  error: "expected a local time, as YYYY-MM-DD or YYYY-MM-DDTHH:mm:ss",
});

const granularity = z.enum(["minute", "hour", "day", "week", "month"]);

const filter = z.strictObject({
  member: z.string(),
  operator: z.enum(["equals", "notEquals", "gt", "gte", "lt", "lte"]),
  values: z.array(z.string().max(200)).min(1).max(50),
});

/** The part of Cube's JSON query format that the service runs. A query always has exactly one time window. */
export const querySchema = z.strictObject({
  measures: z.array(z.string()).min(1).max(10),
  dimensions: z.array(z.string()).max(10).default([]),
  filters: z.array(filter).max(10).default([]),
  timeDimensions: z.tuple([
    z.strictObject({
      dimension: z.string(),
      dateRange: z.tuple([localTime, localTime]),
      granularity: granularity.optional(),
    }),
  ]),
  order: z.record(z.string(), z.enum(["asc", "desc"])).optional(),
  limit: z.int().min(1).max(MAX_ROWS).optional(),
});

export type Query = z.infer<typeof querySchema>;
export type Filter = z.infer<typeof filter>;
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
