import { type Attempt, ConfigError, RejectedDraft, regenerateOnce, rejectMisspelt } from "@claimgate/verdict";
import { createReplyGate } from "./gate";
import type { ReplyOptions } from "./options";
import { REPLY_RULES } from "./rules";

export interface GuardOptions extends ReplyOptions {
  /** A fixed sentence to give when both drafts fail. Without it, a `RejectedDraft` is thrown. */
  fallback?: string;
  /** The audit hook. It sees every draft with its verdict, rejected ones included. */
  onAttempt?: (attempt: Attempt<string>) => unknown;
}

/** Writes the text of the next reply. `feedback` is given on the second call only: send it after the messages. */
export type Generate<Message> = (messages: Message[], feedback?: string) => string | PromiseLike<string>;

export type GuardedReply<Message> = (
  messages: Message[],
  options?: { signal?: { throwIfAborted(): void } },
) => Promise<string>;

/**
 * Wraps any model, so that its reply is checked, and written once more if it fails.
 * Errors from `generate`, the hook and the signal pass through.
 *
 * @example
 * const reply = guardReply((messages, feedback) => ask(messages, feedback), { fallback: "I could not check that." });
 * const text = await reply(messages);
 */
export function guardReply<Message>(generate: Generate<Message>, options: GuardOptions = {}): GuardedReply<Message> {
  const gate = createReplyGate(options);
  const { fallback, onAttempt } = options;
  rejectMisspelt(Object.keys(options), ["fallback", "onAttempt"], "option");
  if (typeof generate !== "function")
    throw new ConfigError("`generate` must be a function that returns the reply's text.");
  if (fallback !== undefined && typeof fallback !== "string")
    throw new ConfigError("`fallback` must be a fixed sentence.");
  if (onAttempt !== undefined && typeof onAttempt !== "function")
    throw new ConfigError("`onAttempt` must be a function.");

  return async (messages, { signal } = {}) => {
    let session = gate.session();
    // No draft could pass, so the model is not called.
    const [unreadable] = session.add(messages).findings;
    if (unreadable) throw new TypeError(unreadable.message);
    let taken = [...messages];
    const check = (draft: string) => {
      // `generate` may have run tools and added their results, or replaced messages.
      const isContinued = taken.every((message, index) => message === messages[index]);
      if (!isContinued) session = gate.session();
      session.add(messages.slice(isContinued ? taken.length : 0));
      taken = [...messages];
      return session.check(draft);
    };
    return regenerateOnce<string>({
      generate: (feedback) => generate(messages, feedback?.text),
      check,
      giveUp(attempts) {
        if (fallback === undefined) throw new RejectedDraft(attempts, REPLY_RULES);
        return fallback;
      },
      onAttempt,
      signal,
    });
  };
}
