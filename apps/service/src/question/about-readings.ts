import type { DateTime } from "luxon";
import { allRecords } from "../history/window";
import { SENSORS } from "../plant";
import { byDefault, commonOf, type LimitWanted, type ReadingsInquiry, says, spansAll, wanted } from "./inquiry";
import { readSensors } from "./subjects";
import type { Bound, Terms, Want } from "./terms";

const RECENT_HOURS = 3;
const STATISTICS: Want[] = ["average", "median", "highest", "lowest", "most", "range", "trend"];
const PRESENTATION = /^(trend|chart|plot|graph|over time|history|profile)/;

/** Builds an inquiry from the terms that it can honour, and leaves the others unused. */
export function readingsInquiry(terms: Terms, now: DateTime): ReadingsInquiry | undefined {
  const common = commonOf(terms, now);
  const named = readSensors(terms);
  // "Was anything out of range?"
  const isOfAll = (terms.of("breach").length > 0 && says(terms, /thing$|^(all|any)$/)) || says(terms, /^readings$/);
  const sensors = named.length === 0 && isOfAll ? [...SENSORS] : named;
  if (sensors.length === 0) return undefined;
  terms.take("reading");
  const isOneQuantity = sensors.every(({ quantity }) => quantity === sensors[0]?.quantity);
  const bounds = isOneQuantity ? boundsOf(terms, sensors[0]?.unit) : [];
  // In "above the 0.3 limit" the figure is given, so none is looked up.
  if (bounds.length > 0) terms.take("limit");
  const limit = bounds.length === 0 ? limitHeldAgainst(terms) : undefined;
  const isConditional = bounds.length > 0 || limit !== undefined;

  const wants = new Set(limit ? [] : wanted(terms, ...statisticsBeside(bounds)));
  if (sensors.every(({ quantity }) => quantity === "turbidity")) {
    if (wanted(terms, "most").length > 0) wants.add(isConditional ? "compare" : "highest");
  }
  const picks = wants.has("highest") || wants.has("lowest");
  const [period, another] = common.periods;
  // "Is it lower than yesterday?" sets the last hour beside yesterday.
  if (
    period &&
    !another &&
    period.end < now &&
    sensors.length === 1 &&
    says(terms, /^than$/) &&
    terms.of("past").length === 0
  ) {
    common.periods.push({ start: now.minus({ hour: 1 }), end: now });
    terms.take("now");
  }
  // "How long has it been low?" asks about one unbroken spell, and no query finds those.
  if (!period && says(terms, /^how long$/) && says(terms, /^been$/)) return undefined;
  const isCompared = common.periods.length > 1 || sensors.length > 1 || common.byShift;
  // Only the readings beyond a limit are fetched, so those within it cannot be counted or dated.
  const isCounted = isConditional && !asksForWithin(terms);
  const further: Want[] = [
    ...(isCompared ? (["compare"] as const) : []),
    ...(isCounted ? (["count", "days", "duration", "total", "when", "latest", "first"] as const) : []),
    ...(isConditional ? [] : (["trend"] as const)),
    ...(!isConditional && wants.size === 0 && !common.by ? (["latest", "first"] as const) : []),
    ...(picks || says(terms, /^(last|latest|first|most recent)$/) ? (["when"] as const) : []),
    ...(!isConditional && says(terms, /^readings$/) ? (["count"] as const) : []),
    "list",
  ];
  for (const want of wanted(terms, ...further)) wants.add(want);
  if (isNested(terms)) return terms.decline("I cannot work out one statistic of another, such as the average peak.");
  if (terms.of("want").some(({ howMany }) => howMany)) return undefined;
  // In "at 3pm on Monday and Tuesday", the time may be Tuesday's too.
  if (new Set(common.periods.map(({ start, end }) => +start === +end)).size > 1)
    return terms.decline("I could not tell which of the days the time belongs to.");

  const isPresent = common.periods.length === 0 && terms.of("past").length === 0 && !common.hours && !common.weekdays;
  const asksNothingElse = [...wants].every((want) => want === "compare" || want === "latest") && !common.by;
  const ranksNow = common.periods.length === 0 && terms.of("now").length > 0 && picks && sensors.length > 1;
  if (isPresent && wants.has("trend") && !common.by && says(terms, /ing\b/) && !says(terms, /^trending/)) {
    terms.take("now");
    return {
      ...common,
      about: "readings",
      periods: [{ start: now.minus({ hour: RECENT_HOURS }), end: now }],
      sensors,
      bounds,
      wants,
    };
  }
  const isNow =
    ranksNow || (asksNothingElse && (isPresent || (common.periods.length === 0 && terms.of("now").length > 0)));
  if (isNow) {
    terms.take("now");
    if (terms.of("quantity").length > 0 || sensors.length === 1) terms.take("amount");
    wants.add("latest");
  }
  // The reading at a time is the last one taken by then.
  const periods = common.periods.map(({ start, end }) => {
    if (+start === +end && !isConditional) wants.add("latest");
    return +start === +end ? { start: start.minus({ minute: 59 }), end } : { start, end };
  });
  const searchesAll =
    (spansAll(terms, common) && (picks || isConditional || common.by)) ||
    (isConditional && !isNow && (wants.has("latest") || wants.has("first")));
  if (periods.length === 0) periods.push(searchesAll || wants.has("first") ? allRecords(now) : byDefault(now));
  if (isConditional && !isNow && (wants.delete("latest") || wants.delete("first"))) wants.add("when");
  return { ...common, about: "readings", periods, sensors, bounds, limit, wants };
}

function limitHeldAgainst(terms: Terms): LimitWanted | undefined {
  const isPlain = terms.of("want", "by").length === 0;
  if (terms.of("breach").length === 0) {
    // "Is the clearwell low?"
    const asksNow = isPlain && terms.all[0]?.text === "is" && terms.of("span", "time", "prior").length === 0;
    return asksNow && terms.take("side").length > 0 ? { isAlarm: false } : undefined;
  }
  const limit = readLimit(terms);
  // "Under the limit" and "above the alarm level" may be the safe side, so both sides are looked at.
  const isEither = isPlain && terms.of("side").length === 0 && limit?.side === (limit?.isAlarm ? "high" : "low");
  return limit && isEither ? { isAlarm: limit.isAlarm } : limit;
}

/** A bound picks readings, so "was the average above 400?" would get the average of those above 400. */
function statisticsBeside(bounds: Bound[]): Want[] {
  if (bounds.length === 0) return ["average", "median", "highest", "lowest", "range"];
  return bounds.length > 1 ? [] : [bounds[0]?.operator.startsWith("g") ? "highest" : "lowest"];
}

/** "In spec" and "above the minimum" are both within a limit. */
function asksForWithin(terms: Terms): boolean {
  const ends = [...terms.of("want").map(({ want }) => want), ...terms.of("side").map(({ side }) => `${side}est`)];
  return terms
    .of("breach")
    .some(({ isWithin, side }) => isWithin || (side && ends.includes(side === "high" ? "lowest" : "highest")));
}

/** "The average peak", "the lowest maximum" and "the biggest rise" are a query over a query. "The highest average" is a ranking. */
function isNested(terms: Terms): boolean {
  const statistics = terms.of("want").filter(({ want, text }) => STATISTICS.includes(want) && !PRESENTATION.test(text));
  return statistics.some((inner, index) => {
    const outer = statistics[index - 1];
    if (!outer || outer.want === inner.want || inner.want === "average" || terms.areListed(outer, inner)) return false;
    if (outer.want === "trend" && inner.want !== "most") return false;
    return ![outer, inner].every(({ text }) => /^(min|max|avg)$/.test(text));
  });
}

/** One bound, or a lower and an upper. A figure in another unit is left unused. */
function boundsOf(terms: Terms, unit: string | undefined): Bound[] {
  const fitting = terms.of("bound").filter((term) => (term.unit ?? unit) === unit);
  const bounds = fitting.flatMap((term) => term.bounds);
  if (new Set(bounds.map(({ operator }) => operator[0])).size < bounds.length) return [];
  // "Filter 1 above 0.2 and filter 2 below 0.1" gives each sensor its own.
  const [first, second] = fitting;
  if (first && second && terms.between(first, second).some(({ kind }) => kind === "part" || kind === "tag")) return [];
  terms.use(...fitting);
  return bounds;
}

/** Which limit the words name: "the maximum", "the low alarm level", or any. Nothing, if they name none. */
export function readLimit(terms: Terms): LimitWanted | undefined {
  const ends = terms
    .of("want")
    .filter(({ want, text }) => ["highest", "lowest", "range"].includes(want) || text === "lower");
  const named = terms.of("limit");
  // In "What was the peak, and was it within the limit?", the peak is a reading.
  const breaches = terms.of("breach");
  if (
    breaches.length > 0 &&
    ends.some((end) =>
      breaches.every((breach) => terms.areListed(end, breach) && terms.all.indexOf(end) < terms.all.indexOf(breach)),
    )
  )
    return undefined;
  if (ends.length + named.length + terms.of("allowed").length === 0) return undefined;
  terms.use(...ends, ...terms.of("limit", "allowed", "breach", "side"));
  const sides = new Set([
    ...ends.map(({ want }) => (want === "range" ? undefined : want === "highest" ? "high" : "low")),
    ...terms.of("breach", "side").flatMap(({ side }) => side ?? []),
  ] as const);
  const isAlarm = named.some(({ isAlarm }) => isAlarm);
  const isBoth = [...ends, ...named].some((term) =>
    named.some((alarm) => alarm.isAlarm && terms.areListed(term, alarm)),
  );
  return { side: sides.size === 1 && !isBoth ? [...sides][0] : undefined, isAlarm: isBoth ? undefined : isAlarm };
}
