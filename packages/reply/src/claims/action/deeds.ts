import type { Call, CallLog } from "../../session/calls";
import type { Tool, Toolbox } from "../../session/tools";
import { type Result, resultOf } from "./state";

/** A call, as something that may have been done. */
export class Deed {
  readonly call: Call;
  readonly tool: Tool;
  #result: Result | undefined;

  constructor(call: Call, tool: Tool) {
    this.call = call;
    this.tool = tool;
  }

  get writes(): boolean {
    return this.tool.effect === "write";
  }

  get result(): Result {
    if (!this.call.isAnswered) return { state: "failed", reason: "it has no result" };
    this.#result ??= resultOf(this.call);
    return this.#result;
  }

  get state(): Result["state"] {
    return this.result.state;
  }
}

/** The calls of a conversation, as deeds. */
export class Deeds {
  readonly #log: CallLog;
  readonly #toolbox: Toolbox;
  readonly #all: Deed[] = [];

  constructor(log: CallLog, toolbox: Toolbox) {
    this.#log = log;
    this.#toolbox = toolbox;
  }

  /** Oldest first. */
  get all(): readonly Deed[] {
    for (const call of this.#log.calls.slice(this.#all.length))
      this.#all.push(new Deed(call, this.#toolbox(call.name)));
    return this.#all;
  }

  inTurn(turn: number): Deed[] {
    const { all } = this;
    return all.slice(all.findLastIndex(({ call }) => call.turn !== turn) + 1);
  }
}
