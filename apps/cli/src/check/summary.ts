import { counted } from "../terminal";
import type { Result } from "./results";

export interface RuleCount {
  rule: string;
  errors: number;
  warnings: number;
}

export interface Summary {
  records: number;
  verdicts: number;
  /** Verdicts with an error. */
  blocked: number;
  errors: number;
  warnings: number;
  /** Records and files that could not be read. */
  unreadable: number;
  /** Findings that the baseline hid. */
  baselined: number;
  /** Most findings first. */
  rules: RuleCount[];
}

export class Tally {
  readonly totals = { records: 0, verdicts: 0, blocked: 0, errors: 0, warnings: 0, unreadable: 0, baselined: 0 };
  readonly #rules = new Map<string, RuleCount>();

  add(result: Result): void {
    if ("error" in result) {
      this.totals.unreadable++;
      return;
    }
    this.totals.records++;
    for (const { line } of result.verdicts) {
      this.totals.verdicts++;
      if (!line.ok) this.totals.blocked++;
      for (const { rule, severity } of line.findings) {
        const count = this.#rules.get(rule) ?? { rule, errors: 0, warnings: 0 };
        this.#rules.set(rule, count);
        count[`${severity}s`]++;
        this.totals[`${severity}s`]++;
      }
    }
  }

  summary(): Summary {
    const size = ({ errors, warnings }: RuleCount) => errors + warnings;
    const rules = [...this.#rules.values()].sort((a, b) => size(b) - size(a) || (a.rule < b.rule ? -1 : 1));
    return { ...this.totals, rules };
  }
}

/** The summary in one line. */
export function headline({ records, verdicts, blocked, errors, warnings, unreadable, baselined }: Summary): string {
  return [
    `${counted(verdicts, "verdict")} on ${counted(records, "record")}:`,
    `${counted(verdicts - blocked, "passed", "passed")}, ${counted(blocked, "blocked", "blocked")}`,
    `(${counted(errors, "error")}, ${counted(warnings, "warning")}).`,
    ...(baselined > 0 ? [`${counted(baselined, "finding")} in the baseline.`] : []),
    ...(unreadable > 0 ? [`${counted(unreadable, "record or file", "records or files")} could not be read.`] : []),
  ].join(" ");
}
