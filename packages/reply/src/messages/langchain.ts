import type { Path } from "@claimgate/verdict";
import { type Fields, isObject, textOf } from "../json";
import { callEntry, type Entry, type Part, partAt } from "./entries";
import { resultEntry } from "./output";

/** A LangChain message's fields, where they are, and its role. */
export interface LangChainMessage extends Part<Fields> {
  role: string;
}

const KIND = /^(human|ai|system|developer|tool|function|remove|chat|generic)(?:Message(?:Chunk)?)?$/i;

/** Opens a LangChain message: an instance, its JSON, its stored form, or a dump from Python. */
export function openLangChain(message: Fields, at: Path): LangChainMessage | undefined {
  if (message.role !== undefined && message.role !== null) return undefined;
  const { id, type, _getType: getType } = message;
  // Instances had no `type` before version 1.
  const name = type === "constructor" && Array.isArray(id) ? id.at(-1) : (type ?? callOn(message, getType));
  const kind = KIND.exec(textOf(name) ?? "")?.[1]?.toLowerCase();
  if (!kind) return undefined;
  const { path, value } = "content" in message ? { path: at, value: message } : partAt(message, at, "kwargs", "data");
  return isObject(value) ? { path, value, role: textOf(value.role) ?? kind } : undefined;
}

function callOn(message: Fields, method: unknown): unknown {
  return typeof method === "function" ? method.call(message) : undefined;
}

/** LangChain's standard content blocks for tools. */
export function readLangChainBlock(block: Fields, type: string, path: Path): Entry[] | undefined {
  if (type === "tool_call" || type === "server_tool_call")
    return [callEntry(block.id, block.name, partAt(block, path, "args"))];
  if (type !== "server_tool_call_result" && type !== "server_tool_result") return undefined;
  const id = block.toolCallId ?? block.tool_call_id;
  return [resultEntry(id, undefined, partAt(block, path, "output"), block.status === "error")];
}
