import type { Report, Rule } from "@claimgate/verdict";
import { isAbsence, isDeclared, isLedger, isSemanticEnvelope } from "../readers/recognise";
import type { Issue } from "../sentences/issue";
import { fieldOf } from "../wire/inspect";
import { type Fault, fieldName } from "../wire/schema";
import { MAX_PATH_LENGTH } from "../wire/walk";
import type { SemanticsCatalogEntry } from "./entries";
import { type ProjectionFault, projectionFaults } from "./projection";
import type { Sample } from "./sample";

/** The input of a `tools` record. */
interface Example {
  catalog: SemanticsCatalogEntry[];
}

export type ToolRule<Id extends string = string> = Rule<Sample, Example> & {
  readonly id: Id;
  /** The kinds of sample that the rule is run on. */
  readonly reads: readonly Sample["kind"][];
};

export function toolRule<const Id extends string>(rule: Omit<ToolRule<Id>, "gate">): ToolRule<Id> {
  return { gate: "tools", ...rule };
}

/** Rules return arrays, and share this one: a generator for each rule and sample would double the time of a check. */
export const NONE: readonly Report[] = [];

export function faultReports(faults: readonly Fault[] | undefined): readonly Report[] {
  return faults?.map(({ path, problem }) => ({ path, message: `\`${fieldName(path)}\` ${problem}.` })) ?? NONE;
}

/** An absence's fields are named from the absence, whatever ledgers lie above it. */
export function underLedgers({ message, path, span }: Issue, depth: number): Report {
  const data = { field: fieldName(path) };
  const above = Array<string>(Math.min(depth, MAX_PATH_LENGTH)).fill("result");
  return depth > MAX_PATH_LENGTH ? { message, path: above, data } : { message, path: [...above, ...path], span, data };
}

export function projectionReports(sample: Sample, kind: ProjectionFault["kind"], advice: string): readonly Report[] {
  return projectionFaults(sample.value)
    .filter((fault) => fault.kind === kind)
    .map(({ field, path, problem }) => ({
      message: `\`${field}\` ${problem}. ${advice}`,
      path,
      data: { field: `projections[${sample.index}].${field}` },
    }));
}

export function lacksCoverage(sample: Sample, resultClass: SemanticsCatalogEntry["resultClass"]): boolean {
  const { entry, value } = sample;
  if (entry.resultClass !== resultClass || sample.faults || isAbsence(value) || isLedger(value)) return false;
  if (isSemanticEnvelope(value) && (fieldOf(value, "coverage") ?? fieldOf(value, "period")) !== undefined) return false;
  return !(isDeclared(value) && entry.search);
}
