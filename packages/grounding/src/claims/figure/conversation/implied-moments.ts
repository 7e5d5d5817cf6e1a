import { type ClockTime, shares, stem } from "@claimgate/text/internal";
import { calendarKey } from "../../../evidence/calendar";
import type { Store } from "../../../evidence/store";
import { BOUNDS_A_NEGATIVE, type Claim, isLength } from "../claim";
import { busyPeriods } from "../derive/moment";

/** Why a time or a weekday that the evidence lacks follows from what it leaves out, if it does. */
export function impliedMoment({ figure, slots }: Claim, store: Store): string | undefined {
  if (figure.kind === "time") {
    const isImplied = slots.follows("openAt")
      ? isOpen(figure, store)
      : (slots.inStatement("free") || slots.isOfFreeTime) && isFree(figure, store);
    if (isImplied) return "it lies between the times in the evidence";
    if (slots.inStatement("noneWithin")) return BOUNDS_A_NEGATIVE;
  }
  const day = figure.kind === "date" && slots.inSentence("recurs") && figure.day;
  if (day && store.calendar.has(calendarKey.dayOfMonth(day))) return "it repeats a known day of the month";
  if (isLength(figure) && slots.inSentence("open") && listsWeekdays(store))
    return "it adds up the hours in the evidence";
  const isWeekday = figure.kind === "date" && figure.weekday !== undefined && !figure.day;
  return isWeekday && slots.follows("closed", 8) && listsWeekdays(store)
    ? "it is a day that the evidence leaves out"
    : undefined;
}

const OPENINGS = "slot available availability free opening vacancy".split(" ").map(stem);

/** A tool that lists openings has said what is free. From one that lists events, the model works it out. */
function isFree({ minutes }: ClockTime, store: Store): boolean {
  const periods = shares(OPENINGS, store.vocabulary) ? [] : busyPeriods(store);
  return periods.length > 0 && periods.every(([start, end]) => minutes <= start || minutes >= end);
}

/** Hours come in pairs, an opening and a closing. */
function isOpen({ minutes }: ClockTime, store: Store): boolean {
  const times = store.freshFacts.flatMap(({ figure }) => (figure?.kind === "time" ? figure.minutes : []));
  return times.some((opens, at) => at % 2 === 0 && opens < minutes && minutes < (times[at + 1] ?? 0));
}

function listsWeekdays({ calendar }: Store): boolean {
  const isListed = (weekday: number) => calendar.get(calendarKey.weekday(weekday))?.some((fact) => fact.prose);
  return [0, 1, 2, 3, 4, 5, 6].filter(isListed).length > 1;
}
