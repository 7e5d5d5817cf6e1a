import { existsSync } from "node:fs";
import { FAIL_CLOSED_RULES, verdictOf } from "@claimgate/verdict";
import type { CheckedRecord, Mark } from "../check/results";
import type { Io } from "../command";
import { counted } from "../terminal";
import { type Entry, readEntries, writeEntries } from "./file";
import { fingerprintOf, formerFingerprints } from "./fingerprint";

export interface Baseline {
  file: string;
  /** Takes the known findings out of a record, and says how many there were. */
  hideKnown(record: CheckedRecord): number;
  /** `isSound` says that all the input was read and something was checked. */
  finish(isSound: boolean, note: (text: string) => void): Promise<void>;
}

/** A baseline that hides what the file lists, each entry as many times as it was seen. */
export async function readBaseline(file: string, io: Io): Promise<Baseline> {
  const { entries, isOfThisVersion } = await readEntries(file, io);
  const left = new Map(entries.map(({ fingerprint, count }) => [fingerprint, count]));
  const listed = new Set(entries.map(({ id, rule }) => JSON.stringify([id, rule])));
  const take = (fingerprint: string) => {
    const count = left.get(fingerprint) ?? 0;
    if (count > 0) left.set(fingerprint, count - 1);
    return count > 0;
  };
  return {
    file,
    hideKnown(record) {
      const present = new Set<string>();
      const hidden = hide(record, (mark) => {
        const fingerprint = fingerprintOf(record, mark);
        present.add(fingerprint);
        return take(fingerprint);
      });
      if (isOfThisVersion) return hidden;
      const isListed = (rule: string) => listed.has(JSON.stringify([record.hasOwnId ? record.id : undefined, rule]));
      const hasMoved = (mark: Mark) => {
        // An entry whose own finding is still there cannot stand for another.
        for (const former of formerFingerprints(record, mark, isListed))
          if (!present.has(former) && take(former)) return true;
        return false;
      };
      return hidden + hide(record, hasMoved);
    },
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
