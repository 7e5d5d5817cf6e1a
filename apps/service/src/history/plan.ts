import { ALARM_TYPES, ASSET_NAME, EQUIPMENT, GROUPS, type Named, SENSORS, type Sensor } from "../plant";
import type { Filter, Granularity, Query } from "./query";
import type { Window } from "./window";

const ABOUT_ALARMS = /\b(alarm\w*|alerts?|trip(s|ped|ping)?)\b/i;
/** These mean alarms only when they are said of the plant's equipment. */
const ABOUT_TROUBLE = /\b(faults?|fail\w*|downtime|went wrong|incidents?|problems?)\b/i;
const ALARM_SUBJECT = /\b(?:did|has|have) the ([a-z ]{2,30}?) (?:trip|fail|alarm|fault)/i;
const ASKS_WHEN = /\b(when|what time|which days?|what days?|list|latest|most recent)\b/i;
const ASKS_TREND = /\b(trend\w*|chart|plot|graph|chang\w+|var(y|ied)|over time|history)\b/i;
const THRESHOLD =
  /\b(?:(above|over|exceed(?:s|ed|ing)?|(?:more|higher|greater) than)|below|under|(?:less|lower) than) (\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,9})?)(?![.,]?\d| ?(?:hour|day|week|month|year)s?\b)/gi;
const LISTED_ALARMS = 50;

const NAMED_GRANULARITY: [Granularity, RegExp][] = [
  ["hour", /\b(hourly|(by|per|each|every) hour)\b/i],
  ["day", /\b(daily|(by|per|each|every|which|what|best|worst|busiest) days?)\b/i],
  ["week", /\b(weekly|(by|per|each|every|which) week)\b/i],
  ["month", /\b(monthly|(by|per|each|every|which) month)\b/i],
];

/**
 * Turns a question into a history query, by the plant's vocabulary. Gives nothing when the question names
 * nothing that is recorded, or names an asset that the plant lacks: a guess would answer another question.
 */
export function planQuery(question: string, window: Window): Query | undefined {
  if (namesUnknownAsset(question)) return undefined;
  const inTrouble = ABOUT_TROUBLE.test(question) && equipmentIn(question).length > 0;
  if (inTrouble || ABOUT_ALARMS.test(question)) return alarmsQuery(question, window);
  const sensors = sensorsIn(question);
  if (sensors.length > 0) return readingsQuery(question, window, sensors);
  return /\bwhat happened\b/i.test(question) ? alarmsQuery(question, window) : undefined;
}

/** The same subject over the whole window, with no threshold: a figure in an advisory question is a proposal. */
export function planSummary(question: string, window: Window): Query | undefined {
  const query = planQuery(question, window);
  if (!query) return undefined;
  const [{ dimension }] = query.timeDimensions;
  const filters = query.filters.filter(({ operator }) => operator === "equals");
  return { measures: query.measures, dimensions: query.dimensions, filters, timeDimensions: during(dimension, window) };
}

function namesUnknownAsset(question: string): boolean {
  const among = (known: readonly { words: RegExp }[], name: string) => known.some(({ words }) => words.test(name));
  const isTag = (name: string) => SENSORS.some(({ tag }) => tag === name.toUpperCase());
  const subject = ALARM_SUBJECT.exec(question)?.[1];
  if (subject && !among([...EQUIPMENT, ...GROUPS, ...ALARM_TYPES], subject)) return true;
  return (question.match(ASSET_NAME) ?? []).some((name) => !isTag(name) && !among(EQUIPMENT, name));
}

export function sensorsIn(question: string): Sensor[] {
  const tagged = SENSORS.filter(({ tag }) => question.toUpperCase().includes(tag));
  const measuring = SENSORS.filter(({ quantity }) => quantity.test(question));
  const alike = measuring.filter(({ place }) => place);
  const placed = narrow(alike, question, ({ place }) => place?.test(question) ?? false);
  const chosen = placed.length > 0 || tagged.length > 0 ? placed : alike;
  return SENSORS.filter(
    (sensor) => tagged.includes(sensor) || chosen.includes(sensor) || (measuring.includes(sensor) && !sensor.place),
  );
}

function equipmentIn(question: string): Named[] {
  return narrow(EQUIPMENT, question, ({ words }) => words.test(question));
}

/** Those that the question names one by one, or else as a group ("the filters"). */
function narrow<Item extends { name: string }>(
  items: readonly Item[],
  question: string,
  isNamed: (item: Item) => boolean,
) {
  const named = items.filter(isNamed);
  const group = GROUPS.find(({ words }) => words.test(question));
  return named.length > 0 ? named : items.filter(({ name }) => group?.members.test(name));
}

function readingsQuery(question: string, window: Window, sensors: Sensor[]): Query {
  const thresholds = [...question.matchAll(THRESHOLD)].map(
    ([, above, value = ""]): Filter => ({
      member: "Readings.value",
      operator: above ? "gt" : "lt",
      values: [value.replaceAll(",", "")],
    }),
  );
  return {
    measures: ["Readings.average", "Readings.minimum", "Readings.maximum", "Readings.count"],
    dimensions: ["Readings.sensor", "Readings.unit"],
    // Two thresholds may mean a band or its outside. The plain range answers both.
    filters: [...oneOf("Readings.sensor", sensors), ...(thresholds.length === 1 ? thresholds : [])],
    timeDimensions: during("Readings.time", window, granularityOf(question, window)),
  };
}

function alarmsQuery(question: string, window: Window): Query {
  const types = ALARM_TYPES.filter(({ words }) => words.test(question));
  const query = {
    measures: ["Alarms.count", "Alarms.minutesActive"],
    dimensions: ["Alarms.equipment", "Alarms.type"],
    filters: [...oneOf("Alarms.equipment", equipmentIn(question)), ...oneOf("Alarms.type", types)],
  };
  if (ASKS_WHEN.test(question) && !namedGranularity(question)) {
    const timeDimensions = during("Alarms.time", window, "minute");
    return { ...query, timeDimensions, order: { "Alarms.time": "desc" }, limit: LISTED_ALARMS };
  }
  const granularity = granularityOf(question, window);
  const timeDimensions = during("Alarms.time", window, granularity);
  return { ...query, timeDimensions, ...(granularity ? { dimensions: [] } : { order: { "Alarms.count": "desc" } }) };
}

function namedGranularity(question: string): Granularity | undefined {
  return NAMED_GRANULARITY.find(([, words]) => words.test(question))?.[0];
}

function granularityOf(question: string, { start, end }: Window): Granularity | undefined {
  const named = namedGranularity(question);
  if (named || !(ASKS_TREND.test(question) || ASKS_WHEN.test(question))) return named;
  const days = end.diff(start).as("days");
  return days <= 3 ? "hour" : days <= 100 ? "day" : "week";
}

function oneOf(member: string, items: readonly { name: string }[]): Filter[] {
  return items.length > 0 ? [{ member, operator: "equals", values: items.map(({ name }) => name) }] : [];
}

function during(dimension: string, { start, end }: Window, granularity?: Granularity): Query["timeDimensions"] {
  const format = "yyyy-MM-dd'T'HH:mm:ss";
  const dateRange: [string, string] = [start.toFormat(format), end.toFormat(format)];
  return [{ dimension, dateRange, ...(granularity && { granularity }) }];
}
