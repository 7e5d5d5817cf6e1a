import { isObject, type JsonObject, tryParse } from "../json";
import { isPrefill } from "../records/conversation";
import { objectsIn, textOfContent } from "../records/streams";
import type { Protocol, Written } from "./protocols/protocol";

/** A client's request. */
export class Prompt {
  readonly request: JsonObject;
  /** The start of the reply, if the request gives one. The model's text goes on from it, and is judged with it. */
  readonly prefill: string;
  readonly #history: unknown[];

  private constructor(request: JsonObject, messages: unknown[]) {
    this.request = request;
    const [last = {}] = objectsIn(messages.slice(-1));
    const isOnlyText =
      last.role === "assistant" && !last.tool_calls && objectsIn(last.content).every(({ type }) => type === "text");
    const said = isOnlyText ? textOfContent(last.content) : "";
    this.prefill = isPrefill(said) ? said : "";
    this.#history = this.prefill === "" ? messages : messages.slice(0, -1);
  }

  /** Gives nothing if the bytes are not a JSON object with `messages`. */
  static of(bytes: Uint8Array): Prompt | undefined {
    const request = tryParse(new TextDecoder().decode(bytes));
    return isObject(request) && Array.isArray(request.messages) ? new Prompt(request, request.messages) : undefined;
  }

  /** What the model was given. */
  get messages(): unknown[] {
    const { system } = this.request;
    return system ? [{ role: "system", content: system }, ...this.#history] : this.#history;
  }

  /** The draft as its reader would see it. */
  whole(draft: Written): Written {
    return { ...draft, text: this.prefill + draft.text };
  }

  /** The body of the request for a second draft. */
  retry(protocol: Protocol, first: Written, feedback: string, mayCallTools: boolean): string {
    const prefill = this.prefill === "" ? [] : [{ role: "assistant", content: this.prefill }];
    const messages = [...this.#history, ...protocol.turnOf(first), { role: "user", content: feedback }, ...prefill];
    return JSON.stringify({ ...this.request, messages, ...protocol.toolsForRetry(this.request, mayCallTools) });
  }
}
