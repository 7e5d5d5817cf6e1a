import { type SQL, sql } from "drizzle-orm";
import { DateTime } from "luxon";
import { type AllowedCube, cubeOf } from "./cubes";
import {
  type Condition,
  type Filter,
  type Granularity,
  labelOfRange,
  MAX_ROWS,
  type Query,
  QueryError,
  rangesOf,
} from "./query";

export interface CompiledQuery {
  cube: AllowedCube;
  /** Gives up to `limit + 1` rows, so that a cut-off result can be told from a full one. */
  statement: SQL;
  limit: number;
  /** The first and last instants of the window. */
  from: Date;
  to: Date;
}

const BUCKET_FORMAT: Record<Granularity, string> = {
  minute: 'YYYY-MM-DD"T"HH24:MI',
  hour: 'YYYY-MM-DD"T"HH24:MI',
  day: "YYYY-MM-DD",
  week: "YYYY-MM-DD",
  month: "YYYY-MM",
};

const COMPARISON = { gt: sql`>`, gte: sql`>=`, lt: sql`<`, lte: sql`<=` };

/** Compiles a query to SQL. Every name comes from the allow-list and every value is a parameter. */
export function compileQuery(query: Query, zone: string): CompiledQuery {
  const cube = cubeOf(query.measures[0] ?? "", zone);
  if (query.timeDimensions[0].dimension !== `${cube.name}.time`) {
    throw new QueryError(`timeDimensions: expected ${cube.name}.time`);
  }
  const periods = rangesOf(query).map((range) => ({ label: labelOfRange(range), ...instantsOf(range, zone) }));
  const from = new Date(Math.min(...periods.map((period) => +period.from)));
  const to = new Date(Math.max(...periods.map((period) => +period.to)));
  const ranges = periods.map(
    (period) =>
      sql`(${period.label}::text, ${period.from.toISOString()}::timestamptz, ${period.to.toISOString()}::timestamptz)`,
  );
  const groups = new Map([
    ...(periods.length > 1 ? [["compareDateRange", sql`periods.label`] as const] : []),
    ...groupsOf(query, cube, zone),
  ]);
  const columns = new Map([...groups, ...query.measures.map((name) => [name, allowed(cube.measures, name)] as const)]);
  const conditions = [
    sql`${cube.time} between ${from.toISOString()} and ${to.toISOString()}`,
    ...query.filters.map((filter) => filterOf(filter, cube)),
  ];
  const selected = [...columns].map(([name, value]) => sql`${value} as ${sql.identifier(name)}`);
  const grouped = [...groups.keys()].map((name) => sql.identifier(name));
  const ordered = Object.entries(query.order ?? {}).map(([name, direction]) => {
    allowed(columns, name);
    return sql`${sql.identifier(name)} ${direction === "desc" ? sql`desc` : sql`asc`}`;
  });
  const limit = query.limit ?? MAX_ROWS;
  // Without the `having`, an aggregate over no records would still give one row, of zeros and nulls.
  const statement = sql`
    select ${sql.join(selected, sql`, `)}, bool_or(${cube.isFixture}) as is_fixture
    from ${cube.from}
    join (values ${sql.join(ranges, sql`, `)}) as periods (label, opens, closes)
      on ${cube.time} between periods.opens and periods.closes
    where ${sql.join(conditions, sql` and `)}
    group by ${grouped.length > 0 ? sql.join(grouped, sql`, `) : sql`()`}
    having count(*) > 0
    order by ${sql.join([...ordered, ...grouped, sql`1`], sql`, `)}
    limit ${limit + 1}`;
  return { cube, statement, limit, from, to };
}

function allowed<Member>(members: Map<string, Member>, name: string): Member {
  const member = members.get(name);
  if (member !== undefined) return member;
  throw new QueryError(`"${name}" is not allowed here: expected one of ${[...members.keys()].join(", ")}`);
}

/** As in Cube, both ends are included, and a bare date stands for its whole day. */
function instantsOf([start, end]: [string, string], zone: string) {
  const from = DateTime.fromISO(start, { zone });
  const to = DateTime.fromISO(end, { zone }).endOf(end.includes("T") ? "second" : "day");
  if (from.year < 1900) throw new QueryError("dateRange: expected a year from 1900");
  if (from > to) throw new QueryError("dateRange: expected the earlier time first");
  return { from: from.toJSDate(), to: to.toJSDate() };
}

function groupsOf(query: Query, cube: AllowedCube, zone: string): Map<string, SQL> {
  const [{ dimension, granularity }] = query.timeDimensions;
  const groups = new Map<string, SQL>();
  if (granularity) {
    const bucket = sql`date_trunc(${granularity}, ${cube.time} at time zone ${zone})`;
    groups.set(dimension, sql`to_char(${bucket}, ${BUCKET_FORMAT[granularity]})`);
  }
  for (const name of query.dimensions) groups.set(name, allowed(cube.dimensions, name).sql);
  return groups;
}

function filterOf(filter: Filter | { and: Condition[] }, cube: AllowedCube): SQL {
  if ("member" in filter) return condition(filter, cube);
  const [parts, joiner] = "or" in filter ? [filter.or, sql` or `] : [filter.and, sql` and `];
  return sql`(${sql.join(
    parts.map((part) => filterOf(part, cube)),
    joiner,
  )})`;
}

function condition({ member, operator, values }: Condition, cube: AllowedCube): SQL {
  const dimension = allowed(cube.dimensions, member);
  const operands = dimension.type === "number" ? values.map((value) => numberFor(member, value)) : values;
  if (operator === "equals") return sql`${dimension.sql} in ${operands}`;
  if (operator === "notEquals") return sql`${dimension.sql} not in ${operands}`;
  if (operator === "contains") {
    const found = values.map((value) => sql`strpos(lower(${dimension.sql}::text), lower(${value})) > 0`);
    return sql`(${sql.join(found, sql` or `)})`;
  }
  if (dimension.type !== "number" || operands.length > 1) {
    throw new QueryError(`"${operator}" on ${member}: expected a numeric dimension and one value`);
  }
  return sql`${dimension.sql} ${COMPARISON[operator]} ${operands[0]}::float8`;
}

function numberFor(member: string, value: string): number {
  if (/^-?\d+(\.\d+)?$/.test(value)) return Number(value);
  throw new QueryError(`"${value}" for ${member}: expected a number`);
}
