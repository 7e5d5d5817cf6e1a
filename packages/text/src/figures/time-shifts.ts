import { definePatterns } from "../match/patterns";
import { read } from "../read";
import { hasWord } from "../tokens";
import { wordSet } from "../word-set";
import type { Notation } from "./notation";
import { readLines } from "./read-line";
import { DAY } from "./units";

/** A length of time by which a date is moved. A `direction` of 0 leaves open which way. */
export interface TimeShift {
  seconds: number;
  direction: -1 | 0 | 1;
}

const DAY_SHIFTS = definePatterns({
  later: ["the/a/one day after/later", "the next/following day", "tomorrow"],
  earlier: ["the/a/one day before/earlier", "the previous day", "yesterday"],
});
const LATER = wordSet("later after extend postpone delay push within in for");
const EARLIER = wordSet("earlier before ago sooner");

/** The shifts in time that a text asks for: "the day after", "by 14 days", "two hours earlier". */
export function timeShiftsIn(text: string, notation: Notation): TimeShift[] {
  const shifts = (readLines(read(text).sentences, notation) ?? []).flatMap(({ tokens, figures }) => {
    const direction = hasWord(tokens, EARLIER) ? -1 : hasWord(tokens, LATER) ? 1 : 0;
    const lengths = figures.flatMap((figure): TimeShift[] =>
      figure.kind === "quantity" && figure.unit?.dimension === "time"
        ? [{ seconds: figure.value * figure.unit.factor, direction }]
        : [],
    );
    const days = [...DAY_SHIFTS.namesIn(tokens)].map(
      (name): TimeShift => ({ seconds: DAY, direction: name === "later" ? 1 : -1 }),
    );
    return [...lengths, ...days];
  });
  return [...new Map(shifts.map((shift) => [`${shift.seconds} ${shift.direction}`, shift])).values()];
}
