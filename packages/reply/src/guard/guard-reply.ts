import { ConfigError } from "@claimgate/verdict";
import { readAnyMessage } from "../messages/any-message";
import type { ProposedCall } from "../session/session";
import { Guard } from "./guard";
import type { GuardOptions } from "./options";
import type { GuardReport } from "./settlement";
import { ToolWatch } from "./tool-watch";

/** Writes the text of the next reply. `feedback` is given on the second call only: send it after the messages. */
export type Generate<Message> = (messages: Message[], feedback?: string) => string | PromiseLike<string>;

/**
 * Runs a tool if the arguments of its call pass. If they fail it gives an error text, to be sent as the tool's result.
 * If a call of a later step fails too, it throws, and the reply ends in the fallback.
 */
export type GuardTool = <Result>(call: ProposedCall, run: () => Result) => Promise<Awaited<Result> | string>;

/** A `Generate` that runs each tool through `guardTool`, and adds the results to `messages`. */
export type GenerateWithTools<Message> = (
  messages: Message[],
  feedback: string | undefined,
  guardTool: GuardTool,
) => string | PromiseLike<string>;

export type GuardedReply<Message> = (
  messages: Message[],
  options?: { signal?: { throwIfAborted(): void } },
) => Promise<string>;

export interface Guarded<Message> extends GuardedReply<Message> {
  /** Gives the text with what the guard did. In shadow mode the outcome is always `passed`. */
  detailed(...call: Parameters<GuardedReply<Message>>): Promise<GuardReport & { text: string }>;
}

/**
 * Wraps any model, so that its reply is checked, and written once more if it fails.
 * Errors from `generate`, the hook and the signal pass through.
 *
 * @example
 * const reply = guardReply((messages, feedback) => ask(messages, feedback), { fallback: "I could not check that." });
 * const text = await reply(messages);
 */
export function guardReply<Message>(
  generate: GenerateWithTools<Message>,
  options: GuardOptions & { checkCalls: true },
): Guarded<Message>;
export function guardReply<Message>(generate: Generate<Message>, options?: GuardOptions): Guarded<Message>;
export function guardReply<Message>(
  generate: GenerateWithTools<Message>,
  options: GuardOptions = {},
): Guarded<Message> {
  const guard = new Guard(options, readAnyMessage);
  if (typeof generate !== "function")
    throw new ConfigError("`generate` must be a function that returns the reply's text.");

  const detailed: Guarded<Message>["detailed"] = async (messages, { signal } = {}) => {
    const thread = guard.thread(messages);
    // No draft could pass, so the model is not called.
    const [unreadable] = guard.isShadow ? [] : thread.session.add([]).findings;
    if (unreadable) throw new TypeError(unreadable.message);
    signal?.throwIfAborted();

    const tools = new ToolWatch(guard, thread, messages);
    const write = async (feedback?: string) => {
      const text = await (guard.checksCalls
        ? generate(messages, feedback, tools.guardTool)
        : (generate as Generate<Message>)(messages, feedback));
      tools.throwIfStopped();
      return text;
    };
    if (guard.isShadow) {
      const text = await write();
      guard.observe(guard.thread(messages), { text, calls: [] });
      return { text, outcome: "passed", attempts: 1, rules: [] };
    }

    const draft = async (feedback?: string) => {
      const text = await write(feedback);
      // `generate` may have run tools and added their results, or replaced messages.
      thread.follow(messages);
      return { text, calls: [] };
    };
    const settle = async () =>
      guard.settle({ thread, first: await draft(), again: ({ feedback }) => draft(feedback), runsTools: true, signal });
    const { text, report, rejection } = await tools.around(settle);
    if (rejection) throw rejection;
    return { text, ...report };
  };
  const reply: GuardedReply<Message> = async (messages, call) => (await detailed(messages, call)).text;
  return Object.assign(reply, { detailed });
}
