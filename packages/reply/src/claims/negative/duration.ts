import { CALENDAR_WORDS, dateOfDayNumber, shares, termClass } from "@claimgate/text/internal";
import { type Bound, windowOf } from "../../session/bounds";
import type { Claim } from "../claim";

const CALENDAR = termClass(CALENDAR_WORDS);

/** The bound in time that a claim goes past, by speaking of all time or of a longer time than was searched. */
export function outlasts(claim: Claim, bounds: readonly Bound[]): Bound | undefined {
  const times = bounds.filter((bound) => bound.dimension === "time");
  return times.length > 0 && isLonger(claim, times) ? times[0] : undefined;
}

function isLonger(claim: Claim, times: readonly Bound[]): boolean {
  const { terms, days, reach } = claim;
  const isDate = (term: string) => /^\d/.test(term) || CALENDAR.has(term);
  const namesDate = times.some(
    (bound) => !bound.gap && bound.terms.some((term) => isDate(term) && terms.includes(term)),
  );
  if (claim.says("allTime") && ((days === undefined && !namesDate) || claim.says("orAnyTime"))) return true;
  const window = windowOf(times);
  if (!window) return false;
  if (window.days === 1) {
    const searched = new Set(times.flatMap((bound) => bound.terms));
    if (
      namesDate
        ? reach.otherDays.some((day) => !searched.has(day))
        : claim.says("future") && times.some((bound) => /: \d/.test(bound.label))
    )
      return true;
    // One date was searched, and the claim names its month and no day.
    if (claim.says("wholeMonth") && !times.some((bound) => terms.includes(bound.terms.at(-1) ?? ""))) return true;
  }
  const early = window.first === undefined ? undefined : startsEarlier(claim, window.first, window.days);
  return early ?? (days !== undefined && days > window.days * 1.5 && !(namesDate && window.days === 1));
}

/** Whether a claim's period starts before the first day that was searched, if its words say where it starts. */
function startsEarlier(claim: Claim, first: number, days: number): boolean | undefined {
  const { year = 0, month = 1, day } = dateOfDayNumber(first);
  const { since } = claim.reach;
  // "Since 2020" is taken as late as it can be: from the end of that year.
  if (since?.year) return since.year * 12 + (since.month ?? 11) + 1 < year * 12 + month - (day === 1 ? 1 : 0);
  if (since?.month !== undefined) return since.month < month - 1;
  const namesYear = claim.says("wholeYear") && claim.numbers.some((number) => number > 1900);
  if (namesYear && !shares(claim.terms, CALENDAR) && days < 300 && month > 1) return true;
  // "This year" is only as long as the year has run.
  if (claim.says("thisYear")) return month > 1;
  return claim.says("thisMonth") && day === 1 ? false : undefined;
}
