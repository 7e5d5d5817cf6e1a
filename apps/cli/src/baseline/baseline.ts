import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { FAIL_CLOSED_RULES, verdictOf } from "@claimgate/verdict";
import { type CheckedRecord, type Mark, wordsOf } from "../check/results";
import type { Io } from "../command";
import { counted } from "../terminal";
import { type Entry, readEntries, writeEntries } from "./file";

export interface Baseline {
  file: string;
  /** Takes the known findings out of a record, and says how many there were. */
  hideKnown(record: CheckedRecord): number;
  /** `isSound` says that all the input was read and something was checked. */
  finish(isSound: boolean, note: (text: string) => void): Promise<void>;
}

/** A baseline that hides what the file lists, each entry as many times as it was seen. */
export async function readBaseline(file: string, io: Io): Promise<Baseline> {
  const left = new Map((await readEntries(file, io)).map(({ fingerprint, count }) => [fingerprint, count]));
  return {
    file,
    hideKnown: (record) =>
      hide(record, (mark) => {
        const fingerprint = fingerprintOf(record, mark);
        const count = left.get(fingerprint) ?? 0;
        if (count > 0) left.set(fingerprint, count - 1);
        return count > 0;
      }),
    async finish(isSound, note) {
      const gone = [...left.values()].reduce((sum, count) => sum + count, 0);
      if (isSound && gone > 0)
        note(`${counted(gone, "finding")} in ${file} did not occur. --update-baseline drops them.`);
    },
  };
}

/** A baseline that accepts every finding, and then replaces the file. */
export async function createBaseline(file: string, io: Io): Promise<Baseline> {
  // A slip such as `--baseline chats.jsonl` must not cost a log.
  if (existsSync(file)) await readEntries(file, io);
  const entries = new Map<string, Entry>();
  return {
    file,
    hideKnown: (record) =>
      hide(record, (mark) => {
        const fingerprint = fingerprintOf(record, mark);
        const id = record.hasOwnId ? record.id : undefined;
        const entry = entries.get(fingerprint) ?? { rule: mark.finding.rule, id, fingerprint, count: 0 };
        entries.set(fingerprint, entry);
        entry.count++;
        return true;
      }),
    async finish(isSound, note) {
      if (!isSound) return note(`${file} was not written, because the input was not all checked.`);
      await writeEntries(file, [...entries.values()]);
      const total = [...entries.values()].reduce((sum, { count }) => sum + count, 0);
      note(`Wrote ${counted(total, "finding")} to ${file}.`);
    },
  };
}

/** It leaves out the file, the position and the message, so that moving a log or upgrading keeps it. */
export function fingerprintOf({ id, hasOwnId }: CheckedRecord, mark: Mark): string {
  const { rule, data } = mark.finding;
  // A tool's place in its catalog may change, and its name does not.
  const subject = data?.tool === undefined ? (mark.text ?? mark.field) : [data.tool, data.field, mark.text];
  const parts = [hasOwnId ? id : null, rule, subject, wordsOf(mark)];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}

function hide(record: CheckedRecord, isKnown: (mark: Mark) => boolean): number {
  // These rules mean that the input was not checked, which no baseline can accept.
  const isUnchecked = ({ finding }: Mark) => FAIL_CLOSED_RULES.some(({ id }) => id === finding.rule);
  let hidden = 0;
  for (const verdict of record.verdicts) {
    const kept = verdict.marks.filter((mark) => isUnchecked(mark) || !isKnown(mark));
    hidden += verdict.marks.length - kept.length;
    verdict.marks = kept;
    Object.assign(verdict.line, verdictOf(kept.map(({ finding }) => finding)));
  }
  return hidden;
}
