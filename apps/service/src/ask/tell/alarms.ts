import { type DateTime, Interval } from "luxon";
import { all, any } from "../../english";
import { rivalsOf } from "../../history/plan";
import type { Query, Row } from "../../history/query";
import { during, recordedStart } from "../../history/window";
import type { AlarmsInquiry } from "../../question/inquiry";
import type { Selection } from "../../question/subjects";
import { at, extremes, inSentence, isIn, MAX_NAMED, periodOf, plural, whenOf } from "./wording";

interface Found {
  inquiry: AlarmsInquiry;
  query: Query;
  rows: Row[];
  recordsStart: DateTime | undefined;
}

const cell = (row: Row, name: string) => row[`Alarms.${name}`];
const total = (rows: Row[], name: string) => rows.reduce((sum, row) => sum + Number(cell(row, name)), 0);

function describeSelection({ equipment, types }: Selection, noun: string): string {
  return [any(types.map(inSentence)), noun, equipment.length > 0 && `on ${any(equipment)}`].filter(Boolean).join(" ");
}

/** What was counted, such as "trip alarms on Intake pump P-101". */
function subjectOf({ selections, excluded, lasting }: AlarmsInquiry, count = 0): string {
  const noun = count === 1 ? "alarm" : "alarms";
  return [
    selections.length > 0 ? any(selections.map((selection) => describeSelection(selection, noun))) : noun,
    excluded.length > 0 && `other than ${all(excluded.map((selection) => describeSelection(selection, "alarms")))}`,
    lasting && "of that length",
  ]
    .filter(Boolean)
    .join(" ");
}

function describeRow(row: Row, { query, inquiry }: Found): string {
  const [type, equipment, count] = [cell(row, "type"), cell(row, "equipment"), cell(row, "count")];
  const when = whenOf(row, query, inquiry);
  return [
    when && !type ? String(count) : plural(count, type ? `${inSentence(type)} alarm` : "alarm"),
    equipment && `on ${equipment}`,
    when,
    inquiry.wants.has("duration") && `(${plural(cell(row, "minutesActive"), "minute")})`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeAlarm(row: Row): string {
  const lasted = plural(cell(row, "minutesActive"), "minute");
  return `a ${inSentence(cell(row, "type"))} alarm on ${cell(row, "equipment")} ${at(cell(row, "time"))}, active for ${lasted}`;
}

/** Answers a question about alarms from its rows. */
export function tellAlarms(found: Found): string {
  const { inquiry, query, rows } = found;
  const { wants, periods } = inquiry;
  const [first] = rows;
  if (!first) return `No ${subjectOf(inquiry)} were found ${periodOf(inquiry)}.`;
  const end = (["latest", "first", "longest", "shortest"] as const).find((want) => wants.has(want));
  if (end) return tellEnd(end, first, found);
  if (periods.length > 1) return tellPeriods(found);

  const count = total(rows, "count");
  const sentences = [`The log holds ${count} ${subjectOf(inquiry, count)} ${periodOf(inquiry)}.`];
  if (wants.has("average") || wants.has("days")) {
    for (const row of rows.slice(0, MAX_NAMED)) {
      const which = rows.length > 1 ? `The ${describeRow(row, found)}` : "They";
      if (wants.has("average"))
        sentences.push(`${which} were active for ${cell(row, "averageMinutes")} minutes on average.`);
      if (wants.has("days")) sentences.push(`${which} fell on ${plural(cell(row, "days"), "separate day")}.`);
    }
    return sentences.join(" ");
  }
  if (wants.has("duration"))
    sentences.push(`The total time active was ${plural(total(rows, "minutesActive"), "minute")}.`);
  if (query.timeDimensions[0].granularity === "minute") {
    const listed =
      rows.length > MAX_NAMED
        ? `The latest was ${describeAlarm(first)}`
        : `It shows ${rows.map(describeAlarm).join("; ")}`;
    return [...sentences, `${listed}.`].join(" ");
  }
  return [...sentences, ...tellGroups(found)].join(" ");
}

function tellEnd(end: "latest" | "first" | "longest" | "shortest", first: Row, { inquiry, rows }: Found): string {
  const { howMany } = inquiry;
  const among = `Of the ${subjectOf(inquiry)} ${periodOf(inquiry)}`;
  if (howMany === "each") {
    return `${among}, the ${end} was ${all(rows.map((row) => `${at(cell(row, `${end}At`))} for ${cell(row, "equipment")}`))}.`;
  }
  const key = end === "latest" || end === "first" ? "time" : "minutesActive";
  const chosen = rows.filter((row, index) => index < howMany || cell(row, key) === cell(first, key));
  return `${among}, the ${end} ${chosen.length > 1 ? "were" : "was"} ${chosen.map(describeAlarm).join("; ")}.`;
}

function tellPeriods(found: Found): string {
  const { inquiry, rows } = found;
  const [measure, what] = inquiry.wants.has("average")
    ? ["averageMinutes", "average"]
    : inquiry.wants.has("duration")
      ? ["minutesActive", "total"]
      : ["count", "count"];
  const counts = inquiry.periods.map((period) => {
    const own = rows.filter((row) => isIn(row, period));
    return { period, count: total(own, "count"), figure: total(own, measure) };
  });
  const most = counts.filter(({ figure }) => counts.every((other) => other.figure <= figure));
  return [
    ...counts.map(({ period, count, figure }) => {
      if (count === 0) return `The count ${during(period)} comes to 0.`;
      const minutes =
        what === "count"
          ? ""
          : `, active for ${plural(figure, "minute")} ${what === "total" ? "in all" : "on average"}`;
      return `The log holds ${count} ${subjectOf(inquiry, count)} ${during(period)}${minutes}.`;
    }),
    most.length < counts.length
      ? `The ${what} was ${counts.length > 2 ? "highest" : "higher"} ${all(most.map(({ period }) => during(period)))}.`
      : `The ${what}s are the same.`,
  ].join(" ");
}

/** The breakdown, and who had the most or the fewest. What has no row had none, and so may be the fewest. */
function tellGroups(found: Found): string[] {
  const { inquiry, rows } = found;
  const { wants } = inquiry;
  const listed = (some: Row[]) =>
    all([
      ...some.slice(0, MAX_NAMED).map((row) => describeRow(row, found)),
      ...(some.length > MAX_NAMED ? ["others below"] : []),
    ]);
  const rivals = rivalsOf(inquiry);
  const absent = rivals?.names.filter((name) => !rows.some((row) => cell(row, rivals.group) === name)) ?? [];
  const measure = wants.has("duration") ? "Alarms.minutesActive" : "Alarms.count";
  const sentences: string[] = [];
  if (absent.length > 0 && (wants.has("fewest") || wants.has("compare"))) {
    sentences.push(
      `The lowest count was 0, for ${all(rivals?.group === "type" ? absent.map((type) => `${inSentence(type)} alarms`) : absent)}.`,
    );
  }
  if (wants.has("fewest")) {
    const hasGaps = absent.length > 0 || bucketsIn(found) > rows.length;
    if (hasGaps && absent.length === 0) return ["The lowest count was 0, at each time that the rows below leave out."];
    sentences.push(
      `${hasGaps ? "Of the rest, the" : "The"} lowest count was ${listed(extremes(rows, measure, "low"))}.`,
    );
  }
  const isLong = rows.length > MAX_NAMED;
  if (wants.has("most") || (wants.has("compare") && rows.length > 1) || (isLong && !wants.has("fewest"))) {
    sentences.push(
      `The highest ${wants.has("duration") ? "total" : "count"} was ${listed(extremes(rows, measure, "high"))}.`,
    );
  }
  const saysMore = rows.length > 1 || inquiry.selections[0]?.equipment.length !== 1 || inquiry.by;
  return [
    ...sentences,
    ...(!isLong && saysMore
      ? [`It shows ${listed(inquiry.by ? rows : rows.toSorted((a, b) => total([b], "count") - total([a], "count")))}.`]
      : []),
  ];
}

const CYCLES = { hourOfDay: 24, weekday: 7, shift: 2 };

/** A day before the records began is not one with no alarms. */
function bucketsIn({
  query,
  inquiry: {
    periods: [period],
    by,
  },
  recordsStart,
}: Found): number {
  const [{ granularity }] = query.timeDimensions;
  if (granularity && period)
    return Interval.fromDateTimes(recordedStart(period, recordsStart), period.end).count(`${granularity}s`);
  return by && by in CYCLES ? CYCLES[by as keyof typeof CYCLES] : 0;
}
