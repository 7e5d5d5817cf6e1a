import { type Stance, unique } from "@claimgate/text/internal";
import type { Path, Span } from "@claimgate/verdict";
import { type Node, pathOf } from "../evidence/node";

/**
 * - `supported`: the evidence holds it, or it follows from what the evidence holds.
 * - `contradicted`: the linked record, field, call or sum says otherwise.
 * - `missing`: it is given as looked up, and the evidence lacks it.
 * - `outside`: it is general knowledge or advice.
 * - `unknown`: it asserts nothing, or could not be tied to anything, and so is unchecked.
 */
export type SupportState = "supported" | "contradicted" | "missing" | "outside" | "unknown";

/** What a verifier found. */
export interface Ruling {
  state: SupportState;
  /** The values that bear the claim out, or that say otherwise. */
  by: readonly Node[];
  why: string;
}

/** One claim of a text, with what it was held against and what came of that. */
export interface TracedClaim {
  type:
    | "figure"
    | "quote"
    | "field"
    | "name"
    | "comparison"
    | "citation"
    | "negative"
    | "completeness"
    | "action"
    | "check"
    | "promise";
  span: Span;
  text: string;
  stance: Stance;
  link: {
    /** The names of the tools whose results it is about. */
    calls: string[];
    records: Path[];
    why: string;
  };
  support: { state: SupportState; by: Path[]; why: string };
}

/** What a link shows in a trace. */
export interface Ties {
  readonly calls: readonly { readonly name: string }[];
  readonly records: readonly Node[];
  readonly why: string;
}

/** A claim with no figure of its own, linked and verified. */
export interface CheckedClaim extends Ruling, Pick<TracedClaim, "type" | "span" | "stance"> {
  /** Which sort of its type it is, such as `"flag"` or `"path"`. */
  kind: string;
  link: Ties;
}

export const TALK_OF_CODE = "it is part of a discussion of code";

const ruledAs =
  (state: SupportState) =>
  (why: string, by: readonly Node[] = []): Ruling => ({ state, by, why });

export const supported = ruledAs("supported");
export const contradicted = ruledAs("contradicted");
export const missing = ruledAs("missing");
export const unchecked = ruledAs("unknown");

export const notAsserted = (stance: Stance) => `it is ${stance}, and not asserted`;

export function tiesTo(records: readonly Node[], why = "searched for in all the evidence"): Ties {
  return { calls: records.flatMap((node) => node.source.call ?? []), records, why };
}

const MAX_PATHS = 10;

export function tracedClaim(
  claim: Pick<TracedClaim, "type" | "span" | "stance">,
  source: string,
  { calls, records, why }: Ties,
  ruling: Ruling,
): TracedClaim {
  const paths = (nodes: readonly Node[]) =>
    nodes
      .slice(0, MAX_PATHS)
      .filter((node) => node.source.origin !== "derived")
      .map(pathOf);
  const { start, end } = claim.span;
  return {
    type: claim.type,
    span: { start, end },
    text: source.slice(start, end),
    stance: claim.stance,
    link: { calls: unique(calls.map(({ name }) => name)), records: paths(records), why },
    support: { state: ruling.state, by: paths(ruling.by), why: ruling.why },
  };
}
