import { wordSet } from "@claimgate/text";
import type { Path } from "@claimgate/verdict";
import { type Fields, isObject, textOf } from "../json";
import { callEntry, type Entry, partAt, UnknownFormat } from "./entries";
import { isContentPart, readableIn, resultEntry, TEXT_TYPES, taggedResultEntry } from "./output";

export type Speaker = "system" | "user" | "assistant";

/** Parts that are neither shown as the reply nor evidence for it. */
const SILENT_TYPES = wordSet(`reasoning reasoning-file thinking redacted_thinking step-start compaction
  tool-approval-request tool-approval-response`);

/** Reads the content parts of an OpenAI, Anthropic or AI SDK message. */
export function readParts(parts: readonly unknown[], path: Path, speaker: Speaker): Entry[] {
  const entries: Entry[] = [];
  // A UI message keeps each result with its call, but the model sent all the calls of a step before any came back.
  let results: Entry[] = [];
  for (const [index, part] of parts.entries()) {
    const [entry, result] = readPart(part, [...path, index], speaker);
    if (entry?.kind !== "call") {
      for (const waiting of results) entries.push(waiting);
      results = [];
    }
    if (entry) entries.push(entry);
    if (result) results.push(result);
  }
  return entries.concat(results);
}

function readPart(part: unknown, path: Path, speaker: Speaker): Entry[] {
  const type = isObject(part) ? textOf(part.type) : undefined;
  if (!isObject(part) || type === undefined) throw new UnknownFormat(path, "a content part with a `type`");
  if (SILENT_TYPES.has(type)) return [];
  if (TEXT_TYPES.has(type) || type === "refusal") return readText(part, path, speaker, "text", "refusal");
  if (part.transcript) return readText(part, path, speaker, "transcript");

  const messageIndex = path[0] as number;
  if (isContentPart(part) || type.startsWith("source") || type.startsWith("data-")) {
    const parts = type.startsWith("data-") ? [partAt(part, path, "data")] : readableIn({ path, value: part });
    // The application writes data parts and sources, even into an assistant message.
    return [{ kind: speaker === "user" ? speaker : "system", messageIndex, parts }];
  }
  const entries = readToolPart(part, type, path);
  if (!entries) throw new UnknownFormat(path, "a text, media, reasoning, tool call or tool result part");
  return entries;
}

/** Reads the first of `keys` as what the speaker said. */
export function readText(holder: Fields, at: Path, speaker: Speaker, ...keys: string[]): Entry[] {
  const { path, value } = partAt(holder, at, ...keys);
  if (typeof value !== "string") throw new UnknownFormat(path, `a string as \`${keys[0]}\``);
  const kind = speaker === "assistant" ? "reply" : speaker;
  return [{ kind, messageIndex: path[0] as number, parts: [{ path, value }] }];
}

function readToolPart(part: Fields, type: string, path: Path): Entry[] | undefined {
  if (type.endsWith("tool_use")) return [callEntry(part.id, part.name, partAt(part, path, "input"))];
  if (type.endsWith("tool_result")) return [readAnthropicResult(part, path)];
  if (type === "dynamic-tool" || (type.startsWith("tool-") && "state" in part)) return readUiTool(part, type, path);
  if (type === "tool-call") return [callEntry(part.toolCallId, part.toolName, partAt(part, path, "input", "args"))];
  if (type === "tool-result") return [taggedResultEntry(part, path)];
  if (type === "tool-error") return [resultEntry(part.toolCallId, part.toolName, partAt(part, path, "error"), true)];
  return undefined;
}

function readAnthropicResult(part: Fields, path: Path): Entry {
  const serverError = isObject(part.content) && String(part.content.type).endsWith("_error");
  const failed = part.is_error === true || serverError || (part.status ?? "completed") !== "completed";
  const content = part.content === undefined ? { path, value: "" } : partAt(part, path, "content");
  return resultEntry(part.tool_use_id, undefined, content, failed);
}

/** A UI message holds a call and its result in one part. */
function readUiTool(part: Fields, type: string, path: Path): Entry[] {
  const { toolCallId: id, state } = part;
  const name = part.toolName ?? type.slice("tool-".length);
  const call = callEntry(id, name, partAt(part, path, "input", "rawInput"));
  if (!String(state).startsWith("output-") || part.preliminary === true) return [call];
  return [call, resultEntry(id, name, partAt(part, path, "output", "errorText"), state !== "output-available")];
}
