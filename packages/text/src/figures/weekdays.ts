import { definePatterns } from "../match/patterns";
import { textOf } from "../tokens";
import type { Figure, Line } from "./figure";

const WORDS = definePatterns({
  "0123456": ["daily/everyday", "every day", "seven/7 days a week"],
  "12345": ["weekdays"],
  "06": ["weekends"],
});
const VARIES = /\b(?:other|most|vary|varying|varies|or)\b/;
const EXCEPTS = /\b(?:except|excluding|exception|apart|extended|until)\b/;

/** Days of the week that a line gives together: "Monday to Friday", "weekends". Sunday is 0. */
export interface DayGroup {
  from: number;
  to: number;
  days: number[];
}

export function dayGroupsIn({ figures, tokens }: Line): DayGroup[] {
  const groups: DayGroup[] = [];
  for (const figure of figures) {
    const day = figure.kind === "date" && !figure.day ? figure.weekday : undefined;
    if (day === undefined) continue;
    const last = groups.at(-1);
    const link = last && figure.from - last.to < 3 ? textOf(tokens, last.to, figure.from) : "";
    if (!last || !/^(?:,|,? ?and|to|through|[-–])$/.test(link)) groups.push({ ...figure, days: [day] });
    else {
      const first = /,|and/.test(link) ? day : ((last.days.at(-1) as number) + 1) % 7;
      for (let step = 0; step <= (day - first + 7) % 7; step++) last.days.push((first + step) % 7);
      last.to = figure.to;
    }
  }
  const worded = WORDS.matchAll(tokens).map(({ name, from, to }) => ({ from, to, days: [...name].map(Number) }));
  return [...groups, ...worded].sort((a, b) => a.from - b.from);
}

/** The days of the week for which a line gives the time at `position`: all six of "Monday to Saturday, 9:00-17:00". */
export function weekdaysFor(line: Line, position: number): number[] {
  const { figures, tokens } = line;
  const groups = figures.length > 60 ? [] : dayGroupsIn(line);
  const times = figures.filter((figure) => figure.kind === "time");
  const own = figures[position] as Figure;
  const text = textOf(tokens, 0, groups.length > 0 ? tokens.length : 0);
  // A line keeps to one order, days and then times or times and then days.
  const areDaysFirst = (groups[0]?.from ?? 0) < (times[0]?.from ?? 0);
  const group = areDaysFirst ? groups.findLast(({ to }) => to <= own.from) : groups.find(({ from }) => from >= own.to);
  if (!group || VARIES.test(text)) return [];
  const [from, to] = areDaysFirst ? [group.to, own.from] : [own.to, group.from];
  const between = times.filter((time) => time.from >= from && time.to <= to);
  // "Daily 9-5, and 10-4 on Sundays" makes an exception of Sunday.
  const excepted = groups.flatMap(({ days }) => (days.length < group.days.length ? days : []));
  if (
    between.length > 1 ||
    /\b(?:and|with)\b|;/.test(textOf(tokens, from, to)) ||
    (EXCEPTS.test(text) && excepted.length === 0)
  )
    return [];
  return group.days.filter((day) => !excepted.includes(day));
}
