import { wordSet } from "@claimgate/text";
import type { Path } from "@claimgate/verdict";
import { type Fields, isObject, textOf } from "../json";
import { citedInMetadata, readCitations } from "./citations";
import { callEntry, type Entry, partAt, type Speaker, textEntry, UnknownFormat } from "./entries";
import { readGeminiPart } from "./gemini";
import { readLangChainBlock } from "./langchain";
import { FILE_TYPES, isContentPart, readableIn, resultEntry, TEXT_TYPES, taggedResultEntry } from "./output";
import { mayHoldReply } from "./unknown";

/** Parts that are neither shown as the reply nor evidence for it. */
const SILENT_TYPES =
  wordSet(`reasoning reasoning-file reasoning_content thinking redacted_thinking step-start compaction
  tool-approval-request tool-approval-response mcp_tool_listing tool_addition tool_removal fallback error
  incomplete_thinking incomplete_tool_use incomplete_server_tool_use incomplete_mcp_tool_use input_json_delta
  tool_call_chunk server_tool_call_chunk invalid_tool_call functionCall`);

/** Reads the content parts of a message, in any format. */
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
  // Citations come first, as evidence for the text that carries them.
  const cited = parts.flatMap((part, index) =>
    speaker === "assistant" && isObject(part) ? readCitations(part, [...path, index]) : [],
  );
  return [...cited, ...entries, ...results];
}

function readPart(part: unknown, path: Path, speaker: Speaker): Entry[] {
  const messageIndex = path[0] as number;
  if (typeof part === "string")
    return [{ kind: speaker === "assistant" ? "reply" : speaker, messageIndex, parts: [{ path, value: part }] }];
  if (!isObject(part)) throw new UnknownFormat(path, "a content part");
  const type = textOf(part.type);
  // Bedrock's blocks have no type either, and its calls would be lost if they were taken for Gemini's parts.
  if (type === undefined && path.at(-2) !== "parts") throw new UnknownFormat(path, "a content part with a `type`");
  const entries = type === undefined ? readGeminiPart(part, path, speaker) : readTypedPart(part, type, path, speaker);
  if (entries) return entries;
  if (speaker !== "assistant") return [{ kind: speaker, messageIndex, parts: readableIn({ path, value: part }) }];
  if (mayHoldReply(part)) throw new UnknownFormat(path, "a text, media, reasoning, tool call or tool result part");
  return [];
}

function readTypedPart(part: Fields, type: string, path: Path, speaker: Speaker): Entry[] | undefined {
  if (SILENT_TYPES.has(type)) return [];
  if (TEXT_TYPES.has(type) || type === "refusal") return [textEntry(part, path, speaker, "text", "refusal")];
  if (part.transcript) return [textEntry(part, path, speaker, "transcript")];
  // A file that the model wrote is no evidence for what it says.
  if (speaker === "assistant" && FILE_TYPES.has(type)) return [];

  if (isContentPart(part) || type.startsWith("source") || type.startsWith("data-")) {
    const parts = type.startsWith("data-")
      ? [partAt(part, path, "data")]
      : [...readableIn({ path, value: part }), ...citedInMetadata(part, path)];
    // The application writes data parts and sources, even into an assistant message.
    return [{ kind: speaker === "user" ? speaker : "system", messageIndex: path[0] as number, parts }];
  }
  return readLangChainBlock(part, type, path) ?? readToolPart(part, type, path);
}

function readToolPart(part: Fields, type: string, path: Path): Entry[] | undefined {
  if (type.endsWith("tool_use")) return [callEntry(part.id, part.name, partAt(part, path, "input"))];
  if (type.endsWith("tool_result")) return [readAnthropicResult(part, path)];
  if (isObject(part.toolInvocation))
    return readInvocation(part.toolInvocation, [...path, "toolInvocation"], part.preliminary === true);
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

/** Mastra's form of a UI tool part, which was the AI SDK's until version 5. */
function readInvocation(invocation: Fields, path: Path, isPreliminary: boolean): Entry[] {
  const { toolCallId: id, toolName: name, state } = invocation;
  const call = callEntry(id, name, partAt(invocation, path, "args", "rawInput"));
  if (isPreliminary || !/^(?:result|output-)/.test(String(state))) return [call];
  const failed = state !== "result" || invocation.isError === true;
  return [call, resultEntry(id, name, partAt(invocation, path, "errorText", "result"), failed)];
}
