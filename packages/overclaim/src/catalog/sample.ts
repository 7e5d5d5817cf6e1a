import type { Path } from "@claimgate/verdict";
import { type McpResult, readMcpResult } from "../readers/mcp";
import { isSemanticEnvelope } from "../readers/recognise";
import type { ClaimFinder } from "../sentences/claim";
import { counterFaults, grainFaults, provenanceFaults, shapeFaults } from "../wire/envelope";
import { fieldOf } from "../wire/inspect";
import type { Fault } from "../wire/schema";
import type { SemanticsCatalogEntry } from "./entries";

/** What a rule of the tools gate is given: an entry, then each of its projections, refusals and results in turn. */
export interface ToolSample {
  /** An MCP result comes first as `mcp` and then, unless it is an error, its data comes as `result`. */
  kind: "entry" | "projection" | "refusal" | "mcp" | "result";
  entry: SemanticsCatalogEntry;
  /** What is being judged. A report's `path` starts here. */
  value: unknown;
  /** Its place in `projections`, `refusals` or `results`. */
  index: number;
}

export interface Mode {
  /** The `overclaim` rule set is on. */
  overclaim: boolean;
  findClaim: ClaimFinder;
}

type EnvelopeFaults = Record<"shape" | "grain" | "counter" | "provenance", Fault[]>;

export interface Sample extends ToolSample {
  mode: Mode;
  /** The MCP result that the value is, or that it came from. */
  mcp: McpResult | undefined;
  /** Present when the value is a semantic envelope with any fault, which is then judged no further. */
  faults: EnvelopeFaults | undefined;
}

/** Visits the samples of an entry in the order of their findings. */
export function eachSample(entry: SemanticsCatalogEntry, mode: Mode, visit: (sample: Sample) => void): void {
  const offer = (kind: Sample["kind"], value: unknown, index: number, mcp?: McpResult) =>
    visit({ kind, entry, value, index, mode, mcp, faults: kind === "result" ? envelopeFaults(value) : undefined });

  offer("entry", entry, 0);
  entry.projections?.forEach((pair, index) => {
    offer("projection", pair, index);
  });
  entry.refusals?.forEach((refusal, index) => {
    offer("refusal", refusal, index, readMcpResult(refusal));
  });
  entry.results.forEach((result, index) => {
    const mcp = readMcpResult(result);
    if (mcp) offer("mcp", result, index, mcp);
    if (!mcp?.isError) offer("result", mcp ? mcp.data : result, index, mcp);
  });
}

function envelopeFaults(value: unknown): EnvelopeFaults | undefined {
  if (!isSemanticEnvelope(value)) return undefined;
  const faults = {
    shape: shapeFaults(value),
    grain: grainFaults(value),
    counter: counterFaults(value),
    provenance: provenanceFaults(value),
  };
  return Object.values(faults).some((list) => list.length > 0) ? faults : undefined;
}

/** The path from a result to its data. Data that an MCP result spells as JSON text has no path of its own. */
export function pathToData({ kind, mcp, entry, index }: Sample): { path: Path; exact: boolean } {
  if (kind !== "result" || !mcp) return { path: [], exact: true };
  const exact = fieldOf(fieldOf(entry.results, index), "structuredContent") === mcp.data;
  return { path: [exact ? "structuredContent" : "content"], exact };
}
