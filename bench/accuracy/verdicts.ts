import type { Finding, Span, Verdict } from "@claimgate/verdict";
import type { Conversation } from "./data";

export type CheckReply = (messages: readonly unknown[]) => Verdict;
export type CheckConversation = (messages: readonly unknown[]) => (Verdict & { messageIndex: number })[];
export type CheckGrounding = (text: string, evidence: readonly unknown[]) => Verdict;

/** Throws when the gate could not read its input, which would otherwise count as a block. */
export function errorsOf({ findings }: Verdict): Finding[] {
  const unreadable = findings.find(({ rule }) => rule === "input_invalid");
  if (unreadable) throw new Error(`The gate could not read a record: ${unreadable.message}`);
  return findings.filter(({ severity }) => severity === "error");
}

export const overlap = (a: Span | undefined, b: Span | undefined): boolean =>
  a !== undefined && b !== undefined && a.start < b.end && b.start < a.end;

/** Whether an error lies on the lines of the fault. A block for some other reason is no catch. */
export function catches(errors: readonly Finding[], text: string, fault: Span): boolean {
  const lines = { start: text.lastIndexOf("\n", fault.start) + 1, end: `${text}\n`.indexOf("\n", fault.end) };
  return errors.some(({ span }) => overlap(span, lines));
}

/** Each assistant message that has text, with its errors. */
export function* judgeReplies({ id, messages }: Conversation, checkConversation: CheckConversation) {
  const verdicts = new Map(checkConversation(messages).map((verdict) => [verdict.messageIndex, verdict]));
  for (const [at, { role, content: text }] of messages.entries()) {
    if (role !== "assistant" || !text?.trim()) continue;
    const verdict = verdicts.get(at);
    if (!verdict) throw new Error(`The gate gave no verdict for message ${at} of ${id}.`);
    yield { at, text, errors: errorsOf(verdict) };
  }
}
