import { DateTime } from "luxon";
import type { Row } from "../history/query";
import type { History } from "./evidence";

const MAX_SENTENCES = 4;

const list = new Intl.ListFormat("en-GB");
const plural = (count: unknown, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const total = (rows: Row[], member: string) => rows.reduce((sum, row) => sum + Number(row[member]), 0);
const highest = (rows: Row[], member: string) => rows.reduce((a, b) => (Number(b[member]) > Number(a[member]) ? b : a));
const lowest = (rows: Row[], member: string) => rows.reduce((a, b) => (Number(b[member]) < Number(a[member]) ? b : a));

/** What the rows show, in a few sentences. There must be at least one row. */
export function summarise(history: History): string {
  if (history.has_more) return "The rows below are only part of the result. A shorter period would show all of it.";
  return history.query.measures.includes("Alarms.count") ? alarms(history) : readings(history);
}

function readings({ rows, query }: History): string {
  const threshold = query.filters.find(({ member }) => member === "Readings.value");
  const sensors = [...new Set(rows.map((row) => row["Readings.sensor"]))];
  const sentences = sensors.slice(0, MAX_SENTENCES).map((sensor) => {
    const own = rows.filter((row) => row["Readings.sensor"] === sensor);
    const [low, high] = [lowest(own, "Readings.minimum"), highest(own, "Readings.maximum")];
    const amount = (value: unknown) => withUnit(value, high["Readings.unit"]);
    const [least, most] = [amount(low["Readings.minimum"]), amount(high["Readings.maximum"])];
    const count = plural(high["Readings.count"], "reading");
    if (threshold) {
      const beyond = `${threshold.operator === "gt" ? "above" : "below"} ${amount(threshold.values[0])}`;
      return `${sensor} was ${beyond} ${own.length > 1 ? "at the times listed below" : `in ${count}`}.`;
    }
    if (own.length > 1) {
      const [lowAt, highAt] = [when(low["Readings.time"], query), when(high["Readings.time"], query)];
      return `${sensor} reached a high of ${most} ${highAt} and a low of ${least} ${lowAt}.`;
    }
    return `${sensor} averaged ${amount(high["Readings.average"])} over ${count}, and ranged from ${least} to ${most}.`;
  });
  return [...sentences, ...(sensors.length > MAX_SENTENCES ? ["The rest are shown below."] : [])].join(" ");
}

function alarms({ rows, query }: History): string {
  const opening = `The log holds ${plural(total(rows, "Alarms.count"), "matching alarm")} for this time window.`;
  const [first] = rows;
  const top = highest(rows, "Alarms.count");
  switch (query.timeDimensions[0].granularity) {
    case undefined: {
      const counts = rows.slice(0, MAX_SENTENCES).map((row) => `${row["Alarms.count"]} ${describeAlarm(row)}`);
      return `${opening} ${rows.length > MAX_SENTENCES ? "The most frequent were" : "It shows"} ${list.format(counts)}.`;
    }
    case "minute":
      return `${opening} The latest was on ${first?.["Alarms.equipment"]}, ${when(first?.["Alarms.time"], query)}.`;
    default:
      return `${opening} The count peaked at ${top["Alarms.count"]} ${when(top["Alarms.time"], query)}.`;
  }
}

function describeAlarm(row: Row): string {
  return `${String(row["Alarms.type"]).toLowerCase()} alarm${row["Alarms.count"] === 1 ? "" : "s"} on ${row["Alarms.equipment"]}`;
}

function withUnit(value: unknown, unit: unknown): string {
  return unit === "pH" ? String(value) : unit === "%" ? `${value}%` : `${value} ${unit}`;
}

const WHEN = {
  minute: "'at' HH:mm 'on' d MMMM",
  hour: "'at' HH:mm 'on' d MMMM",
  day: "'on' d MMMM",
  week: "'in the week of' d MMMM",
  month: "'in' MMMM yyyy",
};

function when(bucket: unknown, { timeDimensions: [{ granularity = "day" }] }: History["query"]): string {
  return DateTime.fromISO(String(bucket), { zone: "utc", locale: "en-GB" }).toFormat(WHEN[granularity]);
}
