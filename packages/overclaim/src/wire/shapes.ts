/** One place that a tool read, skipped or cannot reach. */
export interface CoverageItem {
  what: string;
  /** Required in `cannot_cover`. */
  why?: string;
  /** A label of at most 80 characters. */
  short?: string;
  /** Whether a gap bears on a thing's existence, or only on the scope of the search. */
  kind?: "existence" | "scope";
}

/** The `checked` item of a lookup in a known list of names. */
export interface NamesFacet extends CoverageItem {
  facet: "names";
  argument: string;
  count: number;
  source: string;
  from: "result";
  authoritative?: { why: string };
}

/** What a lookup in a list of names leaves open: other sources, or the unread part of the list. */
export interface NamesGap extends CoverageItem {
  relevance: "bears";
  bears: "source" | "completeness";
}

export interface WorkInProgress extends Omit<CoverageItem, "kind"> {
  count?: number;
}

/** The three lists. `Checked` is `"declared"` in a result that leaves the first to its tool's `search`. */
export interface CoverageLists<Checked = (CoverageItem | NamesFacet)[]> {
  checked?: Checked;
  not_checked?: (CoverageItem | NamesGap)[];
  cannot_cover?: CoverageItem[];
}

export interface Provenance {
  measured_at: string;
  source: string;
  age_seconds?: number;
  source_export_date?: string;
}

/** Two ISO 8601 instants, each with `Z` or an offset. */
export interface TimeSpan {
  from: string;
  to: string;
}

export interface Period {
  queried: TimeSpan;
  held: TimeSpan | "unknown";
  read_at?: string | null;
}

/** What the tool took an argument to mean. */
export interface Resolved {
  argument: string;
  id: string;
  name?: string;
  aliases?: readonly string[];
}

export interface Paging {
  /** `null` on the last page. */
  next: string | number | null;
}

/** A search that ran and found nothing. */
export interface ToolAbsence<Checked = (CoverageItem | NamesFacet)[]> extends CoverageLists<Checked> {
  af_absent: true;
  outcome: "nothing_found";
  looked_for: string;
  checked: Checked;
  provenance?: Provenance;
  period?: Period;
  resolved?: readonly Resolved[];
  paging?: Paging;
  retry_returns_the_same: true;
  try_instead?: string;
  try_instead_tool?: { tool: string; why?: string };
  note: string;
}

/** A result with its limits. */
export interface CoverageLedger<Result = unknown, Checked = CoverageItem[]> {
  af_coverage: CoverageLists<Checked> & { in_progress?: WorkInProgress[]; period?: Period; note: string };
  result: Result;
}

export interface SeriesPoint {
  t: string | number;
  entity: string;
  metric: string;
  value: unknown;
  [key: string]: unknown;
}

export interface Fact {
  entity: string;
  [key: string]: unknown;
}

export interface Edge {
  from: string;
  to: string;
  kind: string;
  [key: string]: unknown;
}

/** Data with its caveats. */
export interface SemanticEnvelope {
  af_semantics: true;
  series?: readonly SeriesPoint[];
  facts?: readonly Fact[];
  edges?: readonly Edge[];
  grain?: { interval?: string; aggregation?: string; collapsed?: string; is_counter?: boolean };
  provenance?: Provenance;
  period?: Period;
  resolved?: readonly Resolved[];
  paging?: Paging;
  coverage?: CoverageLists;
  not_covered?: string[];
  clarify?: { question: string; candidates: readonly unknown[] } | null;
  render?: { default: string; columns?: readonly string[]; sort?: string; filter_note?: string; chart_hint?: string };
  note?: string;
}

/** `invalid`, `denied` and `failure` mean that nothing was read. */
export type ResultStatus = "success" | "partial" | "pending" | "absent" | "invalid" | "denied" | "failure";

export type Effect =
  | { kind: "propose-transition"; targetSkillId: string; reason: string }
  | { kind: "require-instruction"; instructionId: string; deliveryLease: "next-call" | "until-skill-exit" };

/** A result with a status. */
export interface EffectsEnvelope {
  content: unknown;
  effects: Effect[];
  status?: ResultStatus;
}
