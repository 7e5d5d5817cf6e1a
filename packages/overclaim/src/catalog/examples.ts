import type { SemanticsCatalogEntry } from "./entries";

/** A catalog of one tool, for the rules' examples. */
export function tool(name: string, entry: Partial<SemanticsCatalogEntry>) {
  return { catalog: [{ name, results: [], ...entry }] };
}

export function mcpText(text: string, isError?: true) {
  return { content: [{ type: "text", text }], ...(isError && { isError }) };
}

const PROVENANCE = { measured_at: "2026-03-02T06:00:00Z", source: "the station feed" };

export const RAINFALL = {
  af_semantics: true,
  series: [{ t: "2026-03-02T05:00:00Z", entity: "north pier", metric: "rain_mm", value: 1.4 }],
  provenance: PROVENANCE,
};

export const DOCKS = { af_semantics: true, facts: [{ entity: "dock 7", bikes: 12 }], provenance: PROVENANCE };

export const LEDGER = { af_coverage: { checked: [{ what: "the north depot" }] }, result: [{ id: 1 }] };

export const NAMES = { what: "812 values of order_id", facet: "names", argument: "order_id", source: "the export" };

export const NO_ORDER = { af_absent: true, looked_for: "A1", checked: [NAMES] };

export const SEARCH = {
  source: { what: "the helpdesk queue", said: ["the queue"] },
  subject: { what: "tickets", said: ["tickets"] },
  arguments: [],
};
