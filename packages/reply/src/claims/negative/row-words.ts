import { CALENDAR_WORDS, termClass } from "@claimgate/text/internal";

/** Words that round off a negative without narrowing it. */
export const PADDING =
  termClass(`according account accrued against anywhere applied associated attached attention back based booked
  called came cent chart come concerning containing current database dime documented entire entry evidence exist far
  file flagged heard issued item known latest linked lodged logged luck made make marked match mentioned named need
  noted offered payable penny person placed planned point profile raised received record registered related reported
  result return scheduled set sign sitting stock stuck submitted system thing time trace turn up used user whole word
  worry`);
/** Those of them that still name nothing after "no", as "bookings" and "returns" do. */
export const EMPTY_NOUNS = termClass("record result match item entry sign trace evidence thing luck word user person");
export const NARROWS =
  termClass(`${CALENDAR_WORDS} morning afternoon evening night today tomorrow yesterday tonight weekend new
  other upcoming future recent later earlier same`);
export const DAY_PARTS = termClass("morning afternoon evening");
export const TIMES = termClass("morning afternoon evening night today yesterday tonight");
export const VAGUE_TROUBLE = termClass("issue problem wrong concern trouble unusual amiss red flag");
export const SETTLED = termClass(
  "cancelled closed deleted discontinued dismissed expired fixed inactive resolved void",
);
export const SOUND = termClass("clean clear good healthy normal ok okay passed valid");
export const VACANT = termClass("free stock vacant open empty");
export const CHARGES = termClass("charge amount price");
export const ON_OFFER = termClass("charge amount price rating free stock vacant open empty");
export const LIMITS = termClass("limit quota allowance cap rate price fee");
export const DIARY = termClass("event booking schedule shift");
