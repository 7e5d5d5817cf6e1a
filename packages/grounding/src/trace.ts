import type { Token } from "@claimgate/text";
import type { Span } from "@claimgate/verdict";
import { pathOf } from "./evidence/place";
import { type Figure, signed } from "./figures/figure";
import type { Claim, Support } from "./support/claim";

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

export function spanOfClaim({ figure, line: { tokens } }: Claim): Span {
  return { start: (tokens[figure.from] as Token).start, end: (tokens[figure.to - 1] as Token).end };
}

function kindOf(figure: Figure): FigureKind {
  if (figure.kind !== "quantity") return figure.kind;
  if (figure.form === "ordinal") return "ordinal";
  return figure.form === "year" ? "date" : figure.form === "label" ? "identifier" : "quantity";
}

export function traced(claim: Claim, source: string): TracedFigure {
  const { figure, fact } = claim;
  const span = spanOfClaim(claim);
  const result: TracedFigure = { kind: kindOf(figure), span, text: source.slice(span.start, span.end) };
  if (figure.kind === "quantity") result.value = signed(figure);
  const derivation = fact ? fact.place.source.derivation : claim.derivation;
  if (derivation !== undefined) result.support = { derivation };
  else if (fact) result.support = { path: pathOf(fact.place) };
  return result;
}
