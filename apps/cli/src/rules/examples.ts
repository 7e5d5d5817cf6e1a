import type { Finding, Path, RuleInfo } from "@claimgate/verdict";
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
  const inputs = [...invalid.map(({ input }) => input), ...valid];
  const results = await Promise.all(inputs.map((input) => judge({ gate: rule.gate, input }, rule.id)));
  const fields = results.flatMap((judged) => ("error" in judged ? [] : flaggedPaths(judged, rule.id)));
  return results.map((judged, index) => ({
    isValid: index >= invalid.length,
    text: JSON.stringify(valueAt(inputs[index], ["catalog"]) ?? inputs[index]),
    evidence: [],
    ...("error" in judged ? { messages: [judged.error] } : shown(judged, rule.id, fields)),
  }));
}

function findingsOf({ lines }: Judged, id: string): Finding[] {
  return lines.flatMap((line) => line.findings).filter(({ rule }) => rule === id);
}

function flaggedPaths(judged: Judged, id: string): Path[] {
  return findingsOf(judged, id).map((finding) => judged.gate.pathOf(finding, judged.subject));
}

/** `fields` are those that the rule flags in any example. They are what a valid one must show as well. */
function shown(judged: Judged, id: string, fields: readonly Path[]): Partial<Example> & Pick<Example, "messages"> {
  const { gate, subject } = judged;
  const messages = findingsOf(judged, id).map(({ message }) => message);
  if (!gate.prose) return { messages };
  const [main = subject.gate === "contracts" ? ["payload", "answer"] : []] = gate
    .prose(subject)
    .map(({ path }) => path);
  const text = valueAt(subject.input, main);
  if (typeof text !== "string") return { messages };
  const others = fields
    .filter(([root, key]) => root === "payload" && key !== undefined && key !== main[1])
    .map(([, key = ""]) => ({ label: String(key), value: valueAt(subject.input, ["payload", key]) ?? null }));
  const pieces = [...others, ...(gate.evidence?.(subject) ?? []).slice(-MAX_EVIDENCE_PIECES)];
  const labels = new Map(
    pieces.map(({ label, value }) => [typeof value === "string" ? value : JSON.stringify(value), label]),
  );
  return { text, messages, evidence: [...labels].map(([value, label]) => `${label}: ${clipped(value)}`) };
}

function clipped(text: string): string {
  return text.length > MAX_EVIDENCE_LENGTH ? `${text.slice(0, MAX_EVIDENCE_LENGTH)}…` : text;
}
