import { type SQL, sql } from "drizzle-orm";
import { alarms, readings, sensors } from "../db/schema";

interface Cube {
  /** What the cube holds, as a tool result names it. */
  source: string;
  from: SQL;
  time: SQL;
  isFixture: SQL;
  measures: Record<string, SQL>;
  dimensions: Record<string, { type: "string" | "number"; sql: SQL }>;
}

// The two drivers agree on integer and float8, but one gives bigint and numeric as strings.
const count = sql`count(*)::integer`;
const rounded = (value: SQL) => sql`round((${value})::numeric, 3)::float8`;

/** The allow-list: a query can reach these members and nothing else. Each cube also has a `time` dimension. */
export const CUBES = {
  Readings: {
    source: "the sensor readings",
    from: sql`${readings} join ${sensors} on ${sensors.tag} = ${readings.tag}`,
    time: sql`${readings.time}`,
    isFixture: sql`${readings.isFixture}`,
    measures: {
      count,
      average: rounded(sql`avg(${readings.value})`),
      minimum: rounded(sql`min(${readings.value})`),
      maximum: rounded(sql`max(${readings.value})`),
    },
    dimensions: {
      tag: { type: "string", sql: sql`${sensors.tag}` },
      sensor: { type: "string", sql: sql`${sensors.name}` },
      unit: { type: "string", sql: sql`${sensors.unit}` },
      value: { type: "number", sql: sql`${readings.value}` },
    },
  },
  Alarms: {
    source: "the alarm log",
    from: sql`${alarms}`,
    time: sql`${alarms.time}`,
    isFixture: sql`${alarms.isFixture}`,
    measures: { count, minutesActive: sql`sum(${alarms.minutesActive})::integer` },
    dimensions: {
      equipment: { type: "string", sql: sql`${alarms.equipment}` },
      type: { type: "string", sql: sql`${alarms.type}` },
    },
  },
} satisfies Record<string, Cube>;

/** The cube that a member such as `Readings.average` belongs to, with its members under their full names. */
export function cubeOf(member: string) {
  const found = Object.entries<Cube>(CUBES).find(([name]) => member.startsWith(`${name}.`));
  if (!found) return undefined;
  const [name, cube] = found;
  const byFullName = <Member>(members: Record<string, Member>) =>
    new Map(Object.entries(members).map(([key, value]) => [`${name}.${key}`, value]));
  return { ...cube, name, measures: byFullName(cube.measures), dimensions: byFullName(cube.dimensions) };
}

export type AllowedCube = NonNullable<ReturnType<typeof cubeOf>>;
