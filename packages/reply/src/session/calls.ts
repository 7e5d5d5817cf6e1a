import { Node, type SourceCall } from "@claimgate/grounding/internal";
import { readToolResult } from "@claimgate/overclaim/readers";
import { heldIn } from "@claimgate/text/internal";
import { type Leaves, leavesOf, parsed } from "../json";
import type { CallEntry, ResultEntry } from "../messages/entries";
import { classify } from "../results/classify";
import type { ResultClassifier } from "../results/custom";
import type { Outcome } from "../results/outcome";
import { Authorship } from "./authorship";
import { operationIn, QUERY_KEY, showsCode, writesByQuery } from "./effect";
import type { Tool, Toolbox } from "./tools";

/** What a team has said of its tools. */
export interface ToolSettings {
  classifier: ResultClassifier;
  toolbox: Toolbox;
}

/** A tool call with its result. The result is not classed until a claim needs it. */
export class Call implements SourceCall {
  readonly entry: CallEntry;
  /** The tool that did the work: the one that was called, or the one that it passed the request on to. */
  readonly name: string;
  readonly tool: Tool;
  /** How many user messages came before it. */
  readonly turn: number;
  /** How many results came before it. Calls that were sent together have the same number. */
  readonly batch: number;
  /** The parts of its result, as the store holds them. */
  roots: Node[] = [];
  /** The latest call that asked the same, shared by all that did. */
  repeats: { latest: Call } = { latest: this };
  readonly #operation: string | undefined;
  readonly #tools: ToolSettings;
  readonly #authorship: Authorship;
  #result: ResultEntry | undefined;
  #isReadBack: boolean | undefined;
  #args: unknown;
  #leaves: Leaves | undefined;
  #outcome: Outcome | undefined;

  constructor(entry: CallEntry, turn: number, batch: number, tools: ToolSettings, authorship: Authorship) {
    this.entry = entry;
    this.batch = batch;
    this.turn = turn;
    this.#tools = tools;
    this.#authorship = authorship;
    const called = tools.toolbox(entry.name);
    this.#operation = called.effect === "unknown" ? operationIn(this.args) : undefined;
    this.name = this.#operation ?? entry.name;
    this.tool = this.#operation ? tools.toolbox(this.name) : called;
  }

  /** Whether its result can tell what exists. That of a write, or of a tool that only muses, cannot. */
  get reads(): boolean {
    return /^(?:read|unknown)$/.test(this.tool.effect) && !this.leaves.some(writesByQuery);
  }

  get args(): unknown {
    this.#args ??= parsed(this.entry.parts[0]?.value) ?? {};
    return this.#args;
  }

  /** The scalars among its arguments. */
  get leaves(): Leaves {
    this.#leaves ??= leavesOf(this.args).filter(([, value]) => value !== this.#operation);
    return this.#leaves;
  }

  get asked(): string[] {
    return this.leaves.map(([, value]) => value);
  }

  /** How many of its scalars are items of a list. */
  get listed(): number {
    return this.leaves.length - this.#unlisted.length;
  }

  get #unlisted(): Leaves {
    return this.leaves.filter(([key], at, all) => all[at - 1]?.[0] !== key && all[at + 1]?.[0] !== key);
  }

  /** A search for "meeting" does not find every meeting, so such plain words are no name of what it found. */
  get subjects(): string[] {
    return this.#unlisted.flatMap(([key, value]) => (QUERY_KEY.test(key) && !/[A-Z\d]/.test(value) ? [] : value));
  }

  get showsCode(): boolean {
    return showsCode(this.leaves);
  }

  get isAnswered(): boolean {
    return this.#result !== undefined;
  }

  get outcome(): Outcome {
    this.#outcome ??= this.#classify();
    return this.#outcome;
  }

  get isDone(): boolean {
    return this.tool.effect === "write" && this.outcome.class !== "unread";
  }

  get hasRows(): boolean {
    return this.outcome.class === "rows" || this.outcome.class === "partial";
  }

  get reread(): Node | undefined {
    const { latest } = this.repeats;
    return latest !== this && this.reads && latest.hasRows ? latest.roots[0] : undefined;
  }

  echoes(value: string, context: string, isField: boolean): boolean {
    const text = this.roots[0]?.raw;
    this.#isReadBack ??= typeof text === "string" && this.#authorship.isReadBack(this, text);
    return this.#isReadBack || this.#authorship.echoes(this, value, context, isField);
  }

  answer(result: ResultEntry): void {
    this.#result = result;
    this.#outcome = undefined;
    this.roots = result.parts.map(({ path, value }) => new Node(value, { path, origin: "result", call: this }));
  }

  #classify(): Outcome {
    const made = (value: unknown) => new Node(value, { path: [], origin: "result", call: this });
    if (!this.#result) return classify(made("it has no result"), true);
    const { failed } = this.#result;
    const [first, second] = this.roots;
    // The model saw a result that the messages do not show, so it is taken as read.
    if (!first) return { ...classify(made(""), failed), ...(!failed && { class: "rows" }) };
    const root = second ? made(merged(this.roots.map((node) => node.raw))) : first;
    const outcome = classify(root, failed, this.leaves, this.name);
    const custom = this.#tools.classifier(root.raw, { name: this.entry.name, args: this.args });
    if (custom === undefined || custom === outcome.class) return outcome;
    const read = custom === "empty" ? { data: undefined, node: undefined } : {};
    return { ...outcome, ...read, class: custom, reason: "", total: undefined, cutShort: custom === "partial" };
  }
}

/** Several content parts are rows if each is JSON, and otherwise the lines of one text. */
function merged(values: readonly unknown[]): unknown {
  const rows = values.map((value) => readToolResult(value).data);
  return rows.some((row) => typeof row === "string") ? values.join("\n") : rows;
}

const MAX_REQUEST = 2000;
const MAX_PARALLEL = 100;

/** The calls of a conversation so far. It pairs each with its result, in whatever order they come. */
export class CallLog {
  readonly calls: Call[] = [];
  readonly #tools: ToolSettings;
  /** By id. Some logs reuse ids, so a result answers the oldest call of its turn that still waits. */
  readonly #waiting = new Map<string, { calls: Call[]; next: number }>();
  readonly #early = new Map<string, Call>();
  readonly #repeats = new Map<string, Call["repeats"]>();
  readonly #authorship = new Authorship(this.calls);
  #results = 0;

  constructor({ classifier, toolbox }: ToolSettings) {
    const known = new Map<string, Tool>();
    this.#tools = {
      classifier,
      toolbox: (name) => heldIn(known, name, toolbox),
    };
  }

  addCall(entry: CallEntry, turn: number): Call {
    const early = this.#early.get(entry.id);
    if (early) {
      this.#early.delete(entry.id);
      Object.assign(early.entry, entry);
      return early;
    }
    const call = this.#enter(entry, turn);
    const request = `${call.name} ${call.leaves.join().slice(0, MAX_REQUEST)}`;
    call.repeats = Object.assign(this.#repeats.get(request) ?? call.repeats, { latest: call });
    this.#repeats.set(request, call.repeats);
    const queue = this.#waiting.get(entry.id);
    if (queue?.calls[0]?.turn === turn) queue.calls.push(call);
    else this.#waiting.set(entry.id, { calls: [call], next: 0 });
    return call;
  }

  /** Returns the call that the result answers. A result whose call is missing, or comes later, stands in for it. */
  addResult(result: ResultEntry, turn: number): Call {
    const queue = this.#waiting.get(result.id);
    let call = queue && (queue.calls[queue.next] ? queue.calls[queue.next++] : queue.calls.at(-1));
    // Gemini gives its calls ids that a response need not repeat.
    if (!call && result.id === result.name)
      call = this.calls
        .slice(-MAX_PARALLEL)
        .find((made) => made.entry.name === result.name && made.turn === turn && !made.isAnswered);
    if (!call) {
      const { id, name, messageIndex } = result;
      call = this.#enter({ kind: "call", id, name: name || "a tool", messageIndex, parts: [] }, turn);
      this.#early.set(id, call);
    }
    this.#results++;
    call.answer(result);
    return call;
  }

  #enter(entry: CallEntry, turn: number): Call {
    const call = new Call(entry, turn, this.#results, this.#tools, this.#authorship);
    this.calls.push(call);
    return call;
  }
}
