import type { Attribution } from "@claimgate/grounding/internal";
import type { Path } from "@claimgate/verdict";

/** A value in the messages. `path` leads to it from the array of messages. */
export interface Part<Value = unknown> {
  path: Path;
  value: Value;
  /** For a text of a reply, its provider's citation objects. Their spans index `value`. */
  cited?: Attribution[];
}

/** What a system or user message gives the model. */
export interface GivenEntry {
  kind: "system" | "user";
  messageIndex: number;
  parts: Part[];
}

/** The text parts of an assistant message that have no call between them. */
export interface ReplyEntry {
  kind: "reply";
  messageIndex: number;
  parts: Part<string>[];
}

/** A tool call. Its one part holds the arguments. */
export interface CallEntry {
  kind: "call";
  messageIndex: number;
  parts: Part[];
  id: string;
  name: string;
}

/** A tool's result. It has no parts when the messages do not show it, as with an image or a hosted search. */
export interface ResultEntry {
  kind: "result";
  messageIndex: number;
  parts: Part[];
  id: string;
  name: string;
  /** The message format itself marks the call as failed, denied or unfinished. */
  failed: boolean;
}

/** One step of a conversation, the same in every message format. */
export type Entry = GivenEntry | ReplyEntry | CallEntry | ResultEntry;

export type Speaker = "system" | "user" | "assistant";

/** Thrown inside the reader, which turns it into an `input_invalid` finding. */
export class UnknownFormat extends Error {
  readonly path: Path;

  constructor(path: Path, expected: string) {
    super(expected);
    this.path = path;
  }
}

/** The first of `keys` that `holder` has, as a part. */
export function partAt(holder: Readonly<Record<string, unknown>>, path: Path, ...keys: string[]): Part {
  const key = keys.find((name) => holder[name] !== undefined);
  return key === undefined ? { path, value: undefined } : { path: [...path, key], value: holder[key] };
}

/** The first of `keys`, as what the speaker said. */
export function textEntry(
  holder: Readonly<Record<string, unknown>>,
  at: Path,
  speaker: Speaker,
  ...keys: string[]
): Entry {
  const { path, value } = partAt(holder, at, ...keys);
  if (typeof value !== "string") throw new UnknownFormat(path, `a string as \`${keys[0]}\``);
  const kind = speaker === "assistant" ? "reply" : speaker;
  return { kind, messageIndex: path[0] as number, parts: [{ path, value }] };
}

export function callEntry(id: unknown, name: unknown, args: Part): CallEntry {
  if (typeof name !== "string") throw new UnknownFormat(args.path, "a tool call with the tool's name");
  return { kind: "call", messageIndex: args.path[0] as number, parts: [args], id: String(id ?? name), name };
}
