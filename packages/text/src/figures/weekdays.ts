import { definePhrases } from "../match/phrases";
import { textOf } from "../tokens";
import type { Figure, Line } from "./figure";

const EVERY_DAY = definePhrases(["daily/everyday", "every day", "seven/7 days a week"]);
const EXCEPTS = definePhrases(["except/excluding/exception/apart/other/most/vary/varying/varies/extended/until"]);

const weekdayOf = (figure: Figure | undefined) => (figure?.kind === "date" && !figure.day ? figure.weekday : undefined);

/** The days of the week for which a line gives the time at `position`: all six of "Monday to Saturday, 9:00-17:00". */
export function weekdaysFor({ figures, tokens }: Line, position: number): number[] {
  const [firstDay, firstTime] = [
    figures.findIndex((figure) => weekdayOf(figure) !== undefined),
    figures.findIndex(({ kind }) => kind === "time"),
  ];
  if (figures.length > 60 || EXCEPTS.find(tokens)) return [];
  if (firstDay < 0) return EVERY_DAY.find(tokens) ? [0, 1, 2, 3, 4, 5, 6] : [];
  // A line keeps to one order, days and then times or times and then days.
  const step = firstDay < firstTime ? -1 : 1;
  let at = position + step;
  if (figures[at]?.kind === "time") at += step;
  const between = (one: number, other: number) =>
    textOf(tokens, figures[Math.min(one, other)]?.to ?? 0, figures[Math.max(one, other)]?.from ?? 0);
  if (weekdayOf(figures[at]) === undefined || /\band\b|;/.test(between(at - step, at))) return [];
  const days: number[] = [];
  for (let day = weekdayOf(figures[at]); day !== undefined; day = weekdayOf(figures[at])) {
    days.push(day);
    const [link, next] = [between(at, at + step), weekdayOf(figures[at + step])];
    if (next === undefined || !/^(?:,|,? ?and|to|through|[-–])$/.test(link)) break;
    for (let inner = (day + step + 7) % 7; !/,|and/.test(link) && inner !== next; inner = (inner + step + 7) % 7)
      days.push(inner);
    at += step;
  }
  return days;
}
