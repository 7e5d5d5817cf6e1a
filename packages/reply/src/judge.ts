import { failClosed, refuse, type Verdict, verdictOf } from "@claimgate/verdict";
import type { Entry, ReplyEntry } from "./messages/entries";
import { readMessages } from "./messages/read-messages";
import { lastTurn } from "./messages/turn";
import type { Settings } from "./options";
import type { CallJudge } from "./session/call-judge";
import { Replay, type ReplyClaim, type ReplyFigure, type Tracer } from "./session/replay";
import { Skim } from "./session/skim";

/** The verdict on one assistant message. */
export interface MessageVerdict extends Verdict {
  messageIndex: number;
}

export interface MessageTrace extends MessageVerdict {
  figures: ReplyFigure[];
  /** Every claim, with its link and its support, the unchecked ones too. */
  claims: ReplyClaim[];
}

function withEntries<Result>(messages: readonly unknown[], work: (entries: Entry[]) => Result): Result | Verdict {
  const { ok, findings, entries } = readMessages(messages);
  return ok ? failClosed("reply", () => work(entries)) : { ok, findings };
}

export function judgeLastReply(messages: readonly unknown[], settings: Settings): Verdict {
  return withEntries(messages, (entries) => judgeTurn(lastTurn(messages, entries), entries, settings));
}

function judgeTurn(turn: ReadonlySet<number>, entries: readonly Entry[], settings: Settings): Verdict {
  if (turn.size === 0)
    return refuse("input_invalid", "The messages hold no assistant message. Add the reply to check at the end.");
  const skim = new Skim(settings);
  let added = 0;
  const findings = entries.flatMap((entry, at) => {
    if (entry.kind !== "reply" || !turn.has(entry.messageIndex) || isBlank(entry)) return [];
    while (added < at) skim.add(entries[added++] as Entry);
    const isCalling = entries[at + 1]?.kind === "call";
    return skim.judge((replay) => replay.judge(entry.parts, { draft: true, isCalling })).findings;
  });
  return verdictOf(findings);
}

const isBlank = (entry: ReplyEntry) => entry.parts.every((part) => part.value.trim() === "");

export function judgeEachReply(messages: readonly unknown[], settings: Settings): MessageVerdict[] {
  return traceEachReply(messages, settings).map(({ messageIndex, ok, findings }) => ({ messageIndex, ok, findings }));
}

export function traceEachReply(messages: readonly unknown[], settings: Settings, tracer?: Tracer): MessageTrace[] {
  const judged = withEntries(messages, (entries) => judgeMessages(entries, settings, tracer));
  return Array.isArray(judged) ? judged : [{ ...atFault(judged), figures: [], claims: [] }];
}

/** Messages that cannot be read give one failing verdict, at the message that is at fault. */
function atFault(refusal: Verdict): MessageVerdict {
  return { messageIndex: Number(refusal.findings[0]?.path?.[0] ?? 0), ...refusal };
}

export function judgeEachCall(messages: readonly unknown[], settings: Settings, judge: CallJudge): MessageVerdict[] {
  const judged = withEntries(messages, (entries) => judgeCalls(entries, settings, judge, 0));
  return Array.isArray(judged) ? judged : [atFault(judged)];
}

export function judgeLastCalls(messages: readonly unknown[], settings: Settings, judge: CallJudge): Verdict {
  return withEntries(messages, (entries) => {
    const last = entries.findLastIndex((entry) => entry.kind === "reply" || entry.kind === "call");
    if (last < 0)
      return refuse("input_invalid", "The messages hold no assistant message. Add the calls to check at the end.");
    // The Responses API gives the calls of one assistant turn as items of their own.
    const before = entries.slice(0, last + 1).findLastIndex((entry) => entry.kind !== "call");
    const { messageIndex } = entries[Math.min(before + 1, last)] as Entry;
    return verdictOf(judgeCalls(entries, settings, judge, messageIndex).flatMap(({ findings }) => findings));
  });
}

/** The verdicts on the calls of each message from the index `first` on. */
function judgeCalls(entries: readonly Entry[], settings: Settings, judge: CallJudge, first: number): MessageVerdict[] {
  const skim = new Skim(settings);
  const verdicts: MessageVerdict[] = [];
  for (const entry of entries) {
    const { messageIndex } = entry;
    if (entry.kind === "call" && messageIndex >= first) {
      const earlier = verdicts.at(-1)?.messageIndex === messageIndex ? verdicts.pop() : undefined;
      const { findings } = skim.judge((replay) => judge(entry, replay));
      verdicts.push({ messageIndex, ...verdictOf([...(earlier?.findings ?? []), ...findings]) });
    }
    skim.add(entry);
  }
  return verdicts;
}

function judgeMessages(entries: readonly Entry[], settings: Settings, tracer?: Tracer): MessageTrace[] {
  const replay = new Replay(settings);
  const verdicts: MessageTrace[] = [];
  for (const [index, entry] of entries.entries()) {
    const { messageIndex } = entry;
    if (entry.kind !== "reply" || isBlank(entry)) {
      replay.add(entry);
      continue;
    }
    const { findings, figures, claims } = replay.judge(entry.parts, {
      tracer,
      isCalling: entries[index + 1]?.kind === "call",
    });
    const earlier = verdicts.at(-1)?.messageIndex === messageIndex ? verdicts.pop() : undefined;
    verdicts.push({
      messageIndex,
      ...verdictOf(earlier?.findings.concat(findings) ?? findings),
      figures: earlier?.figures.concat(figures) ?? figures,
      claims: earlier?.claims.concat(claims) ?? claims,
    });
  }
  return verdicts;
}
