import type { Verdict } from "@claimgate/verdict";
import type { ReplySession } from "../session/session";
import type { GuardAttempt } from "./options";
import type { Draft } from "./settlement";

type Session = Omit<ReplySession, "trace">;

/** The messages that drafts are held against. They are read when a check first needs them, and then only once. */
export class Thread {
  readonly #open: () => Session;
  #messages: readonly unknown[];
  #session: Session | undefined;
  #read = 0;

  constructor(open: () => Session, messages: readonly unknown[]) {
    this.#open = open;
    this.#messages = copyOf(messages);
  }

  get messages(): readonly unknown[] {
    return this.#messages;
  }

  get session(): Session {
    this.#session ??= this.#open();
    this.#session.add(this.#read > 0 ? this.#messages.slice(this.#read) : this.#messages);
    this.#read = Array.isArray(this.#messages) ? this.#messages.length : 0;
    return this.#session;
  }

  /** Takes the messages as they now stand: with more at their end, or with some replaced. */
  follow(messages: readonly unknown[]): void {
    if (!this.#messages.every((message, index) => message === messages[index])) {
      this.#session = undefined;
      this.#read = 0;
    }
    this.#messages = copyOf(messages);
  }
}

/** What is not an array is kept, for the session to refuse. */
function copyOf(messages: readonly unknown[]): readonly unknown[] {
  return Array.isArray(messages) ? [...messages] : messages;
}

export function attemptOn(
  { messages }: Thread,
  attempt: 1 | 2,
  { text, calls }: Draft,
  verdict: Verdict,
): GuardAttempt {
  const get = () => {
    const tool_calls = calls.map(({ id, name, args }) => ({
      id: id ?? name,
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
    }));
    return [...messages, { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls }) }];
  };
  // Not enumerable, so that a hook which logs the attempt does not log the whole conversation.
  return Object.defineProperty({ attempt, draft: text, verdict }, "messages", { get }) as GuardAttempt;
}
