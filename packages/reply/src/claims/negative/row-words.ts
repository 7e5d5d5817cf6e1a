import { CALENDAR_WORDS, termClass } from "@claimgate/text/internal";

/** Words that round off a negative without narrowing it. */
export const PADDING =
  termClass(`record file account system database result match item entry exist accrued offered registered
  logged reported scheduled planned booked placed make made lodged penny cent dime received submitted raised issued set up known current
  associated related concerning containing linked attached sitting stuck used mentioned named called time point sign trace evidence stock
  anywhere back come came turn return profile chart thing luck need attention worry against flagged marked
  far latest according based documented noted applied payable user person word heard whole entire`);
/** Those of them that still name nothing after "no", as "bookings" and "returns" do. */
export const EMPTY_NOUNS = termClass("record result match item entry sign trace evidence thing luck word user person");
export const NARROWS =
  termClass(`${CALENDAR_WORDS} morning afternoon evening night today tomorrow yesterday tonight weekend new
  other upcoming future recent later earlier same`);
export const DAY_PARTS = termClass("morning afternoon evening");
export const TIMES = termClass("morning afternoon evening night today yesterday tonight");
export const VAGUE_TROUBLE = termClass("issue problem wrong concern trouble unusual amiss red flag");
export const SETTLED = termClass(
  "resolved closed cancelled fixed expired inactive discontinued deleted dismissed void",
);
export const SOUND = termClass("ok okay clear clean normal healthy good valid passed");
export const VACANT = termClass("free stock vacant open empty");
export const CHARGES = termClass("charge amount price");
export const ON_OFFER = termClass("charge amount price rating free stock vacant open empty");
export const LIMITS = termClass("limit quota allowance cap rate price fee");
export const DIARY = termClass("event booking schedule shift");
