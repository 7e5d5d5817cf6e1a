import type { DateTime } from "luxon";
import type { Window } from "../history/window";
import type { Sensor } from "../plant";
import { readTimes, type Times } from "./periods";
import type { Selection } from "./subjects";
import { type Bound, type Grouping, isComparison, type Term, type Terms, type Want } from "./terms";

interface Common extends Times {
  wants: ReadonlySet<Want>;
  by?: Grouping;
}

/** Which of a sensor's documented limits are meant. */
export interface LimitWanted {
  side?: "high" | "low";
  /** Left out, both the limits and the alarm levels are meant. */
  isAlarm?: boolean;
}

export interface ReadingsInquiry extends Common {
  about: "readings";
  sensors: Sensor[];
  /** Only readings within all of these count, or else those past any one of them. */
  bounds: Bound[];
  limit?: LimitWanted;
}

export interface AlarmsInquiry extends Common {
  about: "alarms";
  selections: Selection[];
  excluded: Selection[];
  groups: ("equipment" | "type")[];
  lasting?: Bound;
  /** How many of the latest, first, longest or shortest are asked for: so many, or one for each piece of equipment. */
  howMany: number | "each";
}

/** What a question asks of the history. */
export type Inquiry = ReadingsInquiry | AlarmsInquiry;

const DEFAULT_DAYS = 30;

export const byDefault = (now: DateTime): Window => ({ start: now.minus({ day: DEFAULT_DAYS }), end: now });

/** Takes each of these wants that the question has. */
export function wanted(terms: Terms, ...wants: Want[]): Want[] {
  return terms.take("want", ({ want }) => wants.includes(want)).map(({ want }) => want);
}

export const says = (terms: Terms, words: RegExp) => terms.all.some(({ text }) => words.test(text));
export const isGrouping = (term: Term<"by">): term is Term<"by"> & { by: Grouping } =>
  term.by !== "equipment" && term.by !== "type";

/** "The highest we have had" has no start. And 30 days hold only part of a month, which would go by the whole one's name. */
export const spansAll = (terms: Terms, { by }: { by?: Grouping }) =>
  says(terms, /^(n?ever|has|have|have never|had|recorded)$/) || by === "month" || by === "week";

export function commonOf(terms: Terms, now: DateTime): Times & { by?: Grouping } {
  const times = readTimes(terms, now);
  // "From" is also said of a source: "the reading from LIT-501".
  terms.take("relation", (term) => {
    const next = terms.after(term);
    return (
      ["from", "between", "to"].includes(term.relation) &&
      ["tag", "part", "quantity"].includes(next?.kind ?? "") &&
      (term.relation === "from" || isComparison(terms))
    );
  });
  const [grouping] = terms.of("by").filter(isGrouping);
  const by = times.byShift ? "shift" : times.periods.length > 1 ? undefined : grouping?.by;
  terms.take("by", (term) => term.by === by || (times.periods.length > 1 && term.text.startsWith("which")));
  return { ...times, by };
}
