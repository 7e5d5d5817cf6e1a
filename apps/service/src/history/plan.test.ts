import { DateTime } from "luxon";
import { expect, it } from "vitest";
import { planQuery } from "./plan";
import { readWindow } from "./window";

const now = DateTime.fromISO("2025-11-20T10:30", { zone: "Europe/London" });
const plan = (question) => planQuery(question, readWindow(question, now));
const FILTERS = [1, 2, 3].map((number) => `Filter ${number} turbidity`);

it.each([
  ["average chlorine residual last week", [["Chlorine residual"]]],
  ["turbidity on filter two", [["Filter 2 turbidity"]]],
  ["raw water turbidity", [["Raw water turbidity"]]],
  ["filter turbidity", [FILTERS]],
  ["turbidity", [["Raw water turbidity", ...FILTERS]]],
  ["what did ait-402 read", [["Treated water pH"]]],
  ["how often was the flow above 1,200?", [["Raw water flow"], ["1200"]]],
  ["flow over 7 days", [["Raw water flow"]]],
  ["how many times did P-101 trip", [["Intake pump P-101"], ["Trip"]]],
  ["intake pump alarms", [["Intake pump P-101", "Intake pump P-102"]]],
  ["faults on pump 2", [["Intake pump P-102"]]],
  ["alarms", []],
])("filters %j", (question, values) => {
  expect(plan(question).filters.map((filter) => filter.values)).toEqual(values);
});

it.each([
  ["flow last week", undefined],
  ["flow trend yesterday", "hour"],
  ["flow trend last month", "day"],
  ["weekly alarms", "week"],
  ["when did pump 1 trip", "minute"],
])("buckets %j by %s", (question, granularity) => {
  expect(plan(question).timeDimensions[0].granularity).toBe(granularity);
});

it.each([
  "how many visitors came last week",
  "how many times did P-999 trip",
  "turbidity on filter 12",
  "how many deploys failed",
  "how many times did the blower trip",
])("does not guess at %j", (question) => {
  expect(plan(question)).toBeUndefined();
});
