import { type SQL, sql } from "drizzle-orm";
import { alarms, readings, sensors } from "../db/schema";
import { DAY_SHIFT } from "../plant";
import { QueryError } from "./query";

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

const MINUTE = 'YYYY-MM-DD"T"HH24:MI';

/** The members that every cube has, which read its `time` on the site's clock. */
function byClock(time: SQL, zone: string) {
  const local = sql`(${time} at time zone ${zone})`;
  const hour = sql`extract(hour from ${local})::integer`;
  const isDay = sql`${hour} >= ${DAY_SHIFT.from} and ${hour} < ${DAY_SHIFT.to}`;
  return {
    measures: {
      count,
      hours: sql`count(distinct date_trunc('hour', ${time}))::integer`,
      days: sql`count(distinct ${local}::date)::integer`,
      firstAt: sql`to_char(min(${time}) at time zone ${zone}, ${MINUTE})`,
      latestAt: sql`to_char(max(${time}) at time zone ${zone}, ${MINUTE})`,
    },
    dimensions: {
      hourOfDay: { type: "string", sql: sql`to_char(${local}, 'HH24":00"')` },
      weekday: { type: "string", sql: sql`to_char(${local}, 'FMDay')` },
      shift: { type: "string", sql: sql`case when ${isDay} then 'Day shift' else 'Night shift' end` },
    },
  } as const;
}

/** The allow-list: a query can reach these members and nothing else. Each cube also has a `time` dimension. */
function cubesIn(zone: string) {
  const [ofReadings, ofAlarms] = [byClock(sql`${readings.time}`, zone), byClock(sql`${alarms.time}`, zone)];
  const { value } = readings;
  // Arrays compare by their first item, so the least pair holds the second item of the least row.
  const ofLeast = (key: SQL, item: SQL) => sql`(min(array[${key}, ${item}]))[2]`;
  const epoch = sql`extract(epoch from ${readings.time})::float8`;
  const timeOfLeast = (key: SQL) => sql`to_char(to_timestamp(${ofLeast(key, epoch)}) at time zone ${zone}, ${MINUTE})`;
  return {
    Readings: {
      source: "the sensor readings",
      from: sql`${readings} join ${sensors} on ${sensors.tag} = ${readings.tag}`,
      time: sql`${readings.time}`,
      isFixture: sql`${readings.isFixture}`,
      measures: {
        ...ofReadings.measures,
        average: rounded(sql`avg(${value})`),
        median: rounded(sql`percentile_cont(0.5) within group (order by ${value})`),
        minimum: rounded(sql`min(${value})`),
        maximum: rounded(sql`max(${value})`),
        minimumAt: timeOfLeast(sql`${value}`),
        maximumAt: timeOfLeast(sql`-${value}`),
        first: rounded(ofLeast(epoch, sql`${value}`)),
        latest: rounded(ofLeast(sql`-${epoch}`, sql`${value}`)),
      },
      dimensions: {
        ...ofReadings.dimensions,
        tag: { type: "string", sql: sql`${sensors.tag}` },
        sensor: { type: "string", sql: sql`${sensors.name}` },
        unit: { type: "string", sql: sql`${sensors.unit}` },
        value: { type: "number", sql: sql`${value}` },
      },
    },
    Alarms: {
      source: "the alarm log",
      from: sql`${alarms}`,
      time: sql`${alarms.time}`,
      isFixture: sql`${alarms.isFixture}`,
      measures: {
        ...ofAlarms.measures,
        minutesActive: sql`sum(${alarms.minutesActive})::integer`,
        averageMinutes: sql`round(avg(${alarms.minutesActive}), 1)::float8`,
      },
      dimensions: {
        ...ofAlarms.dimensions,
        equipment: { type: "string", sql: sql`${alarms.equipment}` },
        type: { type: "string", sql: sql`${alarms.type}` },
        minutes: { type: "number", sql: sql`${alarms.minutesActive}` },
      },
    },
  } satisfies Record<string, Cube>;
}

/** The cube that a member such as `Readings.average` belongs to, with its members under their full names. */
export function cubeOf(member: string, zone: string) {
  const cubes = cubesIn(zone);
  const found = Object.entries<Cube>(cubes).find(([name]) => member.startsWith(`${name}.`));
  if (!found) throw new QueryError(`measures: expected members of one of ${Object.keys(cubes).join(", ")}`);
  const [name, cube] = found;
  const byFullName = <Member>(members: Record<string, Member>) =>
    new Map(Object.entries(members).map(([key, value]) => [`${name}.${key}`, value]));
  return { ...cube, name, measures: byFullName(cube.measures), dimensions: byFullName(cube.dimensions) };
}

export type AllowedCube = ReturnType<typeof cubeOf>;
