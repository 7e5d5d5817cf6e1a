import { contentIn, definePatterns, remembered, type Statement, textOf, whole } from "@claimgate/text/internal";
import type { Inquiry } from "../inquiry";
import { contradicted, type Ruling, supported, unchecked } from "../support";
import type { Comparison } from "./find";
import { DERIVED, datesIn, describePoint, during, type Point, seriesIn, seriesNamed } from "./series";

const CUES = definePatterns({
  whole: [
    "over/throughout/across the entire/whole? time? period/years/months",
    "over time",
    "overall",
    "since the beginning/start",
  ],
  steady: ["steadily/consistently/continuously/continually/constantly/steady/consistent/continuous"],
  partial: ["then/initially/before/after/until/briefly/again/recently/recent/past/last/times/occasionally/by"],
  derived: DERIVED,
  ends: ["followed/with/then/before/after/but/while/reaching/peaking/and/;"],
});
const cuesIn = remembered(CUES.matchAll);
/** A steady rise may give back this much of its whole range. */
const MAX_RETREAT = 1 / 3;

/** Holds a rise or a fall against the dated series that the sentence names, between the dates that it gives. */
export function verifyTrend({ sign, own }: Comparison, statement: Statement, inquiry: Inquiry): Ruling | undefined {
  const { line, subject, verb } = statement;
  const { tokens } = line;
  const cues = cuesIn(tokens);
  if (cues.some((match) => match.name === "derived" && match.from !== own.from)) return undefined;
  const isBetween = (at: number) => /\bbetween (?:\S+ ){1,3}$/.test(`${textOf(tokens, own.to, at)} `);
  const to = cues.find((match) => match.name === "ends" && match.from >= own.to && !isBetween(match.from))?.from;
  const phrase = { line, from: own.from, to: Math.min(statement.to, to ?? statement.to) };
  const isFirst = !cues.some((match) => match.name === "ends" && match.from < own.from);
  const [after, before] = [datesIn(phrase), isFirst ? datesIn({ line, from: 0, to: own.from }) : []];
  const dates = after.length > 0 ? after : before;
  const has = (cue: string, from: number, to: number) =>
    cues.some((each) => each.name === cue && each.from >= from && each.from < to);
  const words = textOf(tokens, after.length > 0 ? own.to : 0, dates[0]?.from ?? 0);
  const isSpan = dates.length === 2 && dates[1]?.year && /\b(?:from|between)\b/i.test(words);
  const isWithin = dates.length === 1 && dates[0]?.month && !dates[0].day && /\b(?:in|during)$/i.test(words);
  // The direction of "rose 25%" goes with its figure.
  if (
    isWithin &&
    line.figures.some((figure) => figure.kind === "quantity" && figure.from >= own.to && figure.from < own.to + 3)
  )
    return undefined;
  const isWhole = dates.length === 0 && has("whole", 0, phrase.to) && !has("partial", 0, tokens.length);
  if (!(isSpan || isWithin || isWhole) || (after.length === 0 && has("partial", 0, phrase.to))) return undefined;
  const named = subject && verb?.at === own.from ? { line, ...subject } : whole(line);
  const [series, other] = seriesNamed(named, seriesIn(inquiry));
  if (!series || other || !inquiry.spend(series.points.length * 5)) return undefined;
  // One month's "mobile sales" may well fall while `sales` rise.
  const isOther = (stem: string) => !series.stems.some((own) => stem.startsWith(own));
  if (isWithin && series.stems[0] !== "valu" && (named.to === tokens.length || [...contentIn(named)].some(isOther)))
    return undefined;

  const { points } = series;
  const height = (point: Point) => point.fact.value * sign;
  const ends = dates.map((date) => during(points, [{ ...date, year: date.year ?? dates[1]?.year }]));
  const [opening = points.slice(0, 1), closing = isWhole ? points.slice(-1) : opening] = ends;
  // A month or a year is read as whichever of its days suits the text best.
  const previous = isWithin ? points.filter((point) => point.day < (opening[0]?.day ?? 0)).slice(-1) : [];
  const [start] = [...previous, ...(isWithin ? opening.slice(0, -1) : opening)].sort((a, b) => height(a) - height(b));
  const [end] = closing.filter((point) => point.day > (start?.day ?? point.day)).sort((a, b) => height(b) - height(a));
  if (!start || !end || (isWithin && previous.length === 0)) return unchecked("the series lacks those dates");
  const by = [end.fact.node, start.fact.node];
  const why = `${describePoint(start)}, and ${describePoint(end)}`;
  if (height(end) <= height(start)) return contradicted(why, by);
  const between = points.filter((point) => point.day >= start.day && point.day <= end.day);
  const heights = between.map(height).sort((a, b) => a - b);
  const allowed = ((heights.at(-1) as number) - (heights[0] as number)) * MAX_RETREAT;
  let peak = start;
  for (const point of has("steady", own.from - 1, own.to + 1) ? between : []) {
    if (height(point) > height(peak)) peak = point;
    if (height(peak) - height(point) > allowed)
      return contradicted(`${describePoint(peak)}, and ${describePoint(point)}`, [point.fact.node]);
  }
  return supported(why, by);
}
