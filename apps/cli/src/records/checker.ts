import type { GateOptions } from "../config/options";
import { createJudge } from "./judge";
import type { RecordLine } from "./lines";
import { idOf, isRecordList, recordsIn } from "./recognise";

export interface RecordChecker {
  /**
   * Checks a record, an array of records or a trace, and gives the lines of `claimgate check --format jsonl`.
   * A record with no id gets `fallbackId`, followed in an array by a colon and its place from 1.
   */
  check(value: unknown, fallbackId?: string): Promise<RecordLine[]>;
}

/**
 * Each gate is loaded, and its options checked, when the first record needs it.
 * With `calls`, a conversation also gives a verdict for each message that calls tools.
 */
export function createRecordChecker(options: GateOptions = {}, { calls }: { calls?: boolean } = {}): RecordChecker {
  const judge = createJudge(options, { calls });
  const linesOf = async (record: unknown, fallbackId: string): Promise<RecordLine[]> => {
    const judged = await judge(record, idOf(record, {}) ?? fallbackId);
    return "error" in judged ? [judged] : judged.lines;
  };
  return {
    async check(value, fallbackId = "record") {
      const isList = isRecordList(value);
      const lines = recordsIn(value, {}).map(({ value: record, path: [index] }) =>
        linesOf(record, isList ? `${fallbackId}:${Number(index) + 1}` : fallbackId),
      );
      return (await Promise.all(lines)).flat();
    },
  };
}

/** Checks one value. A record that cannot be read gives `{ id, error }`; only bad options reject. */
export function checkRecord(value: unknown, options?: GateOptions): Promise<RecordLine[]> {
  return createRecordChecker(options).check(value);
}
