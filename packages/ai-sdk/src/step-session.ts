import type { Guard, Thread } from "@claimgate/reply/internal";
import { providerToolParts } from "./draft";
import type { AnyPart, CallParams } from "./model";

/** What a step's text is checked against: the prompt, read once, and the tools and sources that the provider adds. */
export class StepSession {
  readonly #thread: Thread;
  readonly #taken = new Set<AnyPart>();

  constructor(guard: Guard, { prompt }: CallParams) {
    this.#thread = guard.thread(prompt);
  }

  /** `content` is what the step holds so far. */
  with(content: readonly AnyPart[]): Thread {
    const fresh = content.filter((part) => part.type !== "text" && !this.#taken.has(part));
    for (const part of fresh) this.#taken.add(part);
    const evidence = [...providerToolParts(fresh), ...fresh.filter(({ type }) => type === "source")];
    if (evidence.length > 0) this.#thread.follow([...this.#thread.messages, { role: "assistant", content: evidence }]);
    return this.#thread;
  }
}
