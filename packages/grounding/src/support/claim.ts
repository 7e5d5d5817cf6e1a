import type { Path } from "@claimgate/verdict";
import type { Columns } from "../evidence/columns";
import type { Evidence } from "../evidence/evidence";
import type { Fact, Place } from "../evidence/place";
import type { Figure, Line } from "../figures/figure";
import type { Layout, Scope } from "./layout";
import type { Mention } from "./mentions";

/** Where a figure came from. */
export interface Support {
  /** The value in the evidence that holds it. */
  path?: Path;
  /** How it follows from other figures, such as `"120 + 45"` or `"sum of rows[].runs"`. */
  derivation?: string;
}

export type Reason = "not_in_evidence" | "misattributed" | "wrong_arithmetic" | "different_count" | "nothing_to_count";

/** A figure of the checked text, and what has been found out about it. */
export interface Claim<Kind extends Figure = Figure> {
  figure: Kind;
  line: Line;
  /** Its index among the line's figures, and among all the claims. */
  position: number;
  index: number;
  /** The words that go with it, once those have been needed. */
  scope: Scope | undefined;
  fact: Fact | undefined;
  derivation: string | undefined;
  reason: Reason | undefined;
  /** What the evidence holds instead. */
  rival: Place | undefined;
}

/** Everything that judging one text needs. */
export interface Inquiry {
  evidence: Evidence;
  columns: Columns;
  layout: Layout;
  claims: readonly Claim[];
  /** The identifiers of each line that has any. */
  identifiers: Map<Line, Claim[]>;
  /** The mention that starts at each token of a line, as far as those have been looked for. */
  mentions: Map<Line, (Mention | null)[]>;
  /** The records that each line's identifiers pick out. */
  subjects: Map<Line, Place[]>;
  /** The steps that searches may still take. When it runs out, the text is refused as too large. */
  budget: number;
}

export function isSupported({ fact, derivation }: Claim): boolean {
  return fact !== undefined || derivation !== undefined;
}

/** Takes steps from the budget, and says whether any are left. */
export function spend(inquiry: Inquiry, steps: number): boolean {
  inquiry.budget -= steps;
  return inquiry.budget > 0;
}
