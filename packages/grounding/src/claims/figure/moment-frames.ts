import { type CalendarDate, type ClockTime, shares, stem } from "@claimgate/text/internal";
import { calendarKey } from "../../evidence/calendar";
import type { Store } from "../../evidence/store";
import { busyPeriods } from "./derive/moment";
import type { Slots } from "./slots";

/** Why a date or a time of day is not given as looked up, if it is not. Any other is somebody's own. */
export function frameOf(figure: CalendarDate | ClockTime, slots: Slots, store: Store): string | undefined {
  if (figure.kind === "time") {
    if (slots.inStatement("would") || slots.inSentence("suggests")) return "it is a suggestion";
    return slots.inStatement("free") && isFree(figure, store) ? "it lies between the events that were read" : undefined;
  }
  const isNegative = slots.statement?.negation && !slots.follows("until", 2);
  if (isNegative && (!figure.day || slots.inStatement("tellsOfCall"))) return "it only bounds a negative";
  const isLeftOut = figure.weekday !== undefined && !figure.day && slots.follows("closed", 8) && listsWeekdays(store);
  return isLeftOut ? "it is a day that the evidence does not list" : undefined;
}

const OPENINGS = "slot available availability free opening vacancy".split(" ").map(stem);

/** A tool that lists openings has said what is free. From one that lists events, the model works it out. */
function isFree({ minutes, eitherHalf }: ClockTime, store: Store): boolean {
  const periods = shares(OPENINGS, store.vocabulary) ? [] : busyPeriods(store);
  const isOutside = (at: number) => periods.every(([start, end]) => at <= start || at >= end);
  return periods.length > 0 && (isOutside(minutes) || (eitherHalf && isOutside(minutes + 720)));
}

function listsWeekdays({ calendar }: Store): boolean {
  const isListed = (weekday: number) => calendar.get(calendarKey.weekday(weekday))?.some(({ prose }) => prose);
  return [0, 1, 2, 3, 4, 5, 6].filter(isListed).length > 1;
}
