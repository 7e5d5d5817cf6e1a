import { type CalendarDate, type ClockTime, dateOfDayNumber, dayNumber } from "@claimgate/text/internal";
import type { Fact } from "./node";

const ZONE_NAME = /\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:\/[A-Z][A-Za-z_-]{2,30}){1,2}/g;

export function zonesIn(text: string): string[] {
  return (text.includes("/") && text.match(ZONE_NAME)) || [];
}

/** The minutes that a zone is ahead of UTC at a moment, which is given in minutes since 1970. */
export type Offset = (moment: number) => number;

export function offsetIn(timeZone: string): Offset | undefined {
  try {
    const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
    return (moment) => {
      const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(format.format(moment * 60_000)) ?? [];
      return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : 0;
    };
  } catch {
    // "Asia/Pacific" is a sales region.
    return undefined;
  }
}

/** A timestamp's date and time of day in another zone. */
export function localMoment(
  { node, figure }: Fact,
  offset: Offset,
): { date: CalendarDate; minutes: number } | undefined {
  const { minutes, zone = 0, from } = figure as ClockTime;
  const facts = node.facts?.slice(0, 200) ?? [];
  const date = facts.findLast((fact) => fact.figure?.kind === "date" && fact.figure.from <= from)?.figure;
  if (date?.kind !== "date" || !date.year || !date.month || !date.day) return undefined;
  const moment = dayNumber(date.year, date.month, date.day) * 1440 + minutes - zone;
  const local = moment + offset(moment);
  return { date: dateOfDayNumber(Math.floor(local / 1440)), minutes: local % 1440 };
}
