import { isContainer, isStrings } from "@claimgate/grounding/internal";
import { unique, wordsOf } from "@claimgate/text/internal";
import { ConfigError } from "@claimgate/verdict";
import { isObject } from "../json";
import { type Effect, effectByName } from "./effect";

/** A tool only reads, or it writes. A list says what it does when it writes: `["refund an order", "email the customer"]`. */
export type ToolEffect = "read" | "write" | readonly string[];

/** A tool as MCP's `tools/list` gives it. */
export interface ListedTool {
  name: string;
  annotations?: { readOnlyHint?: boolean | undefined } | undefined;
  /** What it does when it writes, in a few words for each thing. */
  does?: readonly string[] | undefined;
}

/** What your tools do: by name, or as the list that an MCP server gives. */
export type ToolEffects = Readonly<Record<string, ToolEffect>> | readonly ListedTool[];

/** What is known of a tool before it is called. */
export interface Tool {
  effect: Effect;
  /** The words of its name, and those of what it is declared to do. */
  words: readonly string[];
  does?: readonly string[];
}

export type Toolbox = (name: string) => Tool;

const EXAMPLE = '{ lookup: "read", close_case: ["refund an order", "email the customer"] }';
const MAX_NAME = 100;

/** Checks the `toolEffects` option. A tool that it leaves out is judged by its name. */
export function toolboxOf(effects: ToolEffects = {}): Toolbox {
  if (!isContainer(effects))
    throw new ConfigError(`\`toolEffects\` must be a list of MCP tools, or map tool names to effects: ${EXAMPLE}.`);
  const declared = new Map<string, unknown>(Array.isArray(effects) ? effects.flatMap(listed) : Object.entries(effects));
  for (const [name, effect] of declared) {
    if (!isEffect(effect))
      throw new ConfigError(`\`toolEffects\` must give "${name}" "read", "write" or what it does, as in ${EXAMPLE}.`);
  }
  return (name) => {
    // Clients put the server's name before a tool's: `mcp__shop__refund`, `shop.refund`.
    const own = name.split(/__|[./:]/).at(-1) as string;
    const effect = (declared.get(name) ?? declared.get(own)) as ToolEffect | undefined;
    const whole = wordsOf(name.slice(0, MAX_NAME));
    const ownWords = wordsOf(own.slice(0, MAX_NAME).replace(/^api[_-]/i, ""));
    // A server called `web-search` or `book-store` says less than its tool's own name does.
    const words = unique([...ownWords, ...whole]);
    const byOwnName = effectByName(ownWords);
    const named = byOwnName === "unknown" ? effectByName(whole) : byOwnName;
    if (typeof effect !== "object") return { effect: effect ?? named, words };
    return { effect: "write", words, does: effect.flatMap(wordsOf) };
  };
}

function listed(tool: unknown, index: number): [string, unknown][] {
  if (!isObject(tool) || typeof tool.name !== "string")
    throw new ConfigError(`\`toolEffects[${index}]\` must be a tool with a \`name\`, as MCP's tools/list gives it.`);
  const hint = isObject(tool.annotations) ? tool.annotations.readOnlyHint : undefined;
  if (tool.does !== undefined) return [[tool.name, tool.does]];
  return typeof hint === "boolean" ? [[tool.name, hint ? "read" : "write"]] : [];
}

function isEffect(effect: unknown): effect is ToolEffect {
  return isStrings(effect) ? effect.length > 0 : effect === "read" || effect === "write";
}
