import {
  type CalendarDate,
  type ClockTime,
  dateOfDayNumber,
  dayNumber,
  lowerAt,
  type Quantity,
  range,
  WEEKDAY_NAMES,
  weekdayIn,
  weekdayOf,
} from "@claimgate/text/internal";
import { calendarKey } from "../../evidence/calendar";
import { quantityOf } from "../../evidence/meaning";
import { type Fact, nameOf } from "../../evidence/node";
import type { Store } from "../../evidence/store";
import { localMoment, offsetIn } from "../../evidence/zones";
import { latestFirst } from "../../lists";
import type { Inquiry } from "../inquiry";
import type { Claim } from "./claim";
import { wordsAt } from "./codes";

function under(store: Store, key: number): Iterable<Fact> {
  return latestFirst(store.calendar.get(key));
}

function* factsForYears(years: readonly number[], store: Store): Generator<Fact> {
  for (const year of years) {
    yield* under(store, calendarKey.year(year));
    for (const fact of store.numbers.exactly(year)) if (!quantityOf(fact)?.unit) yield fact;
  }
}

/** A bare number may restate part of a date: "in 2025", "on the 15th", "the 19th century". */
export function* factsForDatePart(claim: Claim<Quantity>, store: Store): Generator<Fact> {
  const { value, form, unit, nouns, partner } = claim.figure;
  if (unit || !Number.isInteger(value)) return;
  // "Open 9-5", and "busy from 10 to 11".
  if (value <= 12 && (partner !== undefined || (nouns.length === 0 && claim.slots.follows("hour"))))
    for (const hour of [value, value + 12]) yield* under(store, calendarKey.time(hour * 60));
  if (value >= 1000) yield* under(store, calendarKey.year(value));
  if (form !== "ordinal" || value > 31) return;
  if (nouns[0]?.startsWith("centur")) yield* factsForYears(range(value * 100 - 100, 100), store);
  else if (nouns[0] === "quarter") yield* factsForQuarter(value, store);
  else if (nouns.length === 0) yield* under(store, calendarKey.dayOfMonth(value));
}

function* factsForQuarter(quarter: number, store: Store): Generator<Fact> {
  yield* under(store, calendarKey.quarter(quarter));
  for (const fact of store.numbers.exactly(quarter)) {
    if (/quarter/i.test(`${quantityOf(fact)?.nouns} ${nameOf(fact.node)}`)) yield fact;
  }
  for (const month of range(quarter * 3 - 2, 3)) yield* under(store, calendarKey.month(month));
}

export function* factsForDate(date: CalendarDate, inquiry: Inquiry): Generator<Fact> {
  const { store } = inquiry;
  const { year, month, day, weekday, quarter, decade } = date;
  if (quarter) return yield* factsForQuarter(quarter, store);
  if (decade) {
    yield* under(store, calendarKey.decade(decade));
    return yield* factsForYears(range(decade, decade % 100 === 0 ? 100 : 10), store);
  }
  if (!month && !day) return yield* factsForWeekday(weekday ?? 0, inquiry);
  if (!month) return yield* factsForDay(date, store);
  if (year && day && weekday !== undefined && weekday !== weekdayOf(year, month, day)) return;

  const yearIsKnown = !year || !factsForYears([year], store).next().done;
  for (const fact of under(store, day ? calendarKey.day(month, day) : calendarKey.month(month))) {
    const known = fact.figure as CalendarDate;
    const sameYear = known.year ? !year || year === known.year : yearIsKnown;
    if (sameYear && (weekday === undefined || weekday === (weekdayIn(known) ?? weekday))) yield fact;
  }
  if (!day) {
    if (yearIsKnown) for (const fact of store.numbers.exactly(month)) if (/month$/i.test(nameOf(fact.node))) yield fact;
    return;
  }
  // A window that ends at midnight has the day before as its last.
  const next = dateOfDayNumber(dayNumber(year ?? 2001, month, day) + 1);
  for (const fact of under(store, calendarKey.day(next.month ?? 0, next.day ?? 0))) {
    const endsWindow =
      /^(?:end|to|until|before)|end$/i.test(nameOf(fact.node)) && /T00:00/.test(String(fact.node.value));
    if (endsWindow && yearIsKnown) yield fact;
  }
  // "Saturday the 15th" falls in a month that is named elsewhere, or in the one after.
  if (yearIsKnown && [month, month - 1 || 12].some((near) => store.calendar.has(calendarKey.month(near))))
    yield* factsForDay({ ...date, weekday: weekdayIn(date) }, store);
}

/** A day of the month, where the text or the evidence leaves the month out. */
function* factsForDay({ month, day = 0, weekday }: CalendarDate, store: Store): Generator<Fact> {
  for (const fact of under(store, calendarKey.dayOfMonth(day))) {
    const known = fact.figure as CalendarDate;
    if (!(month && known.month) && (weekday === undefined || weekday === (weekdayIn(known) ?? weekday))) yield fact;
  }
  for (const fact of store.numbers.exactly(day)) {
    const written = quantityOf(fact);
    if (written?.form === "ordinal" && !written.spelt && written.nouns.length === 0) yield fact;
  }
}

function* factsForWeekday(weekday: number, inquiry: Inquiry): Generator<Fact> {
  const { store } = inquiry;
  yield* under(store, calendarKey.weekday(weekday));
  // "Monday to Friday" holds Wednesday.
  for (const first of range(0, 7)) {
    for (const fact of store.calendar.get(calendarKey.weekday(first))?.slice(0, 50) ?? []) {
      const last = fact.prose?.passage[fact.prose.index + 1]?.figure;
      const link = lowerAt(fact.prose?.line.tokens ?? [], fact.figure?.to ?? 0);
      if (last?.kind !== "date" || last.weekday === undefined || !/^(?:[-–]|to|through)$/.test(link)) continue;
      if ((weekday - first + 7) % 7 <= (last.weekday - first + 7) % 7) yield fact;
    }
  }
  const name = WEEKDAY_NAMES[weekday]?.slice(0, 3);
  for (const word of [name, ...(weekday % 6 === 0 ? ["weekend", "weekends"] : ["weekday", "weekdays"])]) {
    for (const { node } of inquiry.occurrences(` ${word} `)) {
      if (word !== name || String(node.value).length < 30) yield wordsAt(node);
    }
  }
}

function zoneOf(fact: Fact, store: Store): number | undefined {
  return (fact.figure as ClockTime).zone ?? store.reader.key(nameOf(fact.node)).zone;
}

export function* factsForTime(time: ClockTime, store: Store): Generator<Fact> {
  const readings = time.eitherHalf ? [time.minutes, time.minutes + 720] : [time.minutes];
  for (const minutes of readings) {
    for (const fact of under(store, calendarKey.time(minutes))) {
      const [{ seconds }, zone] = [fact.figure as ClockTime, zoneOf(fact, store)];
      // Writers call a zone by its winter name all year.
      const sameZone =
        zone === undefined || time.zone === undefined || Math.abs(zone - time.zone) <= (zone === 0 ? 0 : 60);
      if (sameZone && (time.seconds === undefined || time.seconds === (seconds ?? 0))) yield fact;
    }
    for (let offset = -720; time.zone !== undefined && offset <= 840; offset += 30) {
      for (const fact of under(store, calendarKey.time(minutes - time.zone + offset))) {
        if (zoneOf(fact, store) === offset) yield fact;
      }
    }
    for (const fact of minutes % 60 === 0 ? store.numbers.exactly(minutes / 60) : []) {
      if (/hour$/i.test(nameOf(fact.node))) yield fact;
    }
  }
}

const MAX_INSTANTS = 300;

/** The timestamps that fall on a date or at a time in another zone: the one that the text gives, or one that the evidence names. */
export function* factsInOtherZone(
  { figure, slots }: Claim<CalendarDate | ClockTime>,
  inquiry: Inquiry,
): Generator<Fact> {
  const { instants, zones } = inquiry.store;
  const near = slots.line.figures.slice(Math.max(0, slots.position - 2), slots.position + 3);
  const time = figure.kind === "time" ? figure : near.find((other) => other.kind === "time");
  const stated = time?.zone;
  // Writers call a zone by its winter name all year.
  const given = stated === undefined ? [] : stated === 0 ? [0] : [stated, stated + 60];
  const offsets =
    given.length > 0 ? given.map((minutes) => () => minutes) : [...zones].flatMap((name) => offsetIn(name) ?? []);
  for (const fact of offsets.length > 0 ? latestFirst(instants.slice(-MAX_INSTANTS)) : []) {
    if (!inquiry.spend(offsets.length * 50)) return;
    for (const offset of offsets) {
      const local = localMoment(fact, offset);
      const isAtTime =
        !time || time.minutes === local?.minutes || (time.eitherHalf && time.minutes + 720 === local?.minutes);
      const isOnDate = (date: CalendarDate) =>
        date.day === local?.date.day &&
        date.month === local?.date.month &&
        (!date.year || date.year === local?.date.year);
      if (local && isAtTime && (figure.kind === "time" || isOnDate(figure))) yield fact;
    }
  }
}
