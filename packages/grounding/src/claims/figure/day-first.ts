import type { Inquiry } from "../inquiry";
import type { Claim } from "./claim";
import { factsForDate } from "./moments";

/** Whether the evidence has a date such as 12/02 with its day first, when no locale says which comes first. */
export function isDayFirst({ figure, slots }: Claim, inquiry: Inquiry): boolean {
  if (figure.kind !== "date" || !inquiry.store.reader.notation.isDefault || !/^\d\d?[/-]\d\d?\b/.test(slots.text))
    return false;
  const { day = 0, month } = figure;
  return day <= 12 && !factsForDate({ ...figure, month: day, day: month }, inquiry).next().done;
}
