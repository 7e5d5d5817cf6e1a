import type { Finding } from "@claimgate/verdict";
import { z } from "zod";
import { showPath, valueAt } from "../json";
import type { VerdictLine } from "../records/lines";

const expectedFinding = z
  .looseObject({ code: z.string().optional(), rule: z.string().optional() })
  .refine(({ code, rule }) => (code ?? rule) !== undefined, "A finding needs its `code` or `rule`");

const expectationSchema = z.looseObject({
  ok: z.boolean().optional(),
  /** Any one of these must be among the errors. */
  rules: z.array(z.string()).min(1).optional(),
  /** The complete list, in any order. With `loose`, only the set of codes is compared. */
  findings: z.array(expectedFinding).optional(),
  loose: z.boolean().optional(),
});

/** Any other key is a field of an intent's `value`. */
export type Expectation = z.infer<typeof expectationSchema>;
type ExpectedFinding = z.infer<typeof expectedFinding>;

const repliesSchema = z.strictObject({
  replies: z.array(z.looseObject({ messageIndex: z.int().min(0) })).min(1),
});

/** What is expected of a whole record, or of one reply in it. */
export interface Label {
  expected: Expectation;
  lines: readonly VerdictLine[];
  messageIndex?: number;
}

/** Gives the labels of a record with these verdicts, or why `expect` gives none. */
export function readLabels(expect: unknown, gate: string, lines: readonly VerdictLine[]): Label[] | string {
  if (valueAt(expect, ["replies"]) === undefined) {
    const expected = readExpectation(expect, gate);
    return typeof expected === "string" ? expected : [{ expected, lines }];
  }
  const { data, error } = repliesSchema.safeParse(expect);
  if (!data) return issueOf(error);
  const judged = lines.flatMap(({ messageIndex }) => messageIndex ?? []);
  if (judged.length === 0) return '"replies" labels a conversation, such as {messages}. This record has one verdict.';
  const labels: Label[] = [];
  for (const { messageIndex, ...rest } of data.replies) {
    if (!judged.includes(messageIndex)) return `Message ${messageIndex} is no reply. These are: ${judged.join(", ")}.`;
    if (labels.some((label) => label.messageIndex === messageIndex)) return `Message ${messageIndex} has two labels.`;
    const expected = readExpectation(rest, gate);
    if (typeof expected === "string") return `Message ${messageIndex}: ${expected}`;
    labels.push({ expected, messageIndex, lines: lines.filter((line) => line.messageIndex === messageIndex) });
  }
  return labels;
}

function issueOf({ issues: [issue] }: z.ZodError): string {
  return `${showPath(["expect", ...(issue?.path.map(String) ?? [])])}: ${issue?.message}.`;
}

function readExpectation(expect: unknown, gate: string): Expectation | string {
  if (expect === undefined) return 'A case needs an "expect", such as {"ok": true} or {"ok": false, "rules": […]}.';
  const { data, error } = expectationSchema.safeParse(expect);
  if (!data) return issueOf(error);
  const { ok, rules, findings, loose: _, ...fields } = data;
  const [field] = Object.keys(fields);
  if (field !== undefined && gate !== "intent")
    return `Unknown key "${field}" in "expect". Use ok, rules, findings or replies.`;
  if ((ok ?? rules ?? findings ?? field) === undefined) return '"expect" is empty, so the case cannot fail.';
  return rules && ok === undefined ? { ...data, ok: false } : data;
}

export function codeOf({ code, rule }: ExpectedFinding): string {
  return code ?? rule ?? "";
}

export function errorsOf(lines: readonly VerdictLine[]): Finding[] {
  return lines.flatMap(({ findings }) => findings).filter(({ severity }) => severity === "error");
}

/** How a case's verdicts differ from its label. A conversation counts as blocked if any of its replies is. */
export function faultOf(
  { ok, rules, findings, loose, ...fields }: Expectation,
  lines: readonly VerdictLine[],
): string | undefined {
  const errors = errorsOf(lines);
  const [first] = errors;
  if (ok === true && first) return `false alarm: ${first.rule}: ${first.message}`;
  if (ok === false && !first) return rules ? `missed: expected ${rules.join(" or ")}` : "missed";
  if (ok === false && rules && !errors.some(({ rule }) => rules.includes(rule))) {
    return `blocked by ${first?.rule}, but expected ${rules.join(" or ")}`;
  }
  const found = lines.flatMap((line) => line.findings);
  return (findings && (loose ? codesFault : findingsFault)(findings, found)) ?? fieldsFault(fields, lines[0]?.value);
}

function codesFault(expected: readonly ExpectedFinding[], found: readonly Finding[]): string | undefined {
  const listed = (codes: string[]) => [...new Set(codes)].sort().join(", ") || "no finding";
  const [wanted, got] = [listed(expected.map(codeOf)), listed(found.map(({ rule }) => rule))];
  return wanted === got ? undefined : `expected ${wanted}, but got ${got}`;
}

function findingsFault(expected: readonly ExpectedFinding[], found: readonly Finding[]): string | undefined {
  const left = [...found];
  // The most exact go first, so that a vaguer one does not take their match.
  for (const wanted of expected.toSorted((a, b) => Object.keys(b).length - Object.keys(a).length)) {
    const at = left.findIndex((finding) => matches(finding, wanted));
    if (at < 0) return `expected the finding ${JSON.stringify(wanted)}`;
    left.splice(at, 1);
  }
  return left[0] && `did not expect ${left[0].rule}: ${left[0].message}`;
}

function matches({ rule, severity, data }: Finding, wanted: ExpectedFinding): boolean {
  const flat = { ...data, rule, code: rule, severity };
  return Object.entries(wanted).every(([key, value]) => valueAt(flat, [key]) === value);
}

/** Subjects keep the prompt's letter case, which labels need not. */
function fieldsFault(expected: Record<string, unknown>, value: unknown): string | undefined {
  const shown = (field: unknown) => JSON.stringify(field ?? null);
  const faults = Object.entries(expected)
    .filter(([key, wanted]) => shown(wanted).toLowerCase() !== shown(valueAt(value, [key])).toLowerCase())
    .map(([key, wanted]) => `${key}: expected ${shown(wanted)}, but got ${shown(valueAt(value, [key]))}`);
  return faults.length > 0 ? faults.join("; ") : undefined;
}
