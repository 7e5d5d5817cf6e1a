import type { Path } from "@claimgate/verdict";
import { type Fields, isObject } from "../json";
import { readCitations } from "./citations";
import { type Entry, partAt, type Speaker, textEntry, UnknownFormat } from "./entries";
import { readChatCalls, readItem } from "./items";
import { openLangChain } from "./langchain";
import { resultEntry } from "./output";
import { readParts } from "./parts";
import { mayHoldReply } from "./unknown";

const SPEAKERS = new Map<unknown, Speaker>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["function", "system"],
  ["tool", "system"],
]);

/** Reads one message of any supported SDK. */
export function readAnyMessage(given: unknown, at: Path): Entry[] {
  if (!isObject(given)) throw new UnknownFormat(at, "a message object");
  const { value: message, path, role } = openLangChain(given, at) ?? { value: given, path: at, role: roleOf(given) };
  const { tool_call_id: id } = message;
  if (role === "remove") return [];
  if ((role === "function" && !message.parts) || (role === "tool" && id !== undefined)) {
    const failed = !("content" in message) || message.status === "error";
    return [resultEntry(id, message.name, partAt(message, path, "content"), failed)];
  }
  const speaker = SPEAKERS.get(role);
  const entries = readItem(message, path) ?? (speaker && readContent(message, path, speaker));
  if (entries) return entries;
  if (role === undefined && typeof message.type === "string" && !mayHoldReply(message)) return [];
  throw new UnknownFormat(path, "a `role` of system, developer, user, assistant or tool, or a Responses item");
}

function roleOf({ role, type, parts }: Fields): unknown {
  // Gemini takes a content with no role as the user's.
  if (role === undefined || role === null) return Array.isArray(parts) && type === undefined ? "user" : undefined;
  // Mastra's signals come from the user or from the application.
  if (role === "signal") return String(type).startsWith("user") ? "user" : "system";
  return role;
}

function readContent(message: Fields, at: Path, speaker: Speaker): Entry[] {
  const said = readSaid(message, at, speaker);
  if (speaker !== "assistant") {
    if (!said && message.content !== null) throw new UnknownFormat(at, "a message with `content` or `parts`");
    return said ?? [];
  }
  const calls = readChatCalls(message, at);
  if (said) return [...readCitations(message, at), ...withCalls(said, calls)];
  if (calls.length > 0) return calls;
  if (message.content === undefined && !message.audio)
    throw new UnknownFormat(at, "a message with `content` or `parts`");
  return [
    { kind: "reply", messageIndex: at[0] as number, parts: [{ path: partAt(message, at, "content").path, value: "" }] },
  ];
}

function readSaid(message: Fields, at: Path, speaker: Speaker): Entry[] | undefined {
  const { path, value } = partAt(message, at, "parts", "content");
  if (Array.isArray(value)) return readParts(value, path, speaker);
  if (isObject(value) && Array.isArray(value.parts)) return readMastraContent(value, value.parts, path, speaker);
  if (message.role === "tool" || message.type === "tool")
    throw new UnknownFormat(at, "a tool message with a `tool_call_id` or tool-result parts");
  if (value !== null && value !== undefined) return [textEntry(message, at, speaker, "content")];
  if (message.refusal) return [textEntry(message, at, speaker, "refusal")];
  const { audio } = message;
  return isObject(audio) && audio.transcript ? [textEntry(audio, [...at, "audio"], speaker, "transcript")] : undefined;
}

/** Mastra keeps the parts one level down, beside a `content` that repeats their text or stands in for it. */
function readMastraContent(holder: Fields, parts: readonly unknown[], path: Path, speaker: Speaker): Entry[] {
  const entries = readParts(parts, [...path, "parts"], speaker);
  const hasText = parts.some((part) => isObject(part) && part.type === "text");
  return hasText || !holder.content ? entries : [...entries, textEntry(holder, path, speaker, "content")];
}

/** LangChain can hold a call both among the parts and in `tool_calls`, which has the whole of streamed arguments. */
function withCalls(said: Entry[], calls: Entry[]): Entry[] {
  const ids = new Set(calls.map((call) => call.kind === "call" && call.id));
  return [...said.filter((entry) => entry.kind !== "call" || !ids.has(entry.id)), ...calls];
}
