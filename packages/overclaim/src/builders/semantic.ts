import { counterFaults, grainFaults, notCovered, provenanceFaults, shapeFaults } from "../wire/envelope";
import { fieldOf } from "../wire/inspect";
import type { SemanticEnvelope } from "../wire/shapes";
import { CONTEXT_KEYS, type ContextDeclaration, contextOf } from "./context";
import { defined, demandKeys, reject, rejectFaults, respelt } from "./declaration";
import { type CheckedDeclaration, type GapsDeclaration, itemsOf } from "./items";

export interface SemanticDeclaration
  extends ContextDeclaration,
    Pick<SemanticEnvelope, "series" | "facts" | "edges" | "clarify"> {
  /** What one point of `series` stands for. `isCounter` says whether the values are running totals. */
  grain?: { interval?: string; aggregation?: string; collapsed?: string; isCounter?: boolean };
  coverage?: GapsDeclaration & { checked?: CheckedDeclaration };
  /** How to show the data. */
  render?: { default: string; columns?: readonly string[]; sort?: string; filterNote?: string; chartHint?: string };
}

const KEYS = ["series", "facts", "edges", "grain", "coverage", "clarify", "render"];

const NOTE =
  "Read the data with its caveats: `grain` says what a value stands for, `provenance` how old it is, " +
  "and `not_covered` what it leaves out. If `clarify` holds a question, put it to the user.";

/**
 * Data with its caveats. Throws a `DeclarationError` for anything that the catalog check would find malformed.
 *
 * @example semantic({ facts: [{ entity: "dock 7", bikes: 12 }], provenance: { measuredAt, source: "the docks" } })
 */
export function semantic(declaration: SemanticDeclaration): SemanticEnvelope {
  if (fieldOf(declaration, "notCovered") !== undefined)
    reject(["notCovered"], "is derived from `coverage`, so leave it out");
  demandKeys(declaration, [...KEYS, ...CONTEXT_KEYS], []);
  const { series, facts, edges, grain, clarify, render } = declaration;
  const coverage = listsOf(declaration.coverage);
  const gaps = notCovered(coverage);
  const envelope = defined({
    af_semantics: true,
    series,
    facts,
    edges,
    grain: respelt(grain, ["interval", "aggregation", "collapsed", "isCounter"], ["grain"]),
    ...contextOf(declaration),
    coverage,
    not_covered: gaps.length > 0 ? gaps : undefined,
    clarify,
    render: respelt(render, ["default", "columns", "sort", "filterNote", "chartHint"], ["render"]),
    note: NOTE,
  });
  for (const faults of [shapeFaults, grainFaults, counterFaults, provenanceFaults]) rejectFaults(faults(envelope));
  return envelope as SemanticEnvelope;
}

function listsOf(lists: SemanticDeclaration["coverage"]): SemanticEnvelope["coverage"] {
  if (lists === undefined) return undefined;
  demandKeys(lists, ["checked", "notChecked", "cannotCover"], ["coverage"]);
  return defined({
    checked: itemsOf("checked", lists.checked, ["coverage"]),
    not_checked: itemsOf("notChecked", lists.notChecked, ["coverage"]),
    cannot_cover: itemsOf("cannotCover", lists.cannotCover, ["coverage"]),
  });
}
