import { createRunner, type RuleInfo, refuse, type Verdict } from "@claimgate/verdict";
import type { GroundingInput } from "./context";
import { StringReader } from "./evidence/strings";
import { createIndex, type EvidenceIndex } from "./evidence-index";
import { type GroundingOptions, settingsOf } from "./options";
import { languageUnsupported } from "./rules/language-unsupported";
import { ungroundedFigure } from "./rules/ungrounded-figure";
import { ungroundedQuote } from "./rules/ungrounded-quote";
import type { TracedFigure } from "./trace";

const RULES = [ungroundedFigure, ungroundedQuote, languageUnsupported];

export const GROUNDING_RULES: readonly RuleInfo<GroundingInput>[] = RULES;

export interface GroundingGate {
  checkGrounding(text: string, evidence: readonly unknown[]): Verdict;
  traceFigures(text: string, evidence: readonly unknown[]): TracedFigure[];
  /** An empty index, to check many texts against evidence that grows. */
  index(): EvidenceIndex;
}

/** Checks the options once, and throws a `ConfigError` if they cannot be used. */
export function createGroundingGate(options: GroundingOptions = {}): GroundingGate {
  const reader = new StringReader(settingsOf(options));
  const run = createRunner("grounding", RULES, options);
  const index = () => createIndex(reader, run);
  const indexOf = (evidence: readonly unknown[]) => {
    const filled = index();
    for (const value of evidence) filled.add(value);
    return filled;
  };
  return {
    index,
    checkGrounding: (text, evidence) =>
      Array.isArray(evidence)
        ? indexOf(evidence).check(text)
        : refuse("input_invalid", "The evidence must be an array of JSON values or strings."),
    traceFigures: (text, evidence) => (Array.isArray(evidence) ? indexOf(evidence).trace(text) : []),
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
