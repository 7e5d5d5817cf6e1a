import {
  type CalendarDate,
  type ClockTime,
  convert,
  DAY,
  dateOfDayNumber,
  type Figure,
  lowerAt,
  type Quantity,
  type TimeShift,
  timeShiftsIn,
  weekdayIn,
} from "@claimgate/text/internal";
import { calendarKey } from "../../../evidence/calendar";
import type { Fact } from "../../../evidence/node";
import { factsUnder } from "../../../evidence/records";
import type { Store } from "../../../evidence/store";
import { type Case, type Claim, isLength, type Objection } from "../claim";
import { shownNear } from "./arithmetic";
import { type Moment, momentsOf, NO_YEAR, presentIn, SECONDS, shownFigures } from "./moment";
import { linkedRecords } from "./operands";

const MAX_STARTS = 8;

/** A date or time that lies a shown, stated or asked-for length of time from a known one. */
export function deriveMoment(claim: Claim<CalendarDate | ClockTime>, subject: Case): string | undefined {
  const { figure, slots } = claim;
  const { store } = subject.inquiry;
  const [shown, shownYear] = shownFigures(claim, subject);
  const held = heldMoments(claim, store);
  const year =
    shownYear === NO_YEAR
      ? (held.find((each): each is CalendarDate => each.kind === "date" && !!each.year)?.year ?? NO_YEAR)
      : shownYear;
  const target = momentsOf(figure, year).at(-1);
  if (!target) return undefined;
  if (figure.kind === "date" && !figure.day) return isInPeriodNamed(claim, figure, year, [...shown, ...held]);
  if (figure.kind === "date" && figure.weekday !== undefined && year !== NO_YEAR) {
    if (figure.weekday !== weekdayIn(dateOfDayNumber(target.at / DAY))) return undefined;
  }
  const startsIn = (figures: readonly Figure[]) =>
    figures.flatMap((other) => momentsOf(other, year)).filter(({ scale }) => scale === target.scale);
  const starts = startsIn(shown);
  if (figure.kind === "date" && boundsMonth(claim, figure, target, store)) return "an end of a month";
  if (figure.kind === "date" && isNextDay(claim, target.at, starts, subject)) return "a day from a known date";
  const isBeside = (other: Claim) => other.slots.line.sentence.block === slots.line.sentence.block;
  const beside = shownNear(claim, subject)
    .filter(isBeside)
    .slice(0, 3)
    .map((other) => other.figure)
    .filter(isLength);
  const reaches = (from: readonly Moment[], lengths: readonly TimeShift[]) =>
    lengths.some((length) => from.some((start) => isShifted(start, length, target)));
  if (reaches(starts.slice(0, 3), beside.map(eitherWay)))
    return `a ${figure.kind} shown, moved by a length of time shown`;
  const known = [...starts.slice(0, 3), ...startsIn(held)].slice(0, MAX_STARTS);
  if (reaches(known, askedShifts(store))) return `a known ${figure.kind}, moved as the user asked`;
  const inPeriod = figure.kind === "date" && !claim.objection && isInPeriodNamed(claim, figure, year, held);
  if (inPeriod) return inPeriod;
  if (figure.kind === "date" && !claim.objection && isWeekdayNamed(target, known, store))
    return "a weekday after a known date";
  const stated = claim.objection ? [] : [...beside.map(eitherWay), ...statedLengths(store)];
  return reaches(known, stated) ? `a known ${figure.kind}, moved by a stated length of time` : undefined;
}

/** "1 January to 31 March" only says that whole months are meant. */
function boundsMonth(claim: Claim, { month = 0, day }: CalendarDate, { at }: Moment, store: Store): boolean {
  const other = claim.slots.line.figures[claim.slots.position + (day === 1 ? 1 : -1)];
  if (other?.kind !== "date") return false;
  return day === 1
    ? (other.day ?? 0) >= 28 && store.calendar.has(calendarKey.month(month))
    : other.day === 1 && dateOfDayNumber(at / DAY + 1).day === 1;
}

/** "Next Friday" is one of the two Fridays after the day on which it was said. */
function isWeekdayNamed({ at }: Moment, known: readonly Moment[], store: Store): boolean {
  const isRelative = ({ figure, prose }: Fact) =>
    figure?.kind === "date" &&
    !figure.day &&
    !!prose &&
    /^(?:next|this|coming|on|by)$/.test(lowerAt(prose.line.tokens, figure.from - 1));
  const named =
    store.calendar.get(calendarKey.weekday(weekdayIn(dateOfDayNumber(at / DAY)) as number))?.slice(-MAX_STARTS) ?? [];
  return named.some(isRelative) && known.some((start) => at >= start.at && at - start.at <= 14 * DAY);
}

/** The reach in days of a period that is named by its place beside a known date. */
const PERIODS = [
  ["weekBeside", 14],
  ["monthBeside", 62],
] as const;

/** "Next week (16–20 May)" and "the next month is June" spell a period out, and look nothing up. */
function isInPeriodNamed(
  { slots }: Claim,
  date: CalendarDate,
  year: number,
  known: readonly Figure[],
): string | undefined {
  const [, days = 0] = PERIODS.find(([cue]) => slots.follows(cue, 6)) ?? [];
  const [own, ...others] = [date, ...known].map((figure) => momentsOf(figure, year).at(-1));
  const isNear = (other?: Moment) => other?.scale === "calendar" && own && Math.abs(other.at - own.at) < days * DAY;
  return others.some(isNear) ? "a period beside a known date" : undefined;
}

/** The date that the user's shift gives, when there is one such shift and one date to move. */
export function rightDate(claim: Claim, { inquiry: { store } }: Case): Objection | undefined {
  const [shift, other] = askedShifts(store);
  const dates = linkedRecords(claim, store)
    .flatMap(factsUnder)
    .filter((fact) => fact.figure?.kind === "date" && fact.figure.day);
  const [start] = dates.flatMap((fact) => momentsOf(fact.figure as Figure, NO_YEAR).slice(-1));
  if (
    claim.figure.kind !== "date" ||
    !claim.figure.day ||
    !shift ||
    other ||
    !start ||
    dates.length > 1 ||
    shift.seconds % DAY !== 0
  )
    return undefined;
  const days = ((shift.direction || 1) * shift.seconds) / DAY;
  const [from, to] = [start.at, start.at + days * DAY].map((at) => new Date(at * 1000).toJSON().slice(0, 10));
  return {
    reason: "wrong_arithmetic",
    instead: to,
    node: dates[0]?.node,
    detail: `${from} ${days < 0 ? "−" : "+"} ${Math.abs(days)} d`,
  };
}

function eitherWay(quantity: Quantity): TimeShift {
  return { seconds: convert(quantity.value, quantity.unit ?? SECONDS, SECONDS), direction: 0 };
}

function isShifted({ at }: Moment, { seconds, direction }: TimeShift, target: Moment): boolean {
  const ahead = target.at - at;
  // A time of day may lie past midnight.
  if (target.scale === "clock")
    return [1, -1].some((way) => way !== -direction && (ahead * way + DAY) % DAY === seconds);
  if (ahead * direction < 0) return false;
  const gap = Math.abs(ahead);
  const [from, to] = [Math.floor(at / DAY), target.at / DAY];
  const inMonths =
    seconds > 20 * DAY && dateOfDayNumber(from).day === dateOfDayNumber(to).day && Math.abs(gap - seconds) < 4 * DAY;
  return (
    gap === seconds ||
    inMonths ||
    (gap < 60 * DAY && workingDays(Math.min(from, to), Math.max(from, to)) * DAY === seconds)
  );
}

/** The weekdays after one day, up to and including another that is itself a weekday. */
function workingDays(from: number, to: number): number {
  // Day 2 was a Saturday.
  const isWorking = (day: number) => day % 7 !== 2 && day % 7 !== 3;
  let count = 0;
  for (let day = from + 1; day <= to; day++) if (isWorking(day)) count++;
  return isWorking(to) ? count : Number.NaN;
}

/** The dates and times of the linked records, of the user's last words, and today's. */
function heldMoments(claim: Claim, store: Store): Figure[] {
  const facts = [...linkedRecords(claim, store), ...store.spoken.slice(-1)].flatMap(factsUnder);
  const today = presentIn(store).filter((fact) => fact.figure?.kind === claim.figure.kind);
  const moments = facts.filter((fact) => fact.figure?.kind === claim.figure.kind);
  return [...(moments.length > MAX_STARTS ? [] : moments), ...today].flatMap((fact) => fact.figure ?? []);
}

function askedShifts(store: Store): TimeShift[] {
  const last = store.spoken.at(-1)?.value;
  return typeof last === "string" && last.length < 2000 ? timeShiftsIn(last, store.reader.notation) : [];
}

/** The lengths of time in the system prompt, the user's last words and this turn's results, where each has few. */
function statedLengths(store: Store): TimeShift[] {
  return [store.given.slice(0, 1), store.spoken.slice(-1), store.fresh.slice(-2)]
    .map((roots) => roots.flatMap(factsUnder).flatMap(shiftIn))
    .flatMap((shifts) => (shifts.length > 4 ? [] : shifts));
}

function shiftIn({ figure, prose }: Fact): TimeShift[] {
  // A time of day is also kept as a length, in case it is one.
  if (!isLength(figure) || prose?.line.figures.includes(figure) === false) return [];
  const isBack = prose && /^(?:before|earlier|prior|ahead)$/.test(lowerAt(prose.line.tokens, figure.to));
  return [{ ...eitherWay(figure), direction: isBack ? -1 : 1 }];
}

/** "Tomorrow", "a day later", or a timetable's "00:30+1". */
function isNextDay(claim: Claim, at: number, shown: readonly Moment[], { claims, inquiry }: Case): boolean {
  const nextDay = claims
    .slice(Math.max(0, claim.index - 1), claim.index + 2)
    .some(({ fact }) => String(fact?.node.value).endsWith("+1"));
  if (!nextDay && !claim.slots.inSentence("dayAway")) return false;
  const isKnown = (days: number) => {
    const { month = 0, day = 0 } = dateOfDayNumber(at / DAY + days);
    return inquiry.store.calendar.has(calendarKey.day(month, day));
  };
  return shown.length > 0
    ? shown.some((moment) => Math.abs(moment.at - at) === DAY)
    : isKnown(-1) || (!nextDay && isKnown(1));
}
