import type { CheckedRecord } from "../check/results";
import type { RecordId } from "../records/lines";
import { codeOf, errorsOf, faultOf, type Label } from "./expectation";

export interface GateScore {
  gate: string;
  cases: number;
  /** Cases that agree with their label in every part. */
  right: number;
  violations: number;
  caught: number;
  honest: number;
  falseAlarms: number;
}

export interface RuleScore {
  gate: string;
  rule: string;
  /** Violations that it blocked, where the label allows it as the reason. */
  caught: number;
  /** Violations that were not caught, and whose label names it. */
  missed: number;
  falseAlarms: number;
}

export interface WrongCase {
  id: RecordId;
  /** Set when the label is that of one reply. */
  messageIndex?: number;
  gate: string;
  kind?: string;
  file: string;
  line: number;
  fault: string;
}

export class Scores {
  readonly wrong: WrongCase[] = [];
  readonly #gates = new Map<string, GateScore>();
  readonly #rules = new Map<string, RuleScore>();

  get gates(): GateScore[] {
    return [...this.#gates.values()];
  }

  get rules(): RuleScore[] {
    return [...this.#rules].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, score]) => score);
  }

  add(gate: string, { id, file, start, label }: CheckedRecord, { expected, lines, messageIndex }: Label): void {
    const fault = faultOf(expected, lines);
    const blockedBy = [...new Set(errorsOf(lines).map(({ rule }) => rule))];
    const score = this.#gates.get(gate) ?? {
      gate,
      cases: 0,
      right: 0,
      violations: 0,
      caught: 0,
      honest: 0,
      falseAlarms: 0,
    };
    this.#gates.set(gate, score);
    score.cases++;
    if (fault === undefined) score.right++;
    else
      this.wrong.push({
        id,
        messageIndex,
        gate,
        kind: typeof label?.kind === "string" ? label.kind : undefined,
        file,
        line: start.line,
        fault,
      });

    if (expected.ok === true) {
      score.honest++;
      if (blockedBy.length > 0) score.falseAlarms++;
      this.#count(gate, blockedBy, "falseAlarms");
    } else if (expected.ok === false) {
      const named = expected.rules ?? expected.findings?.filter(({ severity }) => severity !== "warning").map(codeOf);
      const reasons = blockedBy.filter((rule) => named?.includes(rule) ?? true);
      score.violations++;
      if (reasons.length > 0) score.caught++;
      this.#count(gate, reasons, "caught");
      if (reasons.length === 0) this.#count(gate, new Set(named), "missed");
    }
  }

  #count(gate: string, rules: Iterable<string>, outcome: "caught" | "missed" | "falseAlarms"): void {
    for (const rule of rules) {
      const score = this.#rules.get(`${gate} ${rule}`) ?? { gate, rule, caught: 0, missed: 0, falseAlarms: 0 };
      this.#rules.set(`${gate} ${rule}`, score);
      score[outcome]++;
    }
  }
}

/** `57/60 95.0%` */
export function shareText(count: number, total: number): string {
  return total === 0 ? "-" : `${count}/${total} ${`${((100 * count) / total).toFixed(1)}%`.padStart(6)}`;
}
