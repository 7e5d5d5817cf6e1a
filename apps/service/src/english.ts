import { Info } from "luxon";

const conjunction = new Intl.ListFormat("en-GB");
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });
export const all = (items: string[]) => conjunction.format(items);
export const any = (items: string[]) => disjunction.format(items);

/** As the `weekday` and `hourOfDay` members give them. Monday is the first. */
export const WEEKDAYS = Info.weekdays("long", { locale: "en" });
export const labelOfHour = (hour: number) => `${String(hour).padStart(2, "0")}:00`;
