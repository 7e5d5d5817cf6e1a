import type { Inquiry } from "@claimgate/grounding/internal";
import { parsed } from "../../json";
import type { CallEntry } from "../../messages/entries";
import type { Dialogue } from "../../session/dialogue";
import type { Tool } from "../../session/tools";
import { type Argument, argumentsIn } from "./find";

/** What a rule of your own for the `"call"` gate is given: one call that has yet to run. */
export interface CallContext {
  readonly name: string;
  /** Parsed, if they were given as JSON text. */
  readonly args: unknown;
  /** The text of the system prompt and of the user's messages, oldest first. */
  readonly system: readonly string[];
  readonly user: readonly string[];
}

/** A call that has yet to run, beside what came before it. */
export class Proposal implements CallContext {
  readonly entry: CallEntry;
  readonly name: string;
  readonly args: unknown;
  readonly system: readonly string[];
  readonly user: readonly string[];
  readonly replies: readonly string[];
  readonly tool: Tool;
  readonly inquiry: Inquiry;
  /** The arguments that need a source. */
  readonly sourced: readonly Argument[];

  constructor(entry: CallEntry, tool: Tool, inquiry: Inquiry, { system, user, replies }: Dialogue) {
    this.entry = entry;
    this.name = entry.name;
    this.args = parsed(entry.parts[0]?.value) ?? {};
    this.system = system;
    this.user = user;
    this.replies = replies;
    this.tool = tool;
    this.inquiry = inquiry;
    this.sourced = argumentsIn(this.args, tool);
  }
}
