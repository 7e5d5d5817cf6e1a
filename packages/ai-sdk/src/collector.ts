import type { AnyPart, Step } from "./model";

/** Gathers the parts of a stream into the step that they spell out. */
export class Collector {
  readonly content: AnyPart[] = [];
  readonly errors: AnyPart[] = [];
  finish: AnyPart | undefined;
  readonly #texts = new Map<string | undefined, AnyPart>();

  add(part: AnyPart): void {
    if (part.type === "finish") this.finish = part;
    else if (part.type === "error") this.errors.push(part);
    else if (part.type === "text-end") this.#texts.delete(part.id);
    else if (part.type === "text-delta") this.#textFor(part.id).text += part.delta ?? "";
    else if (/^(?:source|file|tool-(?:call|result|approval-request))$/.test(part.type)) this.content.push(part);
  }

  get step(): Step {
    const { usage = { inputTokens: {}, outputTokens: {} }, finishReason = { unified: "other", raw: undefined } } =
      this.finish ?? {};
    return { content: this.content, usage, finishReason };
  }

  #textFor(id: string | undefined): AnyPart {
    const text = this.#texts.get(id) ?? { type: "text", text: "" };
    if (!this.#texts.has(id)) this.content.push(text);
    this.#texts.set(id, text);
    return text;
  }
}
