import { InvalidArgumentError } from "commander";
import { UsageError } from "../command";
import { type GateScore, shareText } from "./scores";

/** Percentages, each of which every gate must meet. */
export interface Thresholds {
  minCaught?: number;
  maxFalseAlarms?: number;
  minRight?: number;
}

const MEASURES = [
  { key: "minCaught", flag: "--min-caught", count: "caught", total: "violations", sign: 1 },
  { key: "maxFalseAlarms", flag: "--max-false-alarms", count: "falseAlarms", total: "honest", sign: -1 },
  { key: "minRight", flag: "--min-right", count: "right", total: "cases", sign: 1 },
] as const;

export function percentage(text: string): number {
  const value = /^\d+(\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(value <= 100)) throw new InvalidArgumentError("Give a percentage from 0 to 100.");
  if (value > 0 && value < 1 && !text.endsWith("%")) {
    throw new InvalidArgumentError(`Is that a share or a percentage? Write ${+(value * 100).toFixed(6)}% or ${text}%.`);
  }
  return value;
}

/** A sentence for each threshold that a gate does not meet. */
export function breachesOf(gates: readonly GateScore[], thresholds: Thresholds): string[] {
  return MEASURES.flatMap(({ key, flag, count, total, sign }) => {
    const limit = thresholds[key];
    if (limit === undefined) return [];
    const measured = gates.filter((score) => score[total] > 0);
    if (measured.length === 0) throw new UsageError(`${flag} cannot fail, because no case has a label that it counts.`);
    return measured
      .filter((score) => sign * (100 * score[count] - limit * score[total]) < 0)
      .map((score) => `${score.gate} does not meet ${flag} ${limit}%: ${shareText(score[count], score[total])}`);
  });
}
