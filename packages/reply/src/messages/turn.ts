import { isObject } from "../json";
import type { Entry } from "./entries";

/**
 * The indexes of the messages that make up the model's last turn. That is one message, but for the Responses API,
 * which gives each text and each call of a turn as an item of its own.
 */
export function lastTurn(messages: readonly unknown[], entries: readonly Entry[]): Set<number> {
  const last = entries.findLastIndex((entry) => entry.kind === "reply" || entry.kind === "call");
  if (last < 0) return new Set();
  const opening = entries.slice(0, last + 1).findLast((entry) => entry.kind !== "call");
  const turn = new Set([((opening?.kind === "reply" ? opening : entries[last]) as Entry).messageIndex]);
  for (let index = (entries[last] as Entry).messageIndex; isOutputItem(messages[index]); index--) turn.add(index);
  return turn;
}

function isOutputItem(item: unknown): boolean {
  if (!isObject(item)) return false;
  const { role, type, content } = item;
  if (role === "assistant")
    return type === "message" || (Array.isArray(content) && content.some((part) => part?.type === "output_text"));
  if (role !== undefined || typeof type !== "string") return false;
  return item.execution === "server" || /_call$|^reasoning|^mcp_(?:list_tools|approval_request)$/.test(type);
}
