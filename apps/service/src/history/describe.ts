import { all, any } from "../english";
import type { Condition, Filter, Query } from "./query";

const NAMES: Record<string, string> = {
  count: "number",
  hours: "number of separate hours",
  days: "number of separate days",
  first: "first value",
  latest: "latest value",
  firstAt: "time of the first",
  latestAt: "time of the latest",
  minimumAt: "time of the minimum",
  maximumAt: "time of the maximum",
  minutesActive: "total minutes active",
  averageMinutes: "average minutes active",
  minutes: "length in minutes",
  hourOfDay: "hour of the day",
};

const VERBS: Record<Condition["operator"], string> = {
  equals: "is",
  notEquals: "is not",
  contains: "contains",
  gt: "is above",
  gte: "is at least",
  lt: "is below",
  lte: "is at most",
};

function nameOf(member: string): string {
  const name = member.slice(member.indexOf(".") + 1);
  return NAMES[name] ?? name;
}

function describeFilter(filter: Filter | { and: Condition[] }): string {
  if ("or" in filter) return `either ${filter.or.map(describeFilter).join(", or ")}`;
  if ("and" in filter) return filter.and.map(describeFilter).join(" and ");
  return `the ${nameOf(filter.member)} ${VERBS[filter.operator]} ${any(filter.values)}`;
}

/** A query in words, apart from its period. It is made from the query itself, so it cannot say more than was run. */
export function describeQuery({
  measures,
  dimensions,
  filters,
  timeDimensions: [time],
  order = {},
  limit,
}: Query): string {
  const records = time.dimension.startsWith("Alarms.") ? "alarms" : "readings";
  const groups = [
    ...(time.compareDateRange ? ["period"] : []),
    ...(time.granularity ? [time.granularity] : []),
    ...dimensions.map(nameOf).filter((name) => name !== "unit"),
  ];
  const [[key, direction] = []] = Object.entries(order);
  return [
    `The ${all(measures.map(nameOf))} of ${filters.length > 0 ? "the" : "all"} ${records}`,
    filters.length > 0 ? ` where ${filters.map(describeFilter).join("; and ")}` : "",
    groups.length > 0 ? `, for each ${all(groups)}` : "",
    limit && key ? `, keeping the ${limit} with the ${direction === "desc" ? "greatest" : "least"} ${nameOf(key)}` : "",
    ".",
  ].join("");
}
