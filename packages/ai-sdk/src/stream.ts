import { Collector } from "./collector";
import {
  type AnyPart,
  type CallParams,
  FAILED,
  isToolPart,
  type PartReader,
  type Step,
  type StreamResult,
} from "./model";
import type { SentenceWatch } from "./sentences";
import { keptToolParts, type Policy, type Replacement, settle } from "./settle";

// Every runtime that the AI SDK supports has this global, but the libraries compile without DOM or Node types.
declare const ReadableStream: new (source: {
  pull(controller: { enqueue(part: AnyPart): void; close(): void }): Promise<void>;
  cancel(reason: unknown): Promise<void> | undefined;
}) => StreamResult["stream"];

/** These hold nothing that the model wrote. */
const PASS_AT_ONCE = ["stream-start", "response-metadata", "ping"];

/** Holds the parts of one step until its text is judged. */
export class HeldStream<Params extends CallParams> {
  readonly #params: Params;
  readonly #policy: Policy;
  readonly #watch: SentenceWatch | undefined;
  readonly #doStream: (params: Params) => PromiseLike<StreamResult>;
  readonly #first = new Collector();
  #held: AnyPart[] = [];
  /** Raw chunks can run ahead of a released sentence, so they always wait for the end. */
  readonly #raw: AnyPart[] = [];
  /** The text and reasoning blocks that have started for the caller and not ended. */
  readonly #open = new Map<string, AnyPart>();
  #releasedText = false;
  #reader: PartReader | undefined;
  #cancelled = false;

  constructor(
    params: Params,
    policy: Policy,
    doStream: (params: Params) => PromiseLike<StreamResult>,
    watch?: SentenceWatch,
  ) {
    this.#params = params;
    this.#policy = policy;
    this.#doStream = doStream;
    this.#watch = watch;
  }

  over(first: StreamResult): StreamResult["stream"] {
    const parts = this.#gated(first);
    return new ReadableStream({
      pull: async (controller) => {
        const { done, value } = await parts.next();
        if (this.#cancelled) return;
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: (reason) => {
        this.#cancelled = true;
        return this.#reader?.cancel(reason);
      },
    });
  }

  async *#gated(source: StreamResult): AsyncGenerator<AnyPart, void> {
    for await (const part of this.#partsOf(source)) {
      this.#first.add(part);
      yield* this.#admit(part);
    }
    if (this.#cancelled) return;
    const { step, errors, finish } = this.#first;
    if (errors.length > 0) return yield* this.#replace({ ...step, content: [] }, errors);
    const again = (params: Params) => this.#collect(params);
    let replacement: Replacement | undefined;
    try {
      replacement = await settle(
        { params: this.#params, first: step, again, isPartlySent: this.#releasedText },
        this.#policy,
      );
    } catch (error) {
      this.#params.abortSignal?.throwIfAborted();
      // As a part, the error reaches `onError`, just as it would have from the first call.
      return yield* this.#replace({ content: [], usage: step.usage, finishReason: FAILED }, [{ type: "error", error }]);
    }
    if (!replacement) return yield* [...this.#raw, ...this.#held, ...(finish ? [finish] : [])];
    yield* this.#replace(replacement, replacement.rejection ? [{ type: "error", error: replacement.rejection }] : []);
  }

  /** Returns the parts that may go out now. */
  #admit(part: AnyPart): AnyPart[] {
    if (part.type === "finish" || part.type === "error") return [];
    const awaitsCheck = (held: AnyPart) => this.#policy.guard.checksCalls && isToolPart(held);
    // Any other tool part waits only to keep its place behind held text or reasoning.
    const mayPass = isToolPart(part) && !awaitsCheck(part) && this.#held.length === 0;
    if (PASS_AT_ONCE.includes(part.type) || mayPass) return [part];
    (part.type === "raw" ? this.#raw : this.#held).push(part);
    const { type, delta = "" } = part;
    const length = type === "text-delta" && this.#watch ? this.#watch.passingLength(delta, this.#first.content) : -1;
    if (length < 0) return [];

    const before = this.#held.slice(0, -1).filter((held) => !awaitsCheck(held));
    const released = [...before, { type, id: part.id, delta: delta.slice(0, length) }];
    this.#held = this.#held.filter(awaitsCheck);
    if (length < delta.length) this.#held.push({ ...part, delta: delta.slice(length) });
    this.#releasedText = true;
    for (const { type, id } of released) {
      const [, block, edge] = /^(text|reasoning)-(start|end)$/.exec(type) ?? [];
      if (edge === "start") this.#open.set(`${block} ${id}`, { type: `${block}-end`, id });
      else if (edge) this.#open.delete(`${block} ${id}`);
    }
    return released;
  }

  *#replace(replacement: Replacement, errors: readonly AnyPart[]): Generator<AnyPart, void> {
    const { content, usage, finishReason, providerMetadata } = replacement;
    yield* this.#open.values();
    yield* keptToolParts(this.#held, this.#first.content, replacement, this.#policy);
    for (const [index, part] of content.entries()) {
      const id = `claimgate-${index}`;
      if (part.type !== "text") yield part;
      else
        yield* [
          { type: "text-start", id },
          { type: "text-delta", id, delta: part.text },
          { type: "text-end", id },
        ];
    }
    yield* errors;
    yield { type: "finish", usage, finishReason, ...(providerMetadata && { providerMetadata }) };
  }

  async #collect(params: Params): Promise<Step> {
    const second = new Collector();
    for await (const part of this.#partsOf(await this.#doStream(params))) second.add(part);
    if (second.errors[0]) throw second.errors[0].error;
    return second.step;
  }

  async *#partsOf({ stream }: StreamResult): AsyncGenerator<AnyPart, void> {
    const reader = stream.getReader() as PartReader;
    this.#reader = reader;
    if (this.#cancelled) await reader.cancel();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value as AnyPart;
  }
}
