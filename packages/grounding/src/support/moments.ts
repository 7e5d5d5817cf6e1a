import { calendarKey, dateOfDayNumber, weekdayIn } from "../evidence/calendar";
import type { Evidence } from "../evidence/evidence";
import { quantityOf } from "../evidence/meaning";
import { type Fact, nameOf } from "../evidence/place";
import { dayNumber, weekdayOf } from "../figures/dates";
import type { CalendarDate, ClockTime, Quantity } from "../figures/figure";
import { lowerAt } from "../figures/tokens";

import { wordsAt } from "./codes";

const range = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

function under({ calendar }: Evidence, key: number): readonly Fact[] {
  return calendar.get(key) ?? [];
}

function* factsForYears(years: readonly number[], evidence: Evidence): Generator<Fact> {
  for (const year of years) {
    yield* under(evidence, calendarKey.year(year));
    for (const fact of evidence.numbers.exactly(year)) if (!quantityOf(fact)?.unit) yield fact;
  }
}

/** A bare number may restate part of a date: "in 2025", "on the 15th", "the 19th century". */
export function* factsForDatePart(
  { value, form, unit, nouns, partner }: Quantity,
  evidence: Evidence,
): Generator<Fact> {
  if (unit || !Number.isInteger(value)) return;
  // Opening hours, as in "9-5".
  if (partner !== undefined && value <= 12)
    for (const hour of [value, value + 12]) yield* under(evidence, calendarKey.time(hour * 60));
  if (value >= 1000) yield* under(evidence, calendarKey.year(value));
  if (form !== "ordinal" || value > 31) return;
  if (nouns[0] === "century") yield* factsForYears(range(value * 100 - 100, 100), evidence);
  else if (nouns[0] === "quarter") yield* factsForQuarter(value, evidence);
  else if (nouns.length === 0) yield* under(evidence, calendarKey.dayOfMonth(value));
}

function* factsForQuarter(quarter: number, evidence: Evidence): Generator<Fact> {
  yield* under(evidence, calendarKey.quarter(quarter));
  for (const fact of evidence.numbers.exactly(quarter)) {
    if (/quarter/i.test(`${quantityOf(fact)?.nouns} ${nameOf(fact.place)}`) || fact.figure?.kind === "identifier")
      yield fact;
  }
  for (const month of range(quarter * 3 - 2, 3)) yield* under(evidence, calendarKey.month(month));
}

export function* factsForDate(date: CalendarDate, evidence: Evidence): Generator<Fact> {
  const { year, month, day, weekday, quarter, decade } = date;
  if (quarter) return yield* factsForQuarter(quarter, evidence);
  if (decade) {
    yield* under(evidence, calendarKey.decade(decade));
    return yield* factsForYears(range(decade, decade % 100 === 0 ? 100 : 10), evidence);
  }
  if (!month) return yield* factsForWeekday(weekday ?? 0, evidence);
  if (year && day && weekday !== undefined && weekday !== weekdayOf(year, month, day)) return;

  const yearIsKnown = !year || !factsForYears([year], evidence).next().done;
  for (const fact of under(evidence, day ? calendarKey.day(month, day) : calendarKey.month(month))) {
    const known = fact.figure as CalendarDate;
    const sameYear = known.year ? !year || year === known.year : yearIsKnown;
    if (sameYear && (weekday === undefined || weekday === (weekdayIn(known) ?? weekday))) yield fact;
  }
  if (!day) {
    if (yearIsKnown)
      for (const fact of evidence.numbers.exactly(month)) if (/month$/i.test(nameOf(fact.place))) yield fact;
    return;
  }
  // A window that ends at midnight has the day before as its last.
  const next = dateOfDayNumber(dayNumber(year ?? 2001, month, day) + 1);
  for (const fact of under(evidence, calendarKey.day(next.month ?? 0, next.day ?? 0))) {
    const endsWindow =
      /^(?:end|to|until|before)|end$/i.test(nameOf(fact.place)) && /T00:00/.test(String(fact.place.value));
    if (endsWindow && yearIsKnown) yield fact;
  }
  // "The 15th" and a month named elsewhere make a date.
  if (!yearIsKnown || under(evidence, calendarKey.month(month)).length === 0) return;
  for (const fact of evidence.numbers.exactly(day)) {
    const written = quantityOf(fact);
    if (written?.form === "ordinal" && !written.spelt && written.nouns.length === 0) yield fact;
  }
}

function* factsForWeekday(weekday: number, evidence: Evidence): Generator<Fact> {
  yield* under(evidence, calendarKey.weekday(weekday));
  // "Monday to Friday" holds Wednesday.
  for (const first of range(0, 7)) {
    for (const fact of under(evidence, calendarKey.weekday(first)).slice(0, 50)) {
      const last = fact.prose?.passage[fact.prose.index + 1]?.figure;
      const link = lowerAt(fact.prose?.line.tokens ?? [], fact.figure?.to ?? 0);
      if (last?.kind !== "date" || last.weekday === undefined || !/^(?:[-–]|to|through)$/.test(link)) continue;
      if ((weekday - first + 7) % 7 <= (last.weekday - first + 7) % 7) yield fact;
    }
  }
  const name = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"][weekday];
  for (const word of [name, ...(weekday % 6 === 0 ? ["weekend", "weekends"] : ["weekday", "weekdays"])]) {
    for (const { place } of evidence.corpus.occurrences(` ${word} `)) {
      if (word !== name || String(place.value).length < 30) yield wordsAt(place);
    }
  }
}

export function* factsForTime(time: ClockTime, evidence: Evidence): Generator<Fact> {
  const readings = time.eitherHalf ? [time.minutes, time.minutes + 720] : [time.minutes];
  for (const minutes of readings) {
    for (const fact of under(evidence, calendarKey.time(minutes))) {
      const { seconds, zone } = fact.figure as ClockTime;
      // Writers call a zone by its winter name all year.
      const sameZone =
        zone === undefined || time.zone === undefined || Math.abs(zone - time.zone) <= (zone === 0 ? 0 : 60);
      if (sameZone && (time.seconds === undefined || time.seconds === (seconds ?? 0))) yield fact;
    }
    for (let offset = -720; time.zone !== undefined && offset <= 840; offset += 30) {
      for (const fact of under(evidence, calendarKey.time(minutes - time.zone + offset))) {
        if ((fact.figure as ClockTime).zone === offset) yield fact;
      }
    }
    for (const fact of minutes % 60 === 0 ? evidence.numbers.exactly(minutes / 60) : []) {
      if (/hour$/i.test(nameOf(fact.place))) yield fact;
    }
  }
}
