import { definePhrases, wordSet } from "@claimgate/text";
import { calendarKey, dateOfDayNumber } from "../evidence/calendar";
import { fieldsOf, type Place } from "../evidence/place";
import { dayNumber, weekdayOf } from "../figures/dates";
import type { CalendarDate, ClockTime, Figure, Quantity } from "../figures/figure";
import { lowerAt } from "../figures/tokens";
import { convert, DAY } from "../figures/units";
import { inWindow } from "./amounts";
import { shownNear } from "./arithmetic";
import type { Claim, Inquiry } from "./claim";
import { isCued } from "./cues";
import { around, tokensOf } from "./layout";
import { mentionsIn } from "./mentions";

const SECONDS = { dimension: "time", factor: 1 };
const YEAR = 365.25 * DAY;
const AGES = wordSet("age aged");
const MAX_MOMENTS = 6;

/** A point in time, in seconds. Only points of one `scale` can be compared. */
interface Moment {
  scale: "clock" | "calendar" | "year";
  at: number;
}

function momentsOf(figure: Figure, year: number): Moment[] {
  if (figure.kind === "time") return [{ scale: "clock", at: figure.minutes * 60 + (figure.seconds ?? 0) }];
  if (figure.kind === "quantity") return figure.form === "year" ? [{ scale: "year", at: figure.value * YEAR }] : [];
  if (figure.kind !== "date" || !figure.month) return [];
  const moments: Moment[] = figure.year ? [{ scale: "year", at: figure.year * YEAR }] : [];
  return moments.concat({ scale: "calendar", at: dayNumber(figure.year ?? year, figure.month, figure.day ?? 1) * DAY });
}

function shownFigures(claim: Claim, inquiry: Inquiry): [figures: Figure[], year: number] {
  const shown = shownNear(claim, inquiry);
  const dated = shown
    .flatMap(({ figure, fact }) => [figure, fact?.figure])
    .find((figure) => figure?.kind === "date" && figure.year);
  return [shown.map(({ figure }) => figure), (dated as CalendarDate | undefined)?.year ?? 2001];
}

/** The dates and times of one record, a timestamp being one point. */
function momentsIn(record: Place, { evidence }: Inquiry): Moment[] {
  return fieldsOf(record).flatMap(({ value }) => {
    const [first, time] = typeof value === "string" && value.length < 40 ? evidence.reader.passage(value).values : [];
    const moment = first && momentsOf(first, 2001).at(-1);
    if (moment && time?.kind === "time") moment.at += (time.minutes - (time.zone ?? 0)) * 60 + (time.seconds ?? 0);
    return moment ?? [];
  });
}

/** The time between two dates or times that the text shows, or that one record holds. */
export function deriveDuration(claim: Claim<Quantity>, inquiry: Inquiry): string | undefined {
  const { figure } = claim;
  const unit = figure.unit ?? (isCued(claim, AGES, inquiry) ? { ...SECONDS, factor: YEAR } : undefined);
  if (unit?.dimension !== "time") return undefined;
  const { evidence } = inquiry;
  const [shown, year] = shownFigures(claim, inquiry);
  const named = mentionsIn(around(claim.line, figure), inquiry).flatMap(({ records }) => records.slice(0, 4));
  const dated =
    evidence.calendar.size < 40 ? [...evidence.calendar.values()].flatMap(([fact]) => fact?.place.parent ?? []) : [];
  const groups = [...new Set([...named, ...dated])].map((record) => momentsIn(record, inquiry));
  groups.push(shown.flatMap((other) => momentsOf(other, year)).slice(0, MAX_MOMENTS));

  // A loose span of years ("over two decades") may rest on the first and last years of a passage.
  for (const passage of figure.hedge && unit.factor >= YEAR ? evidence.passages.slice(-2) : []) {
    const years = passage
      .slice(0, 200)
      .flatMap((fact) => (fact.figure ? momentsOf(fact.figure, year) : []))
      .filter(({ scale }) => scale === "year");
    groups.push(years.slice(0, 12));
  }
  for (const moments of groups) {
    for (const { scale, at } of moments) {
      for (const other of moments) {
        const gap = scale === "clock" ? (at - other.at + DAY) % DAY : at - other.at;
        if (other.scale !== scale || gap <= 0 || (scale === "year" && unit.factor < YEAR)) continue;
        const length = convert(gap, SECONDS, unit);
        // Days may be counted inclusively, and an age is rounded down.
        const readings =
          unit.factor === DAY && !/^night/.test(lowerAt(claim.line.tokens, figure.to - 1))
            ? [length, length + 1]
            : unit.factor === YEAR
              ? [length, Math.ceil(length) - 1]
              : [length];
        const isFair = (value: number) =>
          inWindow(figure, value) && (!!figure.hedge || Math.abs(value - figure.value) <= figure.value * 0.1);
        if (readings.some(isFair)) return `time between two ${scale === "clock" ? "times" : "dates"}`;
      }
    }
  }
  return undefined;
}

/** A date or time that is a shown duration away from another that is shown. */
export function deriveMoment(claim: Claim<CalendarDate | ClockTime>, inquiry: Inquiry): string | undefined {
  const { figure } = claim;
  const [shown, year] = shownFigures(claim, inquiry);
  const target = momentsOf(figure, year).at(-1);
  if (!target || (figure.kind === "date" && !figure.day)) return undefined;
  if (figure.kind === "date" && figure.weekday !== undefined && year !== 2001) {
    if (figure.weekday !== weekdayOf(figure.year ?? year, figure.month ?? 1, figure.day ?? 1)) return undefined;
  }
  const starts = shown.flatMap((other) => momentsOf(other, year)).filter(({ scale }) => scale === target.scale);
  if (figure.kind === "date" && isNextDay(claim, target.at, starts, inquiry)) return "a day from a known date";
  const lengths = shownNear(claim, inquiry).filter(({ line }) => line.sentence.block === claim.line.sentence.block);
  for (const { figure: length } of lengths.slice(0, 3)) {
    if (length.kind !== "quantity" || length.unit?.dimension !== "time") continue;
    const seconds = convert(length.value, length.unit, SECONDS);
    for (const { at } of starts.slice(0, 3)) {
      const gap = Math.abs(target.at - at);
      const sameDay = dateOfDayNumber(at / DAY).day === dateOfDayNumber(target.at / DAY).day;
      const inMonths = length.unit.factor > 20 * DAY && sameDay && Math.abs(gap - seconds) < 4 * DAY;
      const matches = target.scale === "clock" ? gap === seconds || DAY - gap === seconds : gap === seconds || inMonths;
      if (matches) return `a ${figure.kind} shown, ${target.at > at ? "plus" : "less"} a duration shown`;
    }
  }
  return undefined;
}

const A_DAY_AWAY = definePhrases([
  "tomorrow/yesterday/overnight",
  "next/following/previous day/morning",
  "day later/earlier/after/before",
]);

/** "Tomorrow", "a day later", or a timetable's "00:30+1". */
function isNextDay({ line, figure, index }: Claim, at: number, shown: Moment[], inquiry: Inquiry): boolean {
  const nextDay = inquiry.claims
    .slice(Math.max(0, index - 1), index + 2)
    .some(({ fact }) => String(fact?.place.value).endsWith("+1"));
  if (!nextDay && !A_DAY_AWAY.find(tokensOf(around(line, figure)))) return false;
  const known = (days: number) => {
    const { month = 0, day = 0 } = dateOfDayNumber(at / DAY + days);
    return inquiry.evidence.calendar.has(calendarKey.day(month, day));
  };
  if (shown.length > 0) return shown.some((moment) => Math.abs(moment.at - at) === DAY);
  return known(-1) || (!nextDay && known(1));
}
