import { type CalendarDate, type ClockTime, weekdayIn } from "@claimgate/text/internal";

/** Each part of a date or time is looked up by a number in a range of its own. */
export const calendarKey = {
  day: (month: number, day: number) => month * 32 + day,
  month: (month: number) => 500 + month,
  dayOfMonth: (day: number) => 520 + day,
  weekday: (weekday: number) => 560 + weekday,
  quarter: (quarter: number) => 570 + quarter,
  time: (minutes: number) => 1000 + (((minutes % 1440) + 1440) % 1440),
  year: (year: number) => 10_000 + year,
  decade: (year: number) => 20_000 + Math.floor(year / 10),
};

/** Every key under which a date or time of the evidence is found. */
export function calendarKeysOf(figure: CalendarDate | ClockTime): number[] {
  if (figure.kind === "time") {
    const { minutes, eitherHalf } = figure;
    return eitherHalf ? [calendarKey.time(minutes), calendarKey.time(minutes + 720)] : [calendarKey.time(minutes)];
  }
  const { year, month, day, quarter, decade } = figure;
  const weekday = weekdayIn(figure);
  const keys: number[] = [];
  if (month && day) keys.push(calendarKey.day(month, day));
  if (day) keys.push(calendarKey.dayOfMonth(day));
  if (month) keys.push(calendarKey.month(month));
  if (year) keys.push(calendarKey.year(year));
  if (weekday !== undefined) keys.push(calendarKey.weekday(weekday));
  if (quarter) keys.push(calendarKey.quarter(quarter));
  if (decade) keys.push(calendarKey.decade(decade));
  return keys;
}
