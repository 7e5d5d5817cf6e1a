import type { RuleInfo } from "@claimgate/verdict";
import type { GateOptions } from "../config/options";
import { valueAt } from "../json";
import { createJudge, type Judged } from "../records/judge";

/** A rule's example, put through its gate. */
export interface Example {
  isValid: boolean;
  /** The text in question, or the input as JSON if the rule is not about a text. */
  text: string;

  /** What the text rests on, a line for each piece. */
  evidence: string[];
  messages: string[];
}

const MAX_EVIDENCE_PIECES = 3;
const MAX_EVIDENCE_LENGTH = 240;

/** Runs a rule's examples, the invalid ones first, so that what is shown is what the gate really says. */
export async function examplesOf(rule: RuleInfo, { rules, contracts }: GateOptions = {}): Promise<Example[]> {
  const judge = createJudge({ rules, contracts });
  const { valid = [], invalid = [] } = rule.examples ?? {};
  const examples: Example[] = [];
  for (const [index, input] of [...invalid.map((example) => example.input), ...valid].entries()) {
    const judged = await judge({ gate: rule.gate, input }, rule.id);
    const isValid = index >= invalid.length;
    const asJson = { isValid, text: JSON.stringify(valueAt(input, ["catalog"]) ?? input), evidence: [] };
    examples.push({ ...asJson, ...("error" in judged ? { messages: [judged.error] } : shown(judged, rule)) });
  }
  return examples;
}

function shown({ gate, subject, lines }: Judged, { id }: RuleInfo): Partial<Example> & Pick<Example, "messages"> {
  const findings = lines.flatMap((line) => line.findings).filter(({ rule }) => rule === id);
  const messages = findings.map(({ message }) => message);
  const paths = [
    ...findings.map((finding) => gate.pathOf(finding, subject)),
    ...(gate.prose?.(subject) ?? []).map(({ path }) => path),
  ];
  const text = paths.map((path) => valueAt(subject.input, path)).find((value) => typeof value === "string");
  if (!gate.prose || text === undefined) return { messages };
  const evidence = (gate.evidence?.(subject) ?? [])
    .slice(-MAX_EVIDENCE_PIECES)
    .map(({ label, value }) => `${label}: ${clipped(typeof value === "string" ? value : JSON.stringify(value))}`);
  return { text, evidence, messages };
}

function clipped(text: string): string {
  return text.length > MAX_EVIDENCE_LENGTH ? `${text.slice(0, MAX_EVIDENCE_LENGTH)}…` : text;
}
