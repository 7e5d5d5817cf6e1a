import { readToolResult } from "@claimgate/overclaim/readers";
import { type Leaves, leavesOf, parsed } from "./json";
import type { CallEntry, ResultEntry } from "./messages/entries";
import { classify } from "./results/classify";
import type { ResultClassifier } from "./results/custom";
import type { Outcome } from "./results/outcome";

/** A tool call with its result. Nothing is parsed or classed until a claim needs it. */
export class Call {
  readonly entry: CallEntry;
  /** How many user messages came before it. */
  readonly turn: number;
  /** How many results came before it. Calls that were sent together have the same number. */
  readonly batch: number;
  readonly #custom: ResultClassifier;
  #result: ResultEntry | undefined;
  #args: unknown;
  #leaves: Leaves | undefined;
  #outcome: Outcome | undefined;

  constructor(entry: CallEntry, turn: number, batch: number, custom: ResultClassifier) {
    this.entry = entry;
    this.batch = batch;
    this.turn = turn;
    this.#custom = custom;
  }

  get args(): unknown {
    this.#args ??= parsed(this.entry.parts[0]?.value) ?? {};
    return this.#args;
  }

  /** The scalars among its arguments. */
  get leaves(): Leaves {
    this.#leaves ??= leavesOf(this.args);
    return this.#leaves;
  }

  get isAnswered(): boolean {
    return this.#result !== undefined;
  }

  get outcome(): Outcome {
    this.#outcome ??= this.#classify();
    return this.#outcome;
  }

  answer(result: ResultEntry): void {
    this.#result = result;
    this.#outcome = undefined;
  }

  #classify(): Outcome {
    if (!this.#result) return classify("it has no result", true);
    const { parts, failed } = this.#result;
    // The model saw a result that the messages do not show, so it is taken as read.
    if (parts.length === 0) return { ...classify("", failed), ...(!failed && { class: "rows" }) };
    const value = merged(parts.map((part) => part.value));
    const outcome = classify(value, failed, this.leaves, this.entry.name);
    const custom = this.#custom(value, { name: this.entry.name, args: this.args });
    if (custom === undefined || custom === outcome.class) return outcome;
    const pages = custom === "empty" ? [] : outcome.pages;
    return { ...outcome, class: custom, pages, reason: "", total: undefined, cutShort: custom === "partial" };
  }
}

/** Several content parts are rows if each is JSON, and otherwise the lines of one text. */
function merged(values: readonly unknown[]): unknown {
  if (values.length === 1) return values[0];
  const rows = values.map((value) => readToolResult(value).data);
  return rows.some((row) => typeof row === "string") ? values.join("\n") : rows;
}

/** The calls of a conversation so far. It pairs each with its result, in whatever order they come. */
export class CallLog {
  readonly calls: Call[] = [];
  readonly #custom: ResultClassifier;
  /** By id. Some logs reuse ids, so a result answers the oldest call of its turn that still waits. */
  readonly #waiting = new Map<string, { calls: Call[]; next: number }>();
  readonly #early = new Map<string, Call>();
  #results = 0;

  constructor(custom: ResultClassifier) {
    this.#custom = custom;
  }

  addCall(entry: CallEntry, turn: number): void {
    const early = this.#early.get(entry.id);
    if (early) {
      this.#early.delete(entry.id);
      Object.assign(early.entry, entry);
      return;
    }
    const call = new Call(entry, turn, this.#results, this.#custom);
    this.calls.push(call);
    const queue = this.#waiting.get(entry.id);
    if (queue?.calls[0]?.turn === turn) queue.calls.push(call);
    else this.#waiting.set(entry.id, { calls: [call], next: 0 });
  }

  /** Returns the call that the result answers. A result whose call is missing, or comes later, stands in for it. */
  addResult(result: ResultEntry, turn: number): Call {
    const queue = this.#waiting.get(result.id);
    let call = queue && (queue.calls[queue.next] ? queue.calls[queue.next++] : queue.calls.at(-1));
    if (!call) {
      const { id, name, messageIndex } = result;
      call = new Call(
        { kind: "call", id, name: name || "a tool", messageIndex, parts: [] },
        turn,
        this.#results,
        this.#custom,
      );
      this.calls.push(call);
      this.#early.set(id, call);
    }
    this.#results++;
    call.answer(result);
    return call;
  }
}
