import {
  type CalendarDate,
  contentIn,
  dayNumber,
  definePatterns,
  type Statement,
  shares,
} from "@claimgate/text/internal";
import { meaningOf } from "../../evidence/meaning";
import { factsUnder } from "../../evidence/records";
import type { Inquiry } from "../inquiry";
import { type Ruling, unchecked } from "../support";
import type { Comparison } from "./find";
import { describe, momentOf } from "./measures";

const CUES = definePatterns({
  whole: ["over/throughout/across the entire/whole? period/years/months", "over time", "overall"],
  steady: ["steadily/consistently/continuously/continually/constantly"],
  partial: ["then/initially/before/after/until/briefly/again/recently/recent/past/last/times/occasionally/by"],
});
/** A steady rise may give back this much of its whole range. */
const MAX_RETREAT = 1 / 3;

/** Holds "rose" or "fell" against the dated series that its subject names, between the dates that it gives. */
export function verifyTrend({ sign }: Comparison, statement: Statement, inquiry: Inquiry): Ruling | undefined {
  const { store } = inquiry;
  const { line, subject, tokens } = statement;
  const cues = CUES.namesIn(line.tokens);
  const dates = statement.figures.flatMap((figure): CalendarDate[] => {
    if (figure.kind === "quantity" && figure.form === "year") return [{ ...figure, kind: "date", year: figure.value }];
    return figure.kind === "date" ? [figure] : [];
  });
  const isSpan =
    dates.length === 2 && dates[1]?.year && tokens.some(({ lower }) => lower === "from" || lower === "between");
  if (!subject || cues.has("partial") || !(isSpan || (dates.length === 0 && cues.has("whole")))) return undefined;
  const said = contentIn({ line, ...subject });
  const dated = store.columns.all.filter(
    ({ cells, first }) => cells.size > 1 && momentOf(first) === undefined && dayOf([...cells.keys()][0]) !== undefined,
  );
  const named = dated.filter(({ first }) => shares(meaningOf(first, store.reader).stems, said));
  const isUnnamed = dated.length === 1 && dated[0]?.first.node.key === "value";
  const [column, other] = named.length > 0 || !isUnnamed ? named : dated;
  if (!column || other || !inquiry.spend(column.cells.size * 5)) return undefined;
  const points = [...column.cells]
    .map(([row, fact]) => ({ day: dayOf(row) ?? Number.NaN, fact }))
    .sort((a, b) => a.day - b.day);
  if (points.some(({ day }, at) => Number.isNaN(day) || day === points[at - 1]?.day))
    return unchecked("the rows are of several series");

  const during = (date: CalendarDate) => {
    const { year = dates[1]?.year ?? 0, month, day } = date;
    const [first, last] = [dayNumber(year, month ?? 1, day ?? 1), dayNumber(year, month ?? 12, day ?? 31)];
    return points.filter((point) => point.day >= first && point.day <= last);
  };
  const [opening, closing] = isSpan ? dates.map(during) : [points.slice(0, 1), points.slice(-1)];
  const height = ({ fact }: (typeof points)[number]) => fact.value * sign;
  // A month or a year is read as whichever of its days suits the text best.
  const start = opening?.toSorted((a, b) => height(a) - height(b))[0];
  const end = closing?.toSorted((a, b) => height(b) - height(a))[0];
  if (!start || !end || start.day >= end.day) return unchecked("the series has no values for those dates");
  const by = [end.fact.node, start.fact.node];
  const why = `${describe(start.fact)} and ${describe(end.fact)}`;
  if (height(end) <= height(start)) return { state: "contradicted", by, why };
  const between = points.filter(({ day }) => day >= start.day && day <= end.day);
  const heights = between.map(height).sort((a, b) => a - b);
  const allowed = ((heights.at(-1) as number) - (heights[0] as number)) * MAX_RETREAT;
  let peak = start;
  for (const point of cues.has("steady") ? between : []) {
    if (height(point) > height(peak)) peak = point;
    if (height(peak) - height(point) > allowed)
      return {
        state: "contradicted",
        by: [point.fact.node],
        why: `${describe(peak.fact)}, and later ${describe(point.fact)}`,
      };
  }
  return { state: "supported", by, why };
}

function dayOf(row: Parameters<typeof factsUnder>[0] | undefined): number | undefined {
  for (const fact of row ? factsUnder(row) : []) {
    const day =
      fact.node.key === "year"
        ? dayNumber(fact.value, 1, 1)
        : fact.figure?.kind === "time"
          ? undefined
          : momentOf(fact);
    if (day !== undefined) return day;
  }
  return undefined;
}
