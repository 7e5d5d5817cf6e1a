import { failClosed, refuse, type Verdict, verdictOf } from "@claimgate/verdict";
import type { Entry, ReplyEntry } from "./messages/entries";
import { readMessages } from "./messages/read-messages";
import { lastTurn } from "./messages/turn";
import { type ReplyOptions, type Settings, settingsOf } from "./options";
import { Replay, type ReplyClaim, type ReplyFigure } from "./session/replay";
import { openSession, type ReplySession } from "./session/session";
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

export interface ReplyGate {
  checkReply(messages: readonly unknown[]): Verdict;
  checkConversation(messages: readonly unknown[]): MessageVerdict[];
  traceConversation(messages: readonly unknown[]): MessageTrace[];
  /** Checks the arguments of the tool calls in the last assistant message, before they run. */
  checkCall(messages: readonly unknown[]): Verdict;
  /** One verdict for each assistant message that has tool calls. */
  checkCalls(messages: readonly unknown[]): MessageVerdict[];
  /** Indexes the messages once, to check any number of drafts of the next reply. Spans index the draft. */
  drafts(messages: readonly unknown[]): (draft: string) => Verdict;
  /** An empty conversation, to be given its messages as they come. */
  session(): ReplySession;
}

/** Checks the options once, and throws a `ConfigError` if they cannot be used. */
export function createReplyGate(options: ReplyOptions = {}): ReplyGate {
  const settings = settingsOf(options);
  return {
    checkReply: (messages) =>
      withEntries(messages, (entries) => judgeLast(lastTurn(messages, entries), entries, settings)),
    checkConversation: (messages) =>
      judgeEach(messages, settings, false).map(({ messageIndex, ok, findings }) => ({ messageIndex, ok, findings })),
    traceConversation: (messages) => judgeEach(messages, settings, true),
    checkCall: (messages) => withEntries(messages, (entries) => judgeLastCalls(entries, settings)),
    checkCalls(messages) {
      const judged = withEntries(messages, (entries) => judgeCalls(entries, settings, 0));
      return Array.isArray(judged) ? judged : [atFault(judged)];
    },
    drafts(messages) {
      const session = openSession(settings);
      session.add(messages);
      return session.check;
    },
    session: () => openSession(settings),
  };
}

function withEntries<Result>(messages: readonly unknown[], work: (entries: Entry[]) => Result): Result | Verdict {
  const { ok, findings, entries } = readMessages(messages);
  return ok ? failClosed("reply", () => work(entries)) : { ok, findings };
}

function judgeLast(turn: ReadonlySet<number>, entries: readonly Entry[], settings: Settings): Verdict {
  if (turn.size === 0)
    return refuse("input_invalid", "The messages hold no assistant message. Add the reply to check at the end.");
  const replies = entries.filter(({ kind, messageIndex }) => kind === "reply" && turn.has(messageIndex));
  const [reply] = replies;
  if (reply?.kind !== "reply" || replies.length > 1 || isBlank(reply))
    return verdictOf(
      judgeMessages(entries, settings, (index) => turn.has(index), false).flatMap(({ findings }) => findings),
    );
  const at = entries.indexOf(reply);
  const skim = new Skim(settings);
  for (const entry of entries.slice(0, at)) skim.add(entry);
  const isCalling = entries[at + 1]?.kind === "call";
  return verdictOf(skim.judge((replay) => replay.judge(reply.parts, { draft: true, isCalling })).findings);
}

const isBlank = ({ parts }: ReplyEntry) => parts.every(({ value }) => value.trim() === "");

function judgeEach(messages: readonly unknown[], settings: Settings, trace: boolean): MessageTrace[] {
  const judged = withEntries(messages, (entries) => judgeMessages(entries, settings, () => true, trace));
  return Array.isArray(judged) ? judged : [{ ...atFault(judged), figures: [], claims: [] }];
}

/** Messages that cannot be read give one failing verdict, at the message that is at fault. */
function atFault(refusal: Verdict): MessageVerdict {
  return { messageIndex: Number(refusal.findings[0]?.path?.[0] ?? 0), ...refusal };
}

function judgeLastCalls(entries: readonly Entry[], settings: Settings): Verdict {
  const last = entries.findLastIndex(({ kind }) => kind === "reply" || kind === "call");
  if (last < 0)
    return refuse("input_invalid", "The messages hold no assistant message. Add the calls to check at the end.");
  // The Responses API gives the calls of one assistant turn as items of their own.
  const before = entries.slice(0, last + 1).findLastIndex(({ kind }) => kind !== "call");
  const { messageIndex } = entries[Math.min(before + 1, last)] as Entry;
  return verdictOf(judgeCalls(entries, settings, messageIndex).flatMap(({ findings }) => findings));
}

/** The verdicts on the calls of each message from the index `first` on. */
function judgeCalls(entries: readonly Entry[], settings: Settings, first: number): MessageVerdict[] {
  const replay = new Replay(settings);
  const verdicts: MessageVerdict[] = [];
  for (const entry of entries) {
    const { messageIndex } = entry;
    if (entry.kind === "call" && messageIndex >= first) {
      const earlier = verdicts.at(-1)?.messageIndex === messageIndex ? verdicts.pop() : undefined;
      verdicts.push({
        messageIndex,
        ...verdictOf([...(earlier?.findings ?? []), ...replay.judgeCall(entry).findings]),
      });
    }
    replay.add(entry);
  }
  return verdicts;
}

function judgeMessages(
  entries: readonly Entry[],
  settings: Settings,
  wanted: (index: number) => boolean,
  trace: boolean,
): MessageTrace[] {
  const replay = new Replay(settings);
  const verdicts: MessageTrace[] = [];
  for (const [index, entry] of entries.entries()) {
    const { messageIndex } = entry;
    if (entry.kind !== "reply" || !wanted(messageIndex) || isBlank(entry)) {
      replay.add(entry);
      continue;
    }
    const { findings, figures, claims } = replay.judge(entry.parts, {
      trace,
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

let defaultGate: ReplyGate | undefined;

function gateFor(options: ReplyOptions | undefined): ReplyGate {
  if (options !== undefined) return createReplyGate(options);
  defaultGate ??= createReplyGate();
  return defaultGate;
}

/** Checks the last assistant message against the system and user messages and the tool results before it. */
export function checkReply(messages: readonly unknown[], options?: ReplyOptions): Verdict {
  return gateFor(options).checkReply(messages);
}

/** Checks that each id, address, account, link and amount in the last assistant message's tool calls has a source. */
export function checkCall(messages: readonly unknown[], options?: ReplyOptions): Verdict {
  return gateFor(options).checkCall(messages);
}

/** Checks every assistant message that has text. The evidence is indexed once. */
export function checkConversation(messages: readonly unknown[], options?: ReplyOptions): MessageVerdict[] {
  return gateFor(options).checkConversation(messages);
}

/** As `checkConversation`, with each reply's figures and claims, and what they were held against. */
export function traceConversation(messages: readonly unknown[], options?: ReplyOptions): MessageTrace[] {
  return gateFor(options).traceConversation(messages);
}

/**
 * Starts a conversation that takes its messages as they come, and checks drafts of the next reply.
 *
 * @example
 * const session = createSession();
 * session.add([{ role: "user", content: "Any refunds?" }]);
 * session.check("You have none.").ok;
 */
export function createSession(options?: ReplyOptions): ReplySession {
  return gateFor(options).session();
}
