import type { Limit } from "../documents/limits";
import { labelOfHour, WEEKDAYS } from "../english";
import { ALARM_TYPES, EQUIPMENT } from "../plant";
import type { AlarmsInquiry, Inquiry, ReadingsInquiry } from "../question/inquiry";
import type { Selection } from "../question/subjects";
import type { Bound, Grouping, Want } from "../question/terms";
import type { Condition, Filter, Granularity, Query } from "./query";
import { dateRangeOf } from "./window";

/** Enough after the alarms that are asked for to show a tie. */
const RUNNERS_UP = 4;

/** The query whose rows hold the figures that are asked for. `limits` are those that the inquiry names. */
export function planQuery(inquiry: Inquiry, limits: Limit[] = []): Query {
  const cube = inquiry.about === "readings" ? "Readings" : "Alarms";
  const { by, measures, dimensions, filters, ...rest } =
    inquiry.about === "readings" ? planReadings(inquiry, limits) : planAlarms(inquiry);
  const isCycle = by === "hourOfDay" || by === "weekday" || by === "shift";
  const ranges = inquiry.periods.map(dateRangeOf);
  const member = (name: string) => `${cube}.${name}`;
  return {
    measures: [...new Set(measures)].map(member),
    dimensions: [...(isCycle ? [by] : []), ...dimensions].map(member),
    filters: [
      ...filters,
      ...oneOf(member("hourOfDay"), inquiry.hours?.map(labelOfHour)),
      ...oneOf(
        member("weekday"),
        inquiry.weekdays?.flatMap((day) => WEEKDAYS[day - 1] ?? []),
      ),
    ],
    timeDimensions: [
      {
        dimension: member("time"),
        ...(ranges.length > 1 ? { compareDateRange: ranges } : { dateRange: ranges[0] }),
        ...(by && !isCycle && { granularity: by }),
      },
    ],
    ...rest,
  };
}

type Plan = Omit<Query, "timeDimensions"> & { by?: Grouping };

function oneOf(member: string, values: string[] = [], operator: Condition["operator"] = "equals"): Condition[] {
  return values.length > 0 ? [{ member, operator, values }] : [];
}

const beyond = (member: string, { operator, value }: Bound): Condition => ({
  member,
  operator,
  values: [String(value)],
});

/** Whether two bounds leave a gap between them, as "below 6.8 or above 8.2" does. */
export function areApart(bounds: Bound[]): boolean {
  const [above, below] = ["g", "l"].map((side) => bounds.find(({ operator }) => operator.startsWith(side)));
  return above !== undefined && below !== undefined && above.value > below.value;
}

function trendOf({ periods: [period, other] }: Inquiry): Granularity | undefined {
  if (!period || other) return undefined;
  const days = period.end.diff(period.start).as("days");
  return days <= 2 ? "hour" : days <= 100 ? "day" : "week";
}

const MEASURES: Partial<Record<Want, string[]>> = {
  median: ["median"],
  highest: ["maximumAt"],
  lowest: ["minimumAt"],
  days: ["days"],
  duration: ["hours"],
};

function planReadings(inquiry: ReadingsInquiry, limits: Limit[]): Plan {
  const { sensors, wants, bounds } = inquiry;
  const dimensions = ["sensor", "unit"];
  const filters: Filter[] = oneOf(
    "Readings.sensor",
    sensors.map(({ name }) => name),
  );
  const ends = (["first", "latest"] as const).filter((end) => wants.has(end));
  if (ends.length > 0) return { measures: ends.flatMap((end) => [end, `${end}At`]), dimensions, filters };

  const conditions = bounds.map((bound) => beyond("Readings.value", bound));
  filters.push(...(areApart(bounds) ? [{ or: conditions }] : conditions));
  const breaches = limits.map(({ sensor, side, value }) => ({
    and: [
      ...oneOf("Readings.sensor", [sensor.name]),
      beyond("Readings.value", { operator: side === "high" ? "gt" : "lt", value }),
    ],
  }));
  if (breaches.length > 0) filters.push({ or: breaches });
  const isConditional = filters.length > 1;
  const by = inquiry.by ?? (!isConditional && (wants.has("trend") || wants.has("list")) ? trendOf(inquiry) : undefined);
  const measures = ["average", "minimum", "maximum", "count", ...[...wants].flatMap((want) => MEASURES[want] ?? [])];
  return { measures: [...measures, ...(isConditional && !by ? ["firstAt", "latestAt"] : [])], dimensions, filters, by };
}

function conditionsOf({ equipment, types }: Selection): Condition[] {
  const areListed = types.every((type) => ALARM_TYPES.some(({ name }) => name === type));
  return [...oneOf("Alarms.equipment", equipment), ...oneOf("Alarms.type", types, areListed ? "equals" : "contains")];
}

/** What the inquiry compares or ranks, if that is equipment or types. Any that has no row had no alarm. */
export function rivalsOf(inquiry: AlarmsInquiry): { group: "equipment" | "type"; names: string[] } | undefined {
  const { selections, excluded, groups, wants, periods, by } = inquiry;
  const [{ equipment, types } = { equipment: [], types: [] }, another] = selections;
  if (another || by || periods.length > 1 || groups.length > 1) return undefined;
  const group = groups[0] ?? (!wants.has("compare") ? undefined : types.length > 1 ? "type" : "equipment");
  if (!group) return undefined;
  const canRaise = (name: string) =>
    ALARM_TYPES.some((type) => (types.length === 0 || types.includes(type.name)) && type.on.test(name));
  const [named, all] =
    group === "equipment" ? [equipment, EQUIPMENT.filter(canRaise)] : [types, ALARM_TYPES.map(({ name }) => name)];
  const leftOut = excluded.flatMap((selection) => [...selection.equipment, ...selection.types]);
  return { group, names: (named.length > 0 ? named : all).filter((name) => !leftOut.includes(name)) };
}

const ORDERS: Partial<Record<Want, Query["order"]>> = {
  latest: { "Alarms.time": "desc" },
  first: { "Alarms.time": "asc" },
  longest: { "Alarms.minutesActive": "desc" },
  shortest: { "Alarms.minutesActive": "asc" },
};

function planAlarms(inquiry: AlarmsInquiry): Plan {
  const { selections, excluded, groups, wants, lasting, periods } = inquiry;
  const filters: Filter[] = [
    ...(selections.length > 1
      ? [{ or: selections.map((selection) => ({ and: conditionsOf(selection) })) }]
      : selections.flatMap(conditionsOf)),
    ...excluded.flatMap(({ equipment, types }): Filter[] => {
      const either = [
        ...oneOf("Alarms.equipment", equipment, "notEquals"),
        ...oneOf("Alarms.type", types, "notEquals"),
      ];
      return either.length > 1 ? [{ or: either }] : either;
    }),
    ...(lasting ? [beyond("Alarms.minutes", lasting)] : []),
  ];
  const both = ["equipment", "type"];
  const measures = ["count", "minutesActive"];
  const order = [...wants].map((want) => ORDERS[want]).find(Boolean);
  if (inquiry.howMany === "each") {
    return { measures: ["count", wants.has("first") ? "firstAt" : "latestAt"], dimensions: groups, filters };
  }
  if (order) return { measures, dimensions: both, filters, by: "minute", order, limit: inquiry.howMany + RUNNERS_UP };

  const by = inquiry.by ?? (wants.has("trend") ? trendOf(inquiry) : undefined);
  const rivals = rivalsOf(inquiry);
  const isWhole = by !== undefined || periods.length > 1 || wants.has("average") || wants.has("days");
  if (!isWhole && !rivals && (wants.has("list") || wants.has("when"))) {
    return { measures, dimensions: both, filters, by: "minute", order: ORDERS.latest };
  }
  // The query names them all, so that one with no row is known to have been looked for.
  if (
    rivals &&
    wants.has("fewest") &&
    !filters.some(
      (filter) => "member" in filter && filter.member.endsWith(rivals.group) && filter.operator === "equals",
    )
  ) {
    filters.push(...oneOf(`Alarms.${rivals.group}`, rivals.names));
  }
  return {
    measures: [
      ...measures,
      ...(wants.has("average") ? ["averageMinutes"] : []),
      ...(wants.has("days") ? ["days"] : []),
    ],
    dimensions: rivals ? [rivals.group] : groups.length > 0 || isWhole ? groups : both,
    filters,
    by,
  };
}
