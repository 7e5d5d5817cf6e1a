import { createRunner, type RuleInfo, refuse, type Verdict } from "@claimgate/verdict";
import { itemClaimsIn } from "./claims/name/items";
import type { TracedClaim } from "./claims/support";
import type { GroundingInput } from "./context";
import { createIndex, type EvidenceIndex } from "./evidence-index";
import { type GroundingOptions, settingsOf } from "./options";
import { SOURCE_RULES } from "./rules";
import { documented } from "./rules/documented";
import type { TracedFigure } from "./trace";

export const GROUNDING_RULES: readonly RuleInfo<GroundingInput>[] = SOURCE_RULES.map(documented);

export interface GroundingGate {
  checkGrounding(text: string, evidence: readonly unknown[]): Verdict;
  traceFigures(text: string, evidence: readonly unknown[]): TracedFigure[];
  traceClaims(text: string, evidence: readonly unknown[]): TracedClaim[];
  /** An empty index, to check many texts against evidence that grows. */
  index(): EvidenceIndex;
}

/** Checks the options once, and throws a `ConfigError` if they cannot be used. */
export function createGroundingGate(options: GroundingOptions = {}): GroundingGate {
  const settings = { ...settingsOf(options), itemClaimsIn };
  const run = createRunner("grounding", SOURCE_RULES, options);
  const indexOf = (evidence: readonly unknown[]) => {
    const filled = createIndex(settings, run);
    for (const value of evidence) filled.index.add(value);
    return filled;
  };
  return {
    index: () => createIndex(settings, run).index,
    checkGrounding: (text, evidence) =>
      Array.isArray(evidence)
        ? indexOf(evidence).index.check(text)
        : refuse("input_invalid", "The evidence must be an array of JSON values or strings."),
    traceFigures: (text, evidence) => (Array.isArray(evidence) ? indexOf(evidence).index.trace(text) : []),
    traceClaims: (text, evidence) => (Array.isArray(evidence) ? indexOf(evidence).claims(text) : []),
  };
}

let defaultGate: GroundingGate | undefined;

function gateFor(options: GroundingOptions | undefined): GroundingGate {
  if (options !== undefined) return createGroundingGate(options);
  defaultGate ??= createGroundingGate();
  return defaultGate;
}

/**
 * Checks that the evidence supports every figure, date, identifier and quotation of a text.
 *
 * @example checkGrounding("It took 2.5 seconds.", [{ duration_ms: 2500 }]).ok // true
 */
export function checkGrounding(text: string, evidence: readonly unknown[], options?: GroundingOptions): Verdict {
  return gateFor(options).checkGrounding(text, evidence);
}

/** Every figure of a text, and where it came from. It is no gate: input that `checkGrounding` refuses has no figures. */
export function traceFigures(text: string, evidence: readonly unknown[], options?: GroundingOptions): TracedFigure[] {
  return gateFor(options).traceFigures(text, evidence);
}

/** Every figure and quotation of a text, with what it was linked to and why it is or is not supported. */
export function traceClaims(text: string, evidence: readonly unknown[], options?: GroundingOptions): TracedClaim[] {
  return gateFor(options).traceClaims(text, evidence);
}
