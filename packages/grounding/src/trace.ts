import { type Figure, signed } from "@claimgate/text/internal";
import type { Path, Span } from "@claimgate/verdict";
import { type Claim, workingOf } from "./claims/figure/claim";
import { pathOf } from "./evidence/node";

/** Where a figure came from. */
export interface Support {
  /** The value in the evidence that holds it. */
  path?: Path;
  /** How it follows from other figures, such as `"120 + 45"` or `"sum of rows[].runs"`. */
  derivation?: string;
}

/** A year is a `date`, and a number that names something ("Dock 14") is an `identifier`. */
export type FigureKind = "quantity" | "ordinal" | "date" | "time" | "identifier" | "url" | "email";

export interface TracedFigure {
  kind: FigureKind;
  span: Span;
  /** As written, with its sign, currency and unit. */
  text: string;
  /** Of a quantity or ordinal, in the unit written. A fraction such as "a quarter of" is a percentage. */
  value?: number;
  /** Absent when nothing supports the figure. */
  support?: Support;
}

function kindOf(figure: Figure): FigureKind {
  if (figure.kind !== "quantity") return figure.kind;
  if (figure.form === "ordinal") return "ordinal";
  return figure.form === "year" ? "date" : figure.form === "label" ? "identifier" : "quantity";
}

export function traced(claim: Claim, source: string): TracedFigure {
  const { figure, fact } = claim;
  const span = claim.slots.span;
  const result: TracedFigure = { kind: kindOf(figure), span, text: source.slice(span.start, span.end) };
  if (figure.kind === "quantity") result.value = signed(figure);
  const derivation = workingOf(claim);
  if (derivation !== undefined) result.support = { derivation };
  else if (fact) result.support = { path: pathOf(fact.node) };
  return result;
}
