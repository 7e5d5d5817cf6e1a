import type { Verdict } from "@claimgate/verdict";
import { traceOf } from "./claims/trace";
import {
  judgeEachCall,
  judgeEachReply,
  judgeLastCalls,
  judgeLastReply,
  type MessageTrace,
  type MessageVerdict,
  traceEachReply,
} from "./judge";
import { readAnyMessage } from "./messages/any-message";
import { type ReplyOptions, settingsOf } from "./options";
import { createCallJudge } from "./session/call-judge";
import { openSession, type ReplySession } from "./session/session";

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
export function createReplyGate(options?: ReplyOptions): ReplyGate {
  const settings = settingsOf(options);
  const judgeCall = createCallJudge(options, settings.toolbox);
  return {
    checkReply: (messages) => judgeLastReply(messages, settings),
    checkConversation: (messages) => judgeEachReply(messages, settings),
    traceConversation: (messages) => traceEachReply(messages, settings, traceOf),
    checkCall: (messages) => judgeLastCalls(messages, settings, judgeCall),
    checkCalls: (messages) => judgeEachCall(messages, settings, judgeCall),
    drafts(messages) {
      const session = openSession(settings, judgeCall, readAnyMessage);
      session.add(messages);
      return session.check;
    },
    session: () => openSession(settings, judgeCall, readAnyMessage, traceOf),
  };
}

/** Checks the last assistant message against the system and user messages and the tool results before it. */
export function checkReply(messages: readonly unknown[], options?: ReplyOptions): Verdict {
  return judgeLastReply(messages, settingsOf(options));
}

/** Checks that each id, address, account, link and amount in the last assistant message's tool calls has a source. */
export function checkCall(messages: readonly unknown[], options?: ReplyOptions): Verdict {
  return createReplyGate(options).checkCall(messages);
}

/** Checks every assistant message that has text. The evidence is indexed once. */
export function checkConversation(messages: readonly unknown[], options?: ReplyOptions): MessageVerdict[] {
  return judgeEachReply(messages, settingsOf(options));
}

/** As `checkConversation`, with each reply's figures and claims, and what they were held against. */
export function traceConversation(messages: readonly unknown[], options?: ReplyOptions): MessageTrace[] {
  return traceEachReply(messages, settingsOf(options), traceOf);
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
  return createReplyGate(options).session();
}
