import type { DateTime } from "luxon";
import { allRecords, type Window, whole } from "../history/window";
import { type CalendarUnit, isComparison, isFiller, type Relation, type Term, type Terms } from "./terms";

/** When a question asks about. Several periods are reported side by side. */
export interface Times {
  periods: Window[];
  /** Hours of the day, from 0, and days of the week, from Monday as 1, that count within each period. */
  hours?: number[];
  weekdays?: number[];
  /** Day and night were both named, so they are to be compared. */
  byShift?: boolean;
}

/** A day or a period, a time of day, or the two together, with the word that leads up to it. */
interface Point {
  terms: Term[];
  relation?: Relation;
  window?: Window;
  unit?: CalendarUnit;
  time?: Term<"time"> & { endsOnClock?: boolean };
  /** The time of day was given apart from the day, as in "yesterday, since 3pm", and so stays within it. */
  isCut?: boolean;
}

const DAY = 24 * 60;
const MAX_PERIODS = 4;

/** Reads the words of time. Those that make no period in the past are left unused. */
export function readTimes(terms: Terms, now: DateTime): Times {
  const points = pointsIn(terms, now);
  const times: Times = { periods: [] };
  const weekdays = terms.of("weekdays");
  if (weekdays.length === 1) times.weekdays = terms.take("weekdays")[0]?.days;

  const stretches = joinRanges(points, terms);
  const dated = stretches.filter(({ window }) => window);
  const undated = stretches.filter(({ window }) => !window);
  const [only] = undated;
  const used = [...dated];
  if (only?.time && undated.length === 1) {
    const isOneDay = ({ window, relation }: Point) => !relation && window?.start.hasSame(window.end, "day");
    if (dated.length > 0 && dated.every((point) => isOneDay(point) && !point.time)) {
      for (const point of dated) Object.assign(point, { time: only.time, relation: only.relation, isCut: true });
      used.push(only);
    } else if (dated.length === 0 && !only.time.recurs && (only.relation || !isHabitual(terms))) {
      const today = now.startOf("day");
      // Asked in the evening, "overnight" is the night that has passed and not the one that has just begun.
      const isYesterday = at(today, only.time.from) > now || only.time.to > DAY;
      only.window = whole(isYesterday ? today.minus({ day: 1 }) : today, "day");
      dated.push(only);
      used.push(only);
    } else if (!only.relation && !dated.some(({ time }) => time)) {
      times.hours = hoursIn(only.time);
      if (times.hours) used.push(only);
    }
  } else if (undated.length === 2 && areBothShifts(undated)) {
    times.byShift = true;
    used.push(...undated);
  }

  const windows = dated.map((point) => windowOf(point, now));
  if (windows.length > MAX_PERIODS) return times;
  for (const window of windows) {
    if (!window || window.start > now || window.start > window.end) return { periods: [] };
    times.periods.push({ start: window.start, end: window.end > now ? now : window.end });
  }
  terms.use(...used.flatMap((point) => point.terms));
  return times;
}

/** "What is the average flow at 8am?" is about every day. With no verb, "average flow overnight" is about one night. */
function isHabitual(terms: Terms): boolean {
  const words = terms.all.map(({ text }) => text);
  if (words.includes("overnight") && !words.some((word) => /^(is|are|do|does|typical(ly)?)$/.test(word))) return false;
  return terms.of("past").length === 0 && terms.of("want").some(({ want }) => want === "average");
}

function pointsIn(terms: Terms, now: DateTime): Point[] {
  const points: Point[] = [];
  let lead: Term<"relation"> | undefined;
  let open: Point | undefined;
  for (const [index, term] of terms.all.entries()) {
    if (isFiller(term)) continue;
    // "Every Monday", "which night" and "by 6am" are not one day or time.
    const part = terms.all[index - 1]?.kind === "each" ? undefined : partOf(term, points, lead, now);
    if (!part) {
      lead = term.kind === "relation" ? term : undefined;
      open = undefined;
    } else if (open && belongTogether(open, part)) {
      Object.assign(open, part).terms.push(term);
    } else if (open?.window && part.window && !isComparison(terms)) {
      // "3 November last year" is no comparison, and is left unread.
      open = undefined;
    } else {
      open = { ...part, relation: lead?.relation, terms: lead ? [lead, term] : [term] };
      points.push(open);
      lead = undefined;
    }
  }
  return points;
}

function partOf(term: Term, earlier: Point[], lead: Term | undefined, now: DateTime): Partial<Point> | undefined {
  if (term.kind === "span") return { window: term.window, unit: term.unit };
  if (term.kind === "time") return { time: term };
  if (term.kind === "now" && lead && earlier.length > 0) return { window: { start: now, end: now } };
  if (term.kind !== "prior") return undefined;
  const other = earlier.findLast(({ window }) => window);
  if (term.length) {
    const end = other?.window?.start ?? now;
    return { window: { start: end.minus(term.length), end: end.minus(1) } };
  }
  const unit = term.unit ?? other?.unit;
  if (!unit || (other && other.unit !== unit)) return undefined;
  return { window: whole((other?.window?.start ?? now).minus({ [unit]: 1 }), unit), unit };
}

/** "Yesterday at 3pm" is one point, and so is "3am this morning". "At night last week" is not. */
function belongTogether(open: Point, part: Partial<Point>): boolean {
  if (part.time && open.time) return open.time.from === open.time.to && narrow(open, part);
  if (part.window && open.window) return false;
  return (part.unit ?? open.unit) === "day";
}

/** Keeps the clock time of "3am last night", which falls on the day after the night began. */
function narrow(open: Point, part: Partial<Point>): boolean {
  const [clock, within] = [open.time, part.time];
  if (!clock || !within) return false;
  const minutes = clock.from + (clock.from + DAY <= within.to ? DAY : 0);
  part.time = { ...clock, from: minutes, to: minutes };
  return true;
}

/** Makes one stretch of "from A to B". In a comparison, "A to B" and "between A and B" stay two. */
function joinRanges(points: Point[], terms: Terms): Point[] {
  const joined: Point[] = [];
  for (const point of points) {
    const first = joined.at(-1);
    const closes = ["to", "until", "before"].includes(point.relation ?? "") || first?.relation === "between";
    const isPair =
      isComparison(terms) && points.length === 2 && first?.relation !== "from" && first?.window && point.window;
    if (first && isPair) {
      for (const each of [first, point])
        if (each.relation === "between" || each.relation === "to") delete each.relation;
    }
    const range = first && closes && !isPair ? rangeOf(first, point) : undefined;
    if (range) joined[joined.length - 1] = range;
    else joined.push(point);
  }
  return joined;
}

function rangeOf(first: Point, last: Point): Point | undefined {
  const terms = [...first.terms, ...last.terms];
  if (first.time && last.time && !(first.window && last.window)) {
    const to = last.time.to + (last.time.to <= first.time.from ? DAY : 0);
    const window = first.window ?? last.window;
    return {
      terms,
      window,
      unit: window && "day",
      time: { ...first.time, to, endsOnClock: last.time.from === last.time.to },
    };
  }
  if (!first.window || !last.window) return undefined;
  const [from, to] = [extent(first.window, first.time), extent(last.window, last.time)];
  // In "Monday to Wednesday last week", the Monday is last week's too.
  const isWeekLate = from.start > to.end && first.terms.some(({ text }) => /^[a-z]+day$/.test(text));
  const start = (first.relation === "after" ? from.end.plus(1) : from.start).minus({ week: isWeekLate ? 1 : 0 });
  return { terms, window: { start, end: last.relation === "before" ? to.start.minus(1) : to.end } };
}

/** By the clock, so that a day on which the clocks change keeps its hours. */
function at(day: DateTime, minutes: number): DateTime {
  return day
    .plus({ day: Math.floor(minutes / DAY) })
    .set({ hour: Math.floor((minutes % DAY) / 60), minute: minutes % 60 });
}

function extent(window: Window, time: Point["time"]): Window {
  if (!time) return window;
  return {
    start: at(window.start, time.from),
    end: at(window.start, time.to).minus(time.from === time.to || time.endsOnClock ? 0 : 1),
  };
}

function windowOf({ window: day, time, relation, isCut, unit, terms }: Point, now: DateTime): Window | undefined {
  if (!day) return undefined;
  const { start, end } = extent(day, time);
  // "Yesterday after 3pm" ends with yesterday, and "since 3pm yesterday" runs on.
  const last = isCut || (time && relation === "after") ? day.end : now;
  switch (relation) {
    case undefined:
      return { start, end };
    case "from":
      // "From 1 December" may be that day, or every day since.
      if (!time && unit === "day" && terms.some(({ text }) => /\d/.test(text))) return undefined;
      return { start, end: +start === +end ? last : end };
    case "since":
      return { start, end: last };
    case "after":
      return { start: +start === +end ? start : end.plus(1), end: last };
    case "before":
      return time ? { start: day.start, end: start.minus(1) } : allRecords(start.minus(1));
    case "until":
      return time ? { start: day.start, end } : allRecords(end);
    default:
      return undefined;
  }
}

function hoursIn({ from, to }: Term<"time">): number[] | undefined {
  if (from % 60 !== 0 || to % 60 !== 0) return undefined;
  return Array.from({ length: Math.max(1, (to - from) / 60) }, (_, index) => (from / 60 + index) % 24);
}

function areBothShifts([a, b]: Point[]): boolean {
  return Boolean(a?.time && b?.time && a.time.to % DAY === b.time.from && b.time.to % DAY === a.time.from);
}
