import type { Finding, Path, Verdict } from "./finding";
import type { RuleInfo } from "./rule";

const INVALID = { id: "input_invalid", summary: "The input is not in a form that the gate reads." } as const;
const TOO_LARGE = {
  id: "input_too_large",
  summary: "The input is past a stated limit, so it was not checked.",
} as const;
const FAILED = { id: "rule_failed", summary: "A check threw, so the input is not known to be safe." } as const;

/** All that a rejected draft shows of them. */
export const FAIL_CLOSED_SUMMARIES = [INVALID, TOO_LARGE, FAILED];

/** The findings that any gate can give. They are always errors, and no option changes that. */
export const FAIL_CLOSED_RULES = [
  { ...INVALID, gate: "all", severity: "error", fix: "Pass the shape that the message describes." },
  {
    ...TOO_LARGE,
    gate: "all",
    severity: "error",
    fix: "Check a smaller text, or pass only the evidence that it rests on.",
  },
  {
    ...FAILED,
    gate: "all",
    severity: "error",
    fix: "Mend the custom rule that the message names, or report the input as a bug.",
  },
] as const satisfies readonly RuleInfo[];

/** Apart from the rules, so that a bundle that lists none leaves their sentences out. */
export const FAIL_CLOSED_IDS: readonly string[] = ["input_invalid", "input_too_large", "rule_failed"];

/** The verdict on input that a gate cannot check. */
export function refuse(rule: "input_invalid" | "input_too_large", message: string, path?: Path): Verdict {
  return { ok: false, findings: [{ rule, severity: "error", message, ...(path && { path }) }] };
}

/** Runs a gate's work on its input, and turns anything thrown into a failing verdict. */
export function failClosed<Result>(gate: string, work: () => Result): Result | Verdict {
  try {
    return work();
  } catch (error) {
    return { ok: false, findings: [failure(`The ${gate} gate`, error)] };
  }
}

export function failure(what: string, error: unknown): Finding {
  const cause = error instanceof Error ? error.message : "it threw a value that is not an Error";
  return { rule: "rule_failed", severity: "error", message: `${what} could not finish: ${cause}` };
}
