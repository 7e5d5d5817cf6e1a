import { FigureIndex, type Settings } from "@claimgate/grounding/internal";
import type { AnyAnswer, Retrieved, TimeWindow } from "./schemas";

/** Fields that support no figure, or that are indexed below in a form of their own. */
const LEFT_OUT = new Set([
  "question_class",
  "scope_banner",
  "evidence",
  "used_fixture_data",
  "stub_mode",
  "steps_provided",
  "recommendation_given",
]);

/** Indexes the caller's fields and the retrieved evidence. `written` names the fields that the model wrote. */
export function indexEvidence(
  settings: Settings,
  answer: AnyAnswer,
  evidence: Retrieved | undefined,
  written: readonly string[],
): FigureIndex {
  const index = new FigureIndex(settings);
  for (const [key, value] of Object.entries(answer)) {
    if (!LEFT_OUT.has(key) && !written.includes(key)) index.add(value, [key]);
  }
  const { evidence: observations = [], documented_limits: limits = [], prerequisites_verbatim, time_window } = answer;
  // One list, so that an observation and a limit in one unit are related cells. A citation's page is not one of them.
  const cells = [...observations, ...limits.map(({ citation: _, ...limit }) => limit)];
  if (cells.length > 0) index.add(cells, ["evidence"]);
  if (limits.length > 0)
    index.add(
      limits.map(({ citation }) => ({ citation })),
      ["documented_limits"],
    );
  if (prerequisites_verbatim) index.add(prerequisites_verbatim, ["prerequisites_verbatim"]);

  const windows = [time_window, ...observations.map((observation) => observation.time_window)];
  for (const hours of new Set(windows.flatMap((window) => (window ? hoursIn(window) : [])))) {
    index.add({ window_hours: hours }, ["time_window"]);
  }
  if (evidence) index.add({ citations: evidence.citations, chunks: evidence.chunks }, ["retrieved"]);
  return index;
}

const HOUR = 3_600_000;

/** A window's length, so that "over the 31 days" is supported. An end that is a bare date may be included or not. */
function hoursIn({ start, end }: TimeWindow): number[] {
  const instant = (text: string) => Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  const hours = Math.round((instant(end) - instant(start)) / HOUR);
  if (!/^\d{4}-\d\d-\d\d/.test(start) || !(hours >= 0)) return [];
  return end.includes("T") ? [hours] : [hours, hours + 24];
}
