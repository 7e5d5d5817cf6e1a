import { failClosed, type Path, refuse, type Verdict } from "@claimgate/verdict";
import { type Fields, isObject } from "../json";
import { type Entry, partAt, UnknownFormat } from "./entries";
import { readChatCalls, readItem } from "./items";
import { resultEntry } from "./output";
import { readParts, readText, type Speaker } from "./parts";

/** A conversation in one form, whatever its format. If it cannot be read, `findings` says why and `entries` is empty. */
export interface Transcript extends Verdict {
  entries: Entry[];
}

const FORMATS = "OpenAI Chat Completions or Responses, Anthropic Messages, or AI SDK model or UI messages";

const SPEAKERS = new Map<unknown, Speaker>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["assistant", "assistant"],
  ["tool", "system"],
]);

/** Reads the messages of any supported SDK, which may be mixed, into what was given, called, returned and replied. */
export function readMessages(messages: readonly unknown[]): Transcript {
  return readMessagesFrom(messages, 0);
}

/** Reads messages that go on from an earlier `count`, which their indexes and paths take in. */
export function readMessagesFrom(messages: readonly unknown[], count: number): Transcript {
  return { entries: [], ...failClosed("reply", () => transcribe(messages, count)) };
}

function transcribe(messages: unknown, count: number): Transcript | Verdict {
  const entries: Entry[] = [];
  try {
    if (!Array.isArray(messages)) throw new UnknownFormat([], "an array of messages");
    for (let index = 0; index < messages.length; index++) {
      for (const entry of readMessage(messages[index], [count + index])) append(entries, entry);
    }
  } catch (error) {
    if (!(error instanceof UnknownFormat)) throw error;
    const place = error.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    return refuse(
      "input_invalid",
      `Expected ${error.message} at messages${place}. The gate reads ${FORMATS}.`,
      error.path,
    );
  }
  return { ok: true, findings: [], entries };
}

/** Neighbouring text parts are one reply, because providers cut a sentence into parts at each citation. */
function append(entries: Entry[], entry: Entry): void {
  const last = entries.at(-1);
  if (entry.kind === "reply" && last?.kind === "reply" && last.messageIndex === entry.messageIndex) {
    last.parts.push(...entry.parts);
  } else if (entry.parts.length > 0 || entry.kind === "result") entries.push(entry);
}

function readMessage(message: unknown, path: Path): Entry[] {
  if (!isObject(message)) throw new UnknownFormat(path, "a message object");
  const { role, tool_call_id: id } = message;
  if (role === "function" || (role === "tool" && id !== undefined)) {
    return [resultEntry(id, message.name, partAt(message, path, "content"), !("content" in message))];
  }
  const speaker = SPEAKERS.get(role);
  const entries = readItem(message, path) ?? (speaker && readContent(message, path, speaker));
  if (!entries)
    throw new UnknownFormat(path, "a `role` of system, developer, user, assistant or tool, or a Responses item");
  return entries;
}

function readContent(message: Fields, at: Path, speaker: Speaker): Entry[] {
  const { path, value } = partAt(message, at, "parts", "content");
  const calls = speaker === "assistant" ? readChatCalls(message, at) : [];
  if (Array.isArray(value)) {
    return readParts(value, path, speaker).concat(calls);
  }
  if (message.role === "tool") throw new UnknownFormat(at, "a tool message with a `tool_call_id` or tool-result parts");
  if (value !== null && value !== undefined) return readText(message, at, speaker, "content").concat(calls);
  if (message.refusal) return readText(message, at, speaker, "refusal");
  if (isObject(message.audio) && message.audio.transcript) {
    return readText(message.audio, [...at, "audio"], speaker, "transcript").concat(calls);
  }
  if (value === undefined && calls.length === 0 && !message.audio)
    throw new UnknownFormat(at, "a message with `content` or `parts`");
  return calls.length > 0 || speaker !== "assistant"
    ? calls
    : [{ kind: "reply", messageIndex: at[0] as number, parts: [{ path, value: "" }] }];
}
