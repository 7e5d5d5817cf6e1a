import { createHash } from "node:crypto";
import type { CheckedRecord, Problem } from "../../check/results";
import type { Group } from "../../view/model";
import { kindIn, shownRecord } from "../../view/shown";
import { toJson } from "../escape";
import type { Reporter, ReportSettings } from "../reporter";
import { pageOf } from "./page";

/** How much of the page each kind of record may fill, so that a month of logs still opens in a browser. */
const ROOM = { flagged: 24e6, clean: 12e6 };
/** Past its room, a page still takes this many records for each rule and kind, so that no filter comes up empty. */
const LEAST_PER_GROUP = 10;
const MAX_PROBLEMS = 100;

/** One page that needs no other file. Its counts cover every verdict, even when it cannot show them all. */
export function htmlReporter({ findRule }: ReportSettings): Reporter {
  const records: string[] = [];
  const problems: Problem[] = [];
  const room = { ...ROOM };
  const groups = new Map<string, Group>();
  const shown = new Map<Group, number>();

  function tally({ verdicts }: CheckedRecord): Group[] {
    const touched = new Set<Group>();
    for (const { rule, severity, data } of verdicts.flatMap(({ line }) => line.findings)) {
      const kind = kindIn(data);
      const group = groups.get(`${rule} ${kind}`) ?? { rule, kind, errors: 0, warnings: 0 };
      groups.set(`${rule} ${kind}`, group);
      group[`${severity}s`]++;
      touched.add(group);
    }
    return [...touched];
  }

  return {
    wants: { view: true },
    record(record) {
      const touched = tally(record);
      const kind = touched.length > 0 ? "flagged" : "clean";
      const isWanted = room[kind] > 0 || touched.some((group) => (shown.get(group) ?? 0) < LEAST_PER_GROUP);
      if (!isWanted || record.verdicts.length === 0) return "";
      const json = toJson({ ...shownRecord(record, findRule), key: keyOf(record) });
      records.push(json);
      room[kind] -= json.length;
      for (const group of touched) shown.set(group, (shown.get(group) ?? 0) + 1);
      return "";
    },
    problem(problem) {
      if (problems.length < MAX_PROBLEMS) problems.push(problem);
      return "";
    },
    close(summary) {
      const data = `{"verdicts":${summary.verdicts},"groups":${toJson([...groups.values()])},"records":[${records}]}`;
      return [pageOf(summary, data, problems).source];
    },
  };
}

function keyOf({ id, view }: CheckedRecord): string {
  return createHash("sha256").update(`${id}\n${view?.input}`).digest("base64url").slice(0, 16);
}
