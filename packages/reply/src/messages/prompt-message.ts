import type { Path } from "@claimgate/verdict";
import { isObject } from "../json";
import { type Entry, textEntry, UnknownFormat } from "./entries";
import { readParts } from "./parts";

/** Reads one message of the prompt that the AI SDK hands to a model. Its middleware meets no other format. */
export function readPromptMessage(message: unknown, at: Path): Entry[] {
  if (!isObject(message) || !/^(?:system|user|assistant|tool)$/.test(`${message.role}`))
    throw new UnknownFormat(at, "a message with a `role` of system, user, assistant or tool");
  const { role, content } = message;
  const speaker = role === "user" || role === "assistant" ? role : "system";
  return Array.isArray(content)
    ? readParts(content, [...at, "content"], speaker)
    : [textEntry(message, at, speaker, "content")];
}
