import type { GateOptions } from "../config/options";
import { createJudge } from "./judge";
import type { RecordLine } from "./lines";
import { idOf, isRecordList } from "./recognise";

export interface RecordChecker {
  /**
   * Checks a record, or an array of records, and gives the lines of `claimgate check --format jsonl`.
   * A record with no id gets `fallbackId`, followed in an array by a colon and its place from 1.
   */
  check(value: unknown, fallbackId?: string): Promise<RecordLine[]>;
}

/** Each gate is loaded, and its options checked, when the first record needs it. */
export function createRecordChecker(options: GateOptions = {}): RecordChecker {
  const judge = createJudge(options);
  const linesOf = async (record: unknown, fallbackId: string): Promise<RecordLine[]> => {
    const judged = await judge(record, idOf(record, {}) ?? fallbackId);
    return "error" in judged ? [judged] : judged.lines;
  };
  return {
    async check(value, fallbackId = "record") {
      if (!isRecordList(value)) return linesOf(value, fallbackId);
      return (await Promise.all(value.map((record, index) => linesOf(record, `${fallbackId}:${index + 1}`)))).flat();
    },
  };
}

/** Checks one value. A record that cannot be read gives `{ id, error }`; only bad options reject. */
export function checkRecord(value: unknown, options?: GateOptions): Promise<RecordLine[]> {
  return createRecordChecker(options).check(value);
}
