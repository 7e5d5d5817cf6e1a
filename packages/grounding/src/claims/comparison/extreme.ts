import {
  addUp,
  type CalendarDate,
  contentIn,
  definePatterns,
  type Line,
  lowerAt,
  PREPOSITIONS,
  preceding,
  type Quantity,
  remembered,
  type Statement,
  signed,
  whole,
} from "@claimgate/text/internal";
import { meaningOf } from "../../evidence/meaning";
import { inWindow } from "../figure/amounts";
import type { Inquiry } from "../inquiry";
import { type Ruling, unchecked } from "../support";
import type { Comparison } from "./find";
import { DERIVED, datesIn, describePoint, during, type Point, type Series, seriesIn, seriesNamed } from "./series";

const CUES = definePatterns({
  narrows: [
    "today/tonight/tomorrow/yesterday/morning/afternoon/evening/night/overnight/daytime/weekend/weekdays/highs/lows",
    "first/second/third/fourth/fifth/last/final/following/next/same/that/previous/past/recent day/half/month/months/wave/week/weeks/year/years",
    "since/until/after/again/another/initial/initially/average/averages/except/excluding",
    "generally/mostly/typically/usually ~range/~vary/~peak/between/from",
    "second/third highest/lowest",
    "highest/lowest/peak *? increase/rise/drop/decrease/change/gain",
    ...DERIVED,
  ],
  ends: ["and/with/before/then/followed/while/but/;"],
});
const cuesIn = remembered(CUES.matchAll);
/** An extreme may be missed by this much of the series' range. */
const SLACK = 0.05;
/** "A peak" need only stand above this much of the series on each side. */
const NEIGHBOURHOOD = 0.05;

const states = (figure: Quantity, { fact: { value } }: Point) =>
  figure.negative === value < 0 && inWindow(figure, Math.abs(value));

/** Holds a peak, a low or a range against all the readings of the time that the sentence speaks of. */
export function verifyExtreme(comparison: Comparison, _: Statement, inquiry: Inquiry): Ruling | undefined {
  const { kind, own, sign } = comparison;
  const { line } = own;
  const { tokens } = line;
  const all = seriesIn(inquiry).filter((series) => series.isReadings && series.points.length > 3);
  if (all.length === 0 || !inquiry.spend(addUp(all.map((series) => series.points.length * 5)))) return undefined;
  const cues = cuesIn(tokens);
  const amounts = line.figures.filter(
    (figure): figure is Quantity => figure.kind === "quantity" && figure.form === "digits" && figure.from >= own.to,
  );
  const isRange = kind === "range";
  const reach = (isRange && amounts[1]?.to) || own.to;
  const to = cues.find((match) => match.name === "ends" && match.from >= reach)?.from ?? tokens.length;
  const values = amounts.filter((quantity) => quantity.from < to).slice(0, isRange ? 2 : 1);
  if ((values[0]?.from ?? 0) > own.to + 4 || (isRange && (values[1]?.from ?? to) > (values[0]?.to ?? 0) + 4))
    return undefined;
  if (isRange && values.length < 2) return undefined;

  const [after, before] = [datesIn({ line, from: own.to, to }), datesIn({ line, from: 0, to: own.from })];
  const cue = lowerAt(tokens, own.from);
  // In "the highest in March was 20", the date says among which readings, and not when.
  const [date] = after;
  const isLast = date && date.from > (values[0]?.from ?? 0) && (date.to >= to || tokens[date.to]?.kind === "punct");
  const isAt = after.length === 1 && isLast && /^peak|est$/.test(cue);
  const isLocal = /^(?:a|an)$/.test(lowerAt(tokens, own.from - 1)) || cue === "peaks";
  if (
    values.length === 0 &&
    !(after.length === 1 && isLast && (isLocal || before.length === 0 || cue.startsWith("peak")))
  )
    return undefined;
  const scopes = isAt || values.length === 0 ? [[]] : scopesOf(line, after, before, inquiry);
  const isNarrowed = cues.some((match) => match.name === "narrows" && (match.from < to || after.length === 0));
  if (!scopes || (isNarrowed && !(isAt && isLocal))) return unchecked("it is of a time that could not be read");

  const hasNoun =
    contentIn({ line, from: own.to, to: own.to + 1 }).size > 0 && !PREPOSITIONS.has(lowerAt(tokens, own.to));
  const unit = values.at(-1)?.unit?.dimension;
  const isInUnit = ({ points: [first] }: Series) =>
    !unit || unit === (meaningOf((first as Point).fact, inquiry.store.reader).units[0]?.dimension ?? unit);
  const named =
    values.length > 0
      ? all.filter(isInUnit)
      : seriesNamed(hasNoun ? { line, from: own.to, to } : { line, from: 0, to: own.from }, all);
  const judge = ({ points }: Series, dates: readonly CalendarDate[]): Ruling[] => {
    const scope = dates.length > 0 ? during(points, dates) : points;
    const place = isAt || values.length === 0 ? during(points, after) : scope;
    // A value that is not there at all is for the figure rule to report.
    const held = values.map((value) => place.findLast((point) => states(value, point)));
    if (place.length === 0 || held.includes(undefined)) return [];
    const margin = Math.ceil(points.length * NEIGHBOURHOOD);
    const [first, last] = [place[0], place.at(-1)].map((point) => points.indexOf(point as Point)) as [number, number];
    const rivals = place !== scope && isLocal ? points.slice(Math.max(0, first - margin), last + margin + 1) : scope;
    const slack =
      (furthest(points, 1).fact.value - furthest(points, -1).fact.value) * SLACK * (rivals === scope ? 1 : 2);
    const faults = (isRange ? [1, -1] : [sign]).flatMap((side) => {
      const end = furthest(rivals, side);
      const stated = values.length > 0 ? values.map(signed) : [furthest(place, side).fact.value];
      const isPast = stated.every((value) => (end.fact.value - value) * side > Math.max(slack, values[0]?.step ?? 0));
      return isPast && !values.some((value) => states(value, end)) ? end : [];
    });
    const ground = faults[0] ?? furthest(rivals, sign);
    return [{ state: faults[0] ? "contradicted" : "supported", by: [ground.fact.node], why: describePoint(ground) }];
  };
  const rulings = named.flatMap((series) => scopes.flatMap((dates) => judge(series, dates)));
  return rulings.find((ruling) => ruling.state === "supported") ?? rulings[0];
}

function furthest(points: readonly Point[], side: number): Point {
  return points.reduce((best, point) => ((point.fact.value - best.fact.value) * side > 0 ? point : best));
}

/** The times that a sentence may speak of: its own dates, or else the whole series or the date last given. */
function scopesOf(
  line: Line,
  after: CalendarDate[],
  before: CalendarDate[],
  { outline }: Inquiry,
): CalendarDate[][] | undefined {
  const own = after.length > 0 ? after : before.length > 0 ? before : datesIn(whole(line));
  if (own.length > 2 || line.figures.some((figure) => figure.kind === "time")) return undefined;
  if (own.length > 0) return own === after || own === before ? [own] : [own, []];
  const at = outline.lines.indexOf(line);
  const earlier = [...preceding(outline.lines, at, 5), ...outline.titles(line)];
  if (earlier.some(({ tokens }) => CUES.namesIn(tokens).has("narrows"))) return undefined;
  return [[], ...earlier.map((each) => datesIn(whole(each)))];
}
