export type Severity = "error" | "warning";

/** A half-open range of UTF-16 offsets into the original text. */
export interface Span {
  start: number;
  end: number;
}

/** The keys and indexes that lead to a field of the input. */
export type Path = (string | number)[];

export interface Finding {
  /** The rule's permanent id. Branch on this, never on the message. */
  rule: string;
  severity: Severity;
  /** What was said, what the evidence lacks, and what to do. It may quote the checked text. */
  message: string;
  path?: Path;
  /** Where the words are in the field at `path`. */
  span?: Span;
  /** Plain JSON, such as the nearest supported values. */
  data?: Record<string, unknown>;
}

export interface Verdict {
  /** True when no finding is an error. */
  ok: boolean;
  findings: Finding[];
}

export function verdictOf(findings: Finding[]): Verdict {
  return { ok: findings.every((finding) => finding.severity !== "error"), findings };
}
