import type { Job } from "../check/batch";
import type { CheckedRecord, Problem } from "../check/results";
import type { Summary } from "../check/summary";
import type { RuleFinder } from "../rules/catalogue";
import type { Paint } from "../terminal";

export interface ReportSettings {
  paint: Paint;
  width: number;
  showsPasses: boolean;
  showsSources: boolean;
  findRule: RuleFinder;
  /** Prints a line on standard error. */
  note(text: string): void;
}

/** Each part gives the text to print next, so that a report streams if its format can. */
export interface Reporter {
  wants?: Job["wants"];
  opening?: string;
  record(record: CheckedRecord): string;
  /** Problems also go to standard error, whatever the format. */
  problem(problem: Problem): string;
  close(summary: Summary): Iterable<string>;
}

export const FORMATS = {
  text: async () => (await import("./text")).textReporter,
  json: async () => (await import("./json")).jsonReporter,
  jsonl: async () => (await import("./json")).jsonLinesReporter,
  sarif: async () => (await import("./sarif")).sarifReporter,
  junit: async () => (await import("./junit")).junitReporter,
  github: async () => (await import("./github")).githubReporter,
  html: async () => (await import("./html")).htmlReporter,
} satisfies Record<string, () => Promise<(settings: ReportSettings) => Reporter>>;

export type Format = keyof typeof FORMATS;
