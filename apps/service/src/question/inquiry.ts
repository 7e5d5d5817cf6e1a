import type { DateTime } from "luxon";
import { allRecords, type Window } from "../history/window";
import { SENSORS, type Sensor } from "../plant";
import { readTimes, type Times } from "./periods";
import { readAlarms, readSensors, type Selection } from "./subjects";
import type { Bound, Grouping, Term, Terms, Want } from "./terms";

interface Common extends Times {
  wants: ReadonlySet<Want>;
  by?: Grouping;
}

/** Which of a sensor's documented limits are meant. */
export interface LimitWanted {
  side?: "high" | "low";
  isAlarm: boolean;
}

export interface ReadingsInquiry extends Common {
  about: "readings";
  sensors: Sensor[];
  /** Only readings within all of these count, or else those past any one of them. */
  bounds: Bound[];
  limit?: LimitWanted;
}

export interface AlarmsInquiry extends Common {
  about: "alarms";
  selections: Selection[];
  excluded: Selection[];
  groups: ("equipment" | "type")[];
  lasting?: Bound;
  /** How many of the latest, first, longest or shortest are asked for. */
  howMany: number;
}

/** What a question asks of the history. */
export type Inquiry = ReadingsInquiry | AlarmsInquiry;

const DEFAULT_DAYS = 30;
const RECENT_HOURS = 3;

export const byDefault = (now: DateTime): Window => ({ start: now.minus({ day: DEFAULT_DAYS }), end: now });

/** Takes each of these wants that the question has. */
function wanted(terms: Terms, ...wants: Want[]): Want[] {
  return terms.take("want", ({ want }) => wants.includes(want)).map(({ want }) => want);
}

const says = (terms: Terms, words: RegExp) => terms.all.some(({ text }) => words.test(text));
const isGrouping = (term: Term<"by">): term is Term<"by"> & { by: Grouping } =>
  term.by !== "equipment" && term.by !== "type";

/** "The highest we have had" has no start. And 30 days hold only part of a month, which would go by the whole one's name. */
const spansAll = (terms: Terms, { by }: { by?: Grouping }) =>
  says(terms, /^(ever|has|have|had|recorded)$/) || by === "month" || by === "week";

function commonOf(terms: Terms, now: DateTime): Times & { by?: Grouping } {
  const times = readTimes(terms, now);
  // "From" is also said of a source: "the reading from LIT-501".
  terms.take("relation", (term) => {
    const next = terms.all.slice(terms.all.indexOf(term) + 1).find(({ kind }) => kind !== "filler");
    return (
      ["from", "between", "to"].includes(term.relation) &&
      ["tag", "part", "quantity"].includes(next?.kind ?? "") &&
      (term.relation === "from" || terms.of("want").some(({ want }) => want === "compare"))
    );
  });
  const [grouping] = terms.of("by").filter(isGrouping);
  const by = times.byShift ? "shift" : times.periods.length > 1 ? undefined : grouping?.by;
  terms.take("by", (term) => term.by === by || (times.periods.length > 1 && term.text.startsWith("which")));
  return { ...times, by };
}

/** Builds an inquiry from the terms that it can honour. Whoever calls it must see that none is left unused. */
export function readInquiry(terms: Terms, now: DateTime): Inquiry | undefined {
  return terms.of("alarm").length > 0 ? alarmsInquiry(terms, now) : readingsInquiry(terms, now);
}

function readingsInquiry(terms: Terms, now: DateTime): ReadingsInquiry | undefined {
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
  const limit = bounds.length === 0 && terms.of("breach").length > 0 ? readLimit(terms) : undefined;
  const isConditional = bounds.length > 0 || limit !== undefined;

  const wants = new Set(limit ? [] : wanted(terms, "average", "median", "highest", "lowest", "range"));
  if (sensors.every(({ quantity }) => quantity === "turbidity")) {
    if (wanted(terms, "most").length > 0) wants.add(isConditional ? "compare" : "highest");
  }
  const picks = wants.has("highest") || wants.has("lowest");
  const isCompared = common.periods.length > 1 || sensors.length > 1 || common.byShift;
  const further: Want[] = [
    ...(isCompared ? (["compare"] as const) : []),
    ...(isConditional
      ? (["count", "days", "duration", "total", "when", "latest", "first"] as const)
      : ["trend" as const]),
    ...(!isConditional && wants.size === 0 && !common.by ? (["latest", "first"] as const) : []),
    ...(picks || says(terms, /^(last|latest|first|most recent)$/) ? (["when"] as const) : []),
    ...(says(terms, /^readings$/) ? (["count"] as const) : []),
    "list",
  ];
  for (const want of wanted(terms, ...further)) wants.add(want);
  // The average of each day's peak is a query over a query, and so are "the last 5 readings".
  const isNested = common.by && wants.has("average") && picks && terms.of("want")[0]?.want === "average";
  if ((isNested && terms.of("and").length === 0) || terms.of("want").some(({ howMany }) => howMany)) return undefined;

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
  if (ends.length + named.length + terms.of("allowed").length === 0) return undefined;
  terms.use(...ends, ...terms.of("limit", "allowed", "breach", "side"));
  const sides = new Set([
    ...ends.map(({ want }) => (want === "range" ? undefined : want === "highest" ? "high" : "low")),
    ...terms.of("breach", "side").flatMap(({ side }) => side ?? []),
  ] as const);
  return { side: sides.size === 1 ? [...sides][0] : undefined, isAlarm: named.some(({ isAlarm }) => isAlarm) };
}

function alarmsInquiry(terms: Terms, now: DateTime): AlarmsInquiry | undefined {
  const common = commonOf(terms, now);
  const { selections, excluded } = readAlarms(terms);
  // "Trips yesterday and alarms last week" is two questions.
  if (common.periods.length > 1 && terms.of("alarm").some((term, _, [first]) => term.type !== first?.type))
    return undefined;
  const groups = terms.take("by", (term) => !isGrouping(term)).map(({ by }) => by as "equipment" | "type");
  const chosenAmong = terms.all.filter((_, index) => {
    const before = terms.all.slice(0, index).findLast(({ text }) => !["of", "the", "our"].includes(text));
    return before?.kind === "each" || before?.text === "how many";
  });
  if (
    chosenAmong.some((term) => term.kind === "part" && term.part.equipment.length > 1 && !isAttributive(term, terms))
  ) {
    groups.push("equipment");
  }

  const wants = new Set(wanted(terms, "count", "total", "duration", "list", "when"));
  const isPlain = !common.by && common.periods.length < 2;
  const [end] = isPlain
    ? terms.of("want").filter(({ want }) => ["latest", "first", "longest", "shortest"].includes(want))
    : [];
  if (end && groups.length > 0 && (end.want === "longest" || end.want === "shortest")) {
    // "Which pump was in alarm the longest?" is about its total.
    terms.use(end);
    wants.add("duration").add(end.want === "longest" ? "most" : "fewest");
  } else if (end && !(wants.has("count") && !end.text.includes("since")) && !says(terms, /^(each|every|per)$/)) {
    terms.take("want", ({ want }) => want === end.want);
    wants.add(end.want);
  } else {
    const ranks = groups.length > 0 || common.by || wants.has("count") || common.periods.length > 1;
    const more = wanted(terms, "most", "fewest", ...(ranks ? (["highest", "lowest"] as const) : []));
    for (const want of more) wants.add(want === "most" || want === "highest" ? "most" : "fewest");
    const isRanked = more.length > 0;
    if (isRanked && isPlain && groups.length === 0) {
      if (says(terms, /^worst$/) || wants.has("when")) return undefined;
      const isOfType =
        says(terms, /common|frequent|rarest/) ||
        chosenAmong.some((term) => term.kind === "alarm" && term.text.startsWith("alarm"));
      groups.push(isOfType && !selections.some(({ types }) => types.length === 1) ? "type" : "equipment");
    }
    const hasRivals =
      !isPlain ||
      groups.length > 0 ||
      selections.length > 1 ||
      selections.some(({ equipment, types }) => equipment.length > 1 || types.length > 1);
    const further: Want[] = [
      ...(hasRivals && !says(terms, /^(better|worse)$/) ? (["compare"] as const) : []),
      ...(wants.has("duration") && !isRanked ? (["average"] as const) : []),
      ...(isPlain && !isRanked ? (["trend", "days"] as const) : []),
    ];
    for (const want of wanted(terms, ...further)) wants.add(want);
  }

  // An alarm is logged at its own minute, so "at 3pm" is taken as that hour.
  const periods = common.periods.map(({ start, end }) => ({
    start,
    end: +start === +end ? start.plus({ minute: 59 }) : end,
  }));
  const searchesAll = spansAll(terms, common) || wants.has("latest") || wants.has("first");
  if (periods.length === 0) periods.push(searchesAll ? allRecords(now) : byDefault(now));
  // The log does not say which alarms are still on.
  if (says(terms, /^(active|in alarm|still)$/) && terms.of("past").length === 0 && !wants.has("duration"))
    return undefined;
  const [lasting] = terms.of("lasting");
  if (lasting) terms.use(lasting);
  const howMany = end?.howMany ?? 1;
  return {
    ...common,
    about: "alarms",
    periods,
    selections,
    excluded,
    groups: [...new Set(groups)],
    wants,
    lasting: lasting?.bound,
    howMany,
  };
}

/** "How many pump trips" counts trips, and "how many pumps tripped" asks which. */
function isAttributive(part: Term, terms: Terms): boolean {
  const at = terms.all.indexOf(part);
  return terms.all[at - 1]?.text === "how many" && !part.text.endsWith("s");
}
