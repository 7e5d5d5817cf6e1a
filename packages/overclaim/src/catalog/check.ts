import { failClosed, type RuleInfo, refuse, type Severity, type Verdict, verdictOf } from "@claimgate/verdict";
import { assertEntries, CatalogError, hasLoneResult, listOf, readCatalog, type SemanticsCatalogEntry } from "./entries";
import { findingsOf } from "./findings";
import { type CheckSemanticsOptions, type Setup, setUp, type ToolsOptions } from "./options";
import { RULES } from "./rules";

export const TOOL_RULES: readonly RuleInfo[] = RULES;

export type SemanticsFindingCode = (typeof RULES)[number]["id"];

export interface SemanticsFinding {
  tool: string;
  code: SemanticsFindingCode;
  severity: Severity;
  field: string;
  resultIndex?: number;
  message: string;
}

export interface SemanticsReport {
  /** True when no finding is an error. */
  ok: boolean;
  findings: SemanticsFinding[];
  checkedTools: number;
  /** Counts `results` only. */
  checkedResults: number;
}

/**
 * Checks samples of what tools return, and runs no tool. Throws a `CatalogError` for bad entries and a `ConfigError`
 * for bad options, but never for a sample.
 */
export function checkSemantics(
  entries: readonly SemanticsCatalogEntry[],
  options?: CheckSemanticsOptions,
): SemanticsReport {
  const setup = setUp(options);
  assertEntries(entries, []);
  const findings = entries
    .flatMap((entry) => findingsOf(entry, [], false, setup))
    .map(({ rule, severity, message, data: { tool, field, resultIndex } }) => {
      const finding: SemanticsFinding = { tool, code: rule as SemanticsFindingCode, severity, field, message };
      if (resultIndex !== undefined) finding.resultIndex = resultIndex;
      return finding;
    });
  return {
    ok: findings.every(({ severity }) => severity !== "error"),
    findings,
    checkedTools: entries.length,
    checkedResults: entries.reduce((count, { results }) => count + results.length, 0),
  };
}

export interface ToolsGate {
  check(catalog: unknown): Verdict;
}

/** Checks the options once, for many catalogs. */
export function createToolsGate(options?: ToolsOptions): ToolsGate {
  const setup = setUp(options);
  return { check: (catalog) => failClosed("tools", () => verdictOn(catalog, setup)) };
}

/**
 * Checks a parsed catalog file, and gives a verdict as every gate does. Each finding's `rule` is its code, its `path`
 * starts at the catalog, and its `data` holds `tool`, `field` and `resultIndex`. A bad catalog gets `input_invalid`.
 */
export function checkTools(catalog: unknown, options?: ToolsOptions): Verdict {
  return createToolsGate(options).check(catalog);
}

function verdictOn(catalog: unknown, setup: Setup): Verdict {
  try {
    const { list, path } = listOf(catalog);
    const entries = readCatalog(catalog);
    return verdictOf(entries.flatMap((entry, at) => findingsOf(entry, [...path, at], hasLoneResult(list[at]), setup)));
  } catch (error) {
    if (error instanceof CatalogError) return refuse("input_invalid", error.message, error.path);
    throw error;
  }
}
