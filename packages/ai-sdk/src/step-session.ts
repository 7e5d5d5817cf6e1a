import type { ReplyGate, ReplySession } from "@claimgate/reply";
import type { Verdict } from "@claimgate/verdict";
import { providerToolParts } from "./draft";
import type { AnyPart, CallParams } from "./model";

/** What a step's text is checked against: the prompt, read once, and the tools and sources that the provider adds. */
export class StepSession {
  readonly #gate: ReplyGate;
  readonly #prompt: CallParams["prompt"];
  readonly #taken = new Set<AnyPart>();
  #session: ReplySession | undefined;

  constructor(gate: ReplyGate, { prompt }: CallParams) {
    this.#gate = gate;
    this.#prompt = prompt;
  }

  /** `content` is what the step holds so far. */
  check(draft: string, content: readonly AnyPart[]): Verdict {
    if (!this.#session) {
      this.#session = this.#gate.session();
      this.#session.add(this.#prompt);
    }
    const fresh = content.filter((part) => part.type !== "text" && !this.#taken.has(part));
    for (const part of fresh) this.#taken.add(part);
    const evidence = [...providerToolParts(fresh), ...fresh.filter(({ type }) => type === "source")];
    if (evidence.length > 0) this.#session.add([{ role: "assistant", content: evidence }]);
    return this.#session.check(draft);
  }
}
