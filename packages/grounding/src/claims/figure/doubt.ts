import type { CalendarDate } from "@claimgate/text/internal";
import type { Inquiry } from "../inquiry";
import { type Claim, isQuantity } from "./claim";
import { factsForDate } from "./moments";

/** With fewer numbers than this in the evidence, every likely working has been tried. */
const MANY_NUMBERS = 12;

/** Why the gate cannot be sure that a figure which the evidence lacks is wrong, if it cannot. */
export function doubtAbout(claim: Claim, inquiry: Inquiry): string | undefined {
  const { figure, slots } = claim;
  if (figure.kind === "date")
    return isSwapped(figure, slots.text, inquiry) ? "its day and month may be the other way round" : undefined;
  if (
    !isQuantity(claim) ||
    claim.equation ||
    claim.figure.unit?.dimension === "percent" ||
    claim.figure.nouns.length > 0
  )
    return undefined;
  const { cells, passages } = inquiry.store;
  const hasOperands =
    slots.link.records.length > 0 || inquiry.outline.lines.flatMap(({ figures }) => figures).length > 2;
  const isWorked =
    (slots.follows("worked", 10) || slots.precedes("worked", 1)) &&
    !slots.follows("recorded", 3) &&
    hasOperands &&
    cells.length + passages.length > MANY_NUMBERS;
  return isWorked ? "it is given as worked out, in more steps than could be retraced" : undefined;
}

function isSwapped({ day = 0, month, ...date }: CalendarDate, text: string, inquiry: Inquiry): boolean {
  const isOpen = inquiry.store.reader.notation.isDefault && day <= 12 && /^\d\d?[/-]\d\d?\b/.test(text);
  return !!isOpen && !factsForDate({ ...date, month: day, day: month }, inquiry).next().done;
}
