import {
  createReplyGate,
  type Entry,
  REPLY_PHRASE_LISTS,
  REPLY_RULES,
  type ReplyGate,
  readMessages,
} from "@claimgate/reply";
import type { Finding } from "@claimgate/verdict";
import { isObject, startsWith } from "../../json";
import { eachJudged } from "../conversation";
import { type Evidence, figureUnder, type GateModule, type Subject } from "../gate";
import { UnreadableRecord } from "../lines";

export const rules: GateModule["rules"] = REPLY_RULES;
export const phraseLists = REPLY_PHRASE_LISTS;

export const open: GateModule<"reply">["open"] = (options) => {
  const gate = createReplyGate(options);
  return {
    judge({ input: { messages }, conversation, withCalls }) {
      if (!conversation) return [readable(gate.checkReply(messages))];
      const { preamble } = conversation;
      const linesOf = (check: ReplyGate["checkConversation"]) =>
        eachJudged(conversation, (branch) => check(branch).map(readable)).map(({ messageIndex, ok, findings }) => {
          const placed = preamble === 0 ? findings : findings.map((finding) => shifted(finding, preamble));
          return { ok, findings: placed, messageIndex: messageIndex - preamble };
        });
      const replies = linesOf(gate.checkConversation);
      if (!withCalls) return replies;
      const calls = linesOf(gate.checkCalls).map((line) => ({ ...line, gate: "call" as const }));
      return [...replies, ...calls].sort((a, b) => a.messageIndex - b.messageIndex);
    },
    pathOf: ({ path: [index, ...rest] = [] }, subject) =>
      typeof index === "number" ? ["messages", index + preambleOf(subject), ...rest] : ["messages"],
    prose(subject) {
      const { input, conversation } = subject;
      const traces = conversation
        ? eachJudged(conversation, gate.traceConversation)
        : gate.traceConversation(input.messages);
      const traced = new Map(traces.map((trace) => [trace.messageIndex, trace]));
      return judgedReplies(subject).flatMap(({ messageIndex, parts }) =>
        parts.map(({ path }) => ({
          path: ["messages", ...path],
          messageIndex: conversation && messageIndex - conversation.preamble,
          figures: (traced.get(messageIndex)?.figures ?? [])
            .filter((figure) => startsWith(figure.path, path))
            .map(figureUnder("messages")),
          trace: {
            claims: (traced.get(messageIndex)?.claims ?? []).filter((claim) => startsWith(claim.path, path)),
            root: ["messages"],
          },
        })),
      );
    },
    evidence(subject) {
      // A call rests on what came after the last reply too.
      const end = subject.withCalls
        ? subject.input.messages.length
        : (judgedReplies(subject).at(-1)?.messageIndex ?? 0);
      return evidenceBefore(end, subject.input.messages, preambleOf(subject));
    },
  };
};

export function evidenceBefore(end: number, messages: readonly unknown[], preamble = 0): Evidence[] {
  const tools = new Map<string, string>();
  return readMessages(messages).entries.flatMap((entry) => {
    if (entry.kind === "call") tools.set(entry.id, entry.name);
    return entry.messageIndex < end ? evidenceIn(entry, tools, preamble) : [];
  });
}

function preambleOf({ conversation }: Subject<"reply">): number {
  return conversation?.preamble ?? 0;
}

export function readable<Judged extends { findings: Finding[] }>(verdict: Judged): Judged {
  const fault = verdict.findings.find(({ rule }) => rule === "input_invalid");
  if (fault) throw new UnreadableRecord(fault.message);
  return verdict;
}

/** Makes a finding's indexes those of the log, which does not count a separate system prompt among its messages. */
function shifted(finding: Finding, preamble: number): Finding {
  const [index, ...rest] = finding.path ?? [];
  const moved = typeof index === "number" ? { ...finding, path: [index - preamble, ...rest] } : finding;
  const call = finding.data?.call;
  if (!isObject(call) || typeof call.messageIndex !== "number") return moved;
  return { ...moved, data: { ...finding.data, call: { ...call, messageIndex: call.messageIndex - preamble } } };
}

function judgedReplies({ input, conversation }: Subject<"reply">): Entry[] {
  const replies = readMessages(input.messages).entries.filter(({ kind }) => kind === "reply");
  const from = conversation?.judgedFrom ?? replies.at(-1)?.messageIndex ?? 0;
  return replies.filter(({ messageIndex }) => messageIndex >= from);
}

function evidenceIn(entry: Entry, tools: ReadonlyMap<string, string>, preamble: number): Evidence[] {
  if (entry.kind === "reply") return [];
  const tool = ("id" in entry && (entry.name || tools.get(entry.id))) || "a tool";
  const label = { system: "System", user: "User", call: `Call to ${tool}`, result: `Result of ${tool}` }[entry.kind];
  const messageIndex = entry.messageIndex - preamble;
  return entry.parts.map(({ path, value }) => ({ label, messageIndex, path: ["messages", ...path], value }));
}
