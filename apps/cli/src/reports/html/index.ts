import type { Problem } from "../../check/results";
import type { Reporter, ReportSettings } from "../reporter";
import { cardWriter } from "./card";
import type { Markup } from "./markup";
import { pageOf } from "./page";

/** How much of the page each kind of verdict may fill, so that a month of logs still opens in a browser. */
const ROOM = { flagged: 12e6, clean: 3e6 };
/** Past its room, a page still takes this many findings of each rule, so that no rule's filter comes up empty. */
const LEAST_PER_RULE = 20;
const MAX_PROBLEMS = 100;

/** One page that needs no other file. Its counts cover every verdict, even when it cannot show them all. */
export function htmlReporter({ findRule }: ReportSettings): Reporter {
  const cards: Markup[] = [];
  const problems: Problem[] = [];
  const room = { ...ROOM };
  const shown = new Map<string, number>();
  return {
    wants: { sources: true, evidence: true },
    record(record) {
      const cardOf = cardWriter(record, `e${cards.length}`, findRule);
      for (const verdict of record.verdicts) {
        const rules = new Set(verdict.line.findings.map(({ rule }) => rule));
        const kind = rules.size > 0 ? "flagged" : "clean";
        if (room[kind] <= 0 && ![...rules].some((rule) => (shown.get(rule) ?? 0) < LEAST_PER_RULE)) continue;
        const card = cardOf(verdict);
        cards.push(card);
        room[kind] -= card.source.length;
        for (const rule of rules) shown.set(rule, (shown.get(rule) ?? 0) + 1);
      }
      return "";
    },
    problem(problem) {
      if (problems.length < MAX_PROBLEMS) problems.push(problem);
      return "";
    },
    close: (summary) => [pageOf(summary, cards, problems).source],
  };
}
