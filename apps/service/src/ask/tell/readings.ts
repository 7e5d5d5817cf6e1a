import type { Limit } from "../../documents/limits";
import { all, any } from "../../english";
import { areApart } from "../../history/plan";
import type { Query, Row } from "../../history/query";
import type { ReadingsInquiry } from "../../question/inquiry";
import type { Bound } from "../../question/terms";
import { at, capitalised, extremes, inSentence, MAX_NAMED, periodOf, plural, whenOf, withUnit } from "./wording";

interface Found {
  inquiry: ReadingsInquiry;
  query: Query;
  rows: Row[];
  limits: Limit[];
}

const cell = (row: Row, name: string) => row[`Readings.${name}`];
const amount = (row: Row, name: string) => withUnit(cell(row, name), cell(row, "unit"));
const nameOf = (row: Row) => String(cell(row, "sensor"));
const ofSensor = (rows: Row[], name: string) => rows.filter((row) => nameOf(row) === name);
const best = (rows: Row[], name: string, end: "high" | "low") => extremes(rows, `Readings.${name}`, end);

/** Answers a question about readings from its rows. */
export function tellReadings(found: Found): string {
  const { inquiry, rows } = found;
  if (rows.length > 0 && (inquiry.wants.has("latest") || inquiry.wants.has("first"))) return tellEnds(found);
  if ((inquiry.bounds.length > 0 || inquiry.limit) && !inquiry.wants.has("latest")) return tellBeyond(found);
  const names = inquiry.sensors.map(({ name }) => name);
  const missing = names.filter((name) => ofSensor(rows, name).length === 0).map(inSentence);
  return [
    ...(rows.length > 0 && inquiry.periods.length === 1 ? [`These are the readings ${periodOf(inquiry)}.`] : []),
    ...(names.length > 1 && rows.length === names.length && inquiry.periods.length === 1 ? tellRanking(found) : []),
    ...names.flatMap((name) => {
      const own = ofSensor(rows, name);
      const isGrouped = own[0] && whenOf(own[0], found.query, inquiry);
      return isGrouped ? tellSeries(own, found) : own.flatMap((row) => tellRow(row, inquiry));
    }),
    ...(missing.length > 0 ? [`No readings of ${any(missing)} were found ${periodOf(inquiry)}.`] : []),
  ].join(" ");
}

function tellRow(row: Row, { wants }: ReadingsInquiry): string[] {
  const name = inSentence(nameOf(row));
  const extreme = (word: "highest" | "lowest", measure: string) =>
    wants.has(word) ? [`The ${word} ${name} was ${amount(row, measure)}, ${at(cell(row, `${measure}At`))}.`] : [];
  const asked = [
    ...extreme("highest", "maximum"),
    ...extreme("lowest", "minimum"),
    ...(wants.has("median") ? [`The median ${name} was ${amount(row, "median")}.`] : []),
  ];
  const latest =
    cell(row, "latest") === undefined ? [] : [`It last read ${amount(row, "latest")}, ${at(cell(row, "latestAt"))}.`];
  if (cell(row, "count") === 1 && asked.length === 0) return [`${nameOf(row)} read ${amount(row, "average")}.`];
  const range = `ranged from ${amount(row, "minimum")} to ${amount(row, "maximum")}`;
  const summary = `${nameOf(row)} averaged ${amount(row, "average")} over ${plural(cell(row, "count"), "reading")}, and ${range}.`;
  return asked.length === 0 || wants.has("average") || wants.has("range") ? [summary, ...asked, ...latest] : asked;
}

/** Which of several sensors read highest or lowest. That may mean on average or at any time, so both are given. */
function tellRanking({ rows, inquiry: { wants, sensors } }: Found): string[] {
  if (sensors.some(({ quantity }) => quantity !== sensors[0]?.quantity)) return [];
  const leader = (measure: string, end: "high" | "low", what: string) => {
    const leaders = best(rows, measure, end);
    return `${capitalised(all(leaders.map((row) => inSentence(nameOf(row)))))} had the ${what}.`;
  };
  return [
    ...(wants.has("highest") && !wants.has("average") ? [leader("maximum", "high", "highest reading")] : []),
    ...(wants.has("highest") || wants.has("compare") ? [leader("average", "high", "highest average")] : []),
    ...(wants.has("lowest") && !wants.has("average") ? [leader("minimum", "low", "lowest reading")] : []),
    ...(wants.has("lowest") || wants.has("compare") ? [leader("average", "low", "lowest average")] : []),
  ];
}

/** One sensor over several periods, days or hours. */
function tellSeries(rows: Row[], { query, inquiry }: Found): string[] {
  const { wants, periods } = inquiry;
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const name = inSentence(nameOf(first));
  const when = (row: Row) => whenOf(row, query, inquiry) ?? "";
  const each = (some: Row[], measure: string) => all(some.map((row) => `${amount(row, measure)} ${when(row)}`));
  const top = (measure: string, end: "high" | "low", what: string) => {
    const [leader = first, ...tied] = best(rows, measure, end);
    return `The ${what} was ${amount(leader, measure)}, ${when(leader)}${tied.length > 0 ? " and again later" : ""}.`;
  };
  const picks = wants.has("highest") || wants.has("lowest");
  if (rows.length <= MAX_NAMED && (periods.length > 1 || !picks)) {
    const ofEach = (want: "highest" | "lowest" | "median", measure: string) =>
      wants.has(want) ? [`The ${want} ${name} was ${each(rows, measure)}.`] : [];
    const leaders = best(rows, "average", "high");
    return [
      ...ofEach("highest", "maximum"),
      ...ofEach("lowest", "minimum"),
      ...ofEach("median", "median"),
      `${nameOf(first)} averaged ${each(rows, "average")}.`,
      ...(leaders.length < rows.length
        ? [`The average was ${rows.length > 2 ? "highest" : "higher"} ${all(leaders.map(when))}.`]
        : []),
      ...(rows.length < periods.length ? ["No readings were found for the rest of the time."] : []),
    ];
  }
  const ends = (["high", "low"] as const).filter((end) => !picks || wants.has(`${end}est`));
  const peaks = rows.length <= MAX_NAMED && !wants.has("average") ? ends : [];
  return [
    ...(!picks && query.timeDimensions[0].granularity
      ? [`${nameOf(first)} averaged ${each([first, last], "average")}.`]
      : []),
    ...ends.flatMap((end) => [
      ...(wants.has("average") ? [] : [top(end === "high" ? "maximum" : "minimum", end, `${end}est ${name}`)]),
      ...(wants.has("average") || picks ? [top("average", end, `${end}est average of ${name}`)] : []),
    ]),
    ...peaks.map((end) => `The ${end}s were ${each(rows, end === "high" ? "maximum" : "minimum")}.`),
  ];
}

const OPERATORS = { gt: "above", gte: "at or above", lt: "below", lte: "at or below" };

function passes(value: number, { operator, value: bound }: Bound): boolean {
  return { gt: value > bound, gte: value >= bound, lt: value < bound, lte: value <= bound }[operator];
}

/** What a sensor's readings are held against, in words and as a test. */
function conditionOn(name: string, { inquiry: { bounds, sensors }, limits }: Found) {
  const unit = sensors.find((sensor) => sensor.name === name)?.unit;
  const own = limits.filter(({ sensor }) => sensor.name === name);
  const tests = [
    ...bounds,
    ...own.map(({ side, value }): Bound => ({ operator: side === "high" ? "gt" : "lt", value })),
  ];
  const isAny = own.length > 0 || areApart(bounds);
  const words = (isAny ? any : all)(
    tests.map(({ operator, value }) => `${OPERATORS[operator]} ${withUnit(value, unit)}`),
  );
  const limitsNamed = `${own.length > 1 ? "limits" : "limit"} of ${all(own.map(({ value }) => withUnit(value, unit)))}`;
  return {
    bounds: limitsNamed,
    words,
    holds: (value: number) => tests[isAny ? "some" : "every"]((bound) => passes(value, bound)),
  };
}

function sourceOf({ limits }: Found): string[] {
  const documents = [...new Set(limits.map(({ passage }) => passage.document.docNumber))];
  return documents.length > 0
    ? [`The ${limits.length > 1 ? "limits come" : "limit comes"} from ${all(documents)}.`]
    : [];
}

function tellEnds(found: Found): string {
  const { rows, inquiry } = found;
  const isHeld = inquiry.bounds.length > 0 || inquiry.limit;
  const sentences = (["first", "latest"] as const).flatMap((end) =>
    rows
      .filter((row) => cell(row, end) !== undefined)
      .map((row) => {
        const { words, bounds, holds } = conditionOn(nameOf(row), found);
        const isMet = holds(Number(cell(row, end)));
        const against = inquiry.limit
          ? `${isMet ? "outside" : "within"} the ${bounds}`
          : `${isMet ? "" : "not "}${words}`;
        const verdict = isHeld ? ` That is ${against}.` : "";
        return `${nameOf(row)} read ${amount(row, end)} ${at(cell(row, `${end}At`))}.${verdict}`;
      }),
  );
  const ends = (["high", "low"] as const).filter(
    (end) => inquiry.wants.has(`${end}est`) || inquiry.wants.has("compare"),
  );
  const isRanked =
    inquiry.periods.length === 1 && rows.length > 1 && new Set(rows.map((row) => cell(row, "unit"))).size === 1;
  const areEqual = best(rows, "latest", "high").length === rows.length;
  const ranking = (isRanked && !areEqual && inquiry.wants.has("latest") ? ends : []).map(
    (end) => `The ${end}est was ${all(best(rows, "latest", end).map((row) => inSentence(nameOf(row))))}.`,
  );
  return [...sentences, ...ranking, ...sourceOf(found)].join(" ");
}

function tellBeyond(found: Found): string {
  const { inquiry, rows, query } = found;
  const { wants } = inquiry;
  const names = inquiry.sensors.map(({ name }) => name);
  if (rows.length === 0 && inquiry.limit && names.length > 1) {
    const none = `No readings of ${any(names.map(inSentence))} beyond the documented limits were found ${periodOf(inquiry)}.`;
    return [none, ...sourceOf(found)].join(" ");
  }
  const sentences = names.flatMap((name) => {
    const [own, { words }] = [ofSensor(rows, name), conditionOn(name, found)];
    const [row] = own;
    if (!row && rows.length > 0) return [];
    if (!row) return `No readings of ${inSentence(name)} ${words} were found ${periodOf(inquiry)}.`;
    const counted = (one: Row) =>
      [
        plural(cell(one, "count"), "reading"),
        ...(wants.has("duration") ? [`in ${plural(cell(one, "hours"), "separate hour")}`] : []),
        ...(wants.has("days") ? [`on ${plural(cell(one, "days"), "separate day")}`] : []),
      ].join(" ");
    if (whenOf(row, query, inquiry)) {
      const each = own.map((one) => `${counted(one)} ${whenOf(one, query, inquiry)}`);
      if (own.length <= MAX_NAMED) return `${name} was ${words} in ${all(each)}.`;
      const most = best(own, "count", "high").map((one) => each[own.indexOf(one)] ?? "");
      const leaders = most.length > MAX_NAMED ? "" : ` The highest count was ${all(most)}.`;
      return `${name} was ${words} at the times listed below.${leaders}`;
    }
    const [first, last] = [at(cell(row, "firstAt")), at(cell(row, "latestAt"))];
    const detail =
      cell(row, "count") === 1
        ? `It read ${amount(row, "maximum")} ${first}.`
        : `The first was ${first} and the latest ${last}. They averaged ${amount(row, "average")} and ranged from ${amount(row, "minimum")} to ${amount(row, "maximum")}.`;
    return `${name} was ${words} in ${counted(row)} ${periodOf(inquiry)}. ${detail}`;
  });
  return [...sentences, ...sourceOf(found)].join(" ");
}
