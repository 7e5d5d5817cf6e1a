import type { Path } from "@claimgate/verdict";
import { isObject, type JsonObject, showPath, valueAt } from "../json";
import { UnreadableRecord } from "./lines";

/** The messages of a log entry, gathered from wherever it keeps them. */
export interface Conversation {
  messages: unknown[];
  /** How many of them stand for a separate system prompt, and so have no index in the log. */
  preamble: number;
  /** Where the value at a path within `messages` is in the entry. */
  inRecord(path: Path): Path;
}

interface Placed {
  message: unknown;
  path: Path;
  /** The entry holds only the content, and the message around it is ours. */
  isWrapped?: true;
}

const REQUEST_KEYS = ["request", "req", "request_body", "requestBody", "input", "inputs", "prompt", "kwargs", "body"];
const RESPONSE_KEYS = ["response", "res", "response_body", "responseBody", "output", "outputs", "completion", "reply"];
const RESPONSES_ITEM = /^(message|reasoning|\w+_call(_output)?)$/;

export function isMessage(value: unknown): boolean {
  return (
    isObject(value) &&
    (typeof value.role === "string" || (typeof value.type === "string" && RESPONSES_ITEM.test(value.type)))
  );
}

function isMessageList(value: unknown): boolean {
  return Array.isArray(value) && value.some(isMessage);
}

export function bareConversation(messages: unknown[]): Conversation {
  return { messages, preamble: 0, inRecord: (path) => path };
}

/** Recognises `messages`, a request with its response, and a list of messages under any one other key. */
export function findConversation(record: JsonObject): Conversation | undefined {
  const path = requestPath(record) ?? onlyListPath(record);
  if (!path) return undefined;
  const history = placedAt(record, path, "user");
  // A log that has added the reply to its messages may keep the response as well.
  const isAnswered = valueAt(history.at(-1)?.message, ["role"]) === "assistant";
  return assemble(systemBeside(record, path), isAnswered ? history : [...history, ...responseTo(record, path)]);
}

function responseTo(record: JsonObject, requestPath: Path): Placed[] {
  const keys = [...RESPONSE_KEYS, "choices"].filter((key) => key !== requestPath[0] && valueAt(record, [key]) != null);
  const response = keys.map((key) => placedAt(record, [key], "assistant")).find((found) => found.length > 0);
  if (response) return response;
  const hasFailed = (key: string) => valueAt(record, [key, "error"]) || valueAt(record, [key, "body", "error"]);
  const unread = keys.find((key) => isObject(record[key]) && !hasFailed(key));
  if (unread === undefined || requestPath[0] === "messages") return [];
  throw new UnreadableRecord(
    `Found no reply in "${unread}". Say where it is: --messages ${showPath(requestPath)} --messages ${unread}.<key>`,
  );
}

/** Joins what is at each path. A string is the user's message at the first of several paths, and else a reply. */
export function conversationAt(record: unknown, paths: readonly Path[]): Conversation {
  const placed = paths.flatMap((path, index) => {
    const found = placedAt(record, path, index === paths.length - 1 ? "assistant" : "user");
    if (found.length === 0) throw new UnreadableRecord(`There are no messages at "${showPath(path)}".`);
    return found;
  });
  return assemble(systemBeside(record, paths[0] ?? []), placed);
}

function requestPath(record: JsonObject): Path | undefined {
  if (Object.hasOwn(record, "messages")) {
    if (Array.isArray(record.messages)) return ["messages"];
    throw new UnreadableRecord('"messages" must be an array of messages.');
  }
  const bodies = REQUEST_KEYS.flatMap((key) => [[key], [key, "body"]]);
  const lists = bodies.flatMap((body) => [body, [...body, "messages"], [...body, "input"]]);
  const list = lists.find((path) => isMessageList(valueAt(record, path)));
  // The Responses API takes a lone question as a string.
  return (
    list ??
    lists.find((path) => path.length > 1 && path.at(-1) === "input" && typeof valueAt(record, path) === "string")
  );
}

function onlyListPath(record: JsonObject): Path | undefined {
  const paths = Object.entries(record)
    .flatMap(([key, value]) => (isObject(value) ? Object.keys(value).map((inner) => [key, inner]) : [[key]]))
    .filter((path) => isMessageList(valueAt(record, path)));
  if (paths.length <= 1) return paths[0];
  const options = paths.map((path) => `--messages ${showPath(path)}`).join(" ");
  throw new UnreadableRecord(`Several keys hold messages. Name the one to read, or each in order: ${options}`);
}

/** Where a provider's response, or an HTTP envelope around one, keeps what the model wrote. */
const REPLY_PLACES: readonly Path[] = [[], ["body"]].flatMap((body) =>
  [[], ["choices", 0, "message"], [0, "message"], ["output"], ["message"], ["messages"]].map((at) => [...body, ...at]),
);

function placedAt(record: unknown, path: Path, roleOfText: string): Placed[] {
  const value = valueAt(record, path);
  if (value === undefined) return [];
  if (typeof value === "string") return [{ message: { role: roleOfText, content: value }, path, isWrapped: true }];
  for (const place of REPLY_PLACES) {
    const found = valueAt(value, place);
    if (isMessage(found)) return [{ message: found, path: [...path, ...place] }];
    if (Array.isArray(found) && (isMessageList(found) || path.at(-1) === "messages")) {
      return found.map((message, index) => ({ message, path: [...path, ...place, index] }));
    }
  }
  const textKey = ["content", "text", "output_text"].find((key) => typeof valueAt(value, [key]) === "string");
  return textKey ? placedAt(record, [...path, textKey], roleOfText) : [];
}

/** Anthropic's and OpenAI's newer requests keep the system prompt, which is evidence, beside the messages. */
function systemBeside(record: unknown, messagesPath: Path): Placed[] {
  return ["system", "instructions"].flatMap((key): Placed[] => {
    const path = [...messagesPath.slice(0, -1), key];
    const content = valueAt(record, path);
    const isPrompt = typeof content === "string" || Array.isArray(content);
    return isPrompt ? [{ message: { role: "system", content }, path, isWrapped: true }] : [];
  });
}

function assemble(system: Placed[], rest: Placed[]): Conversation {
  const placed = [...system, ...rest];
  return {
    messages: placed.map(({ message }) => message),
    preamble: system.length,
    inRecord([index, ...inMessage]) {
      const place = typeof index === "number" ? placed[index] : undefined;
      return place ? [...place.path, ...inMessage.slice(place.isWrapped ? 1 : 0)] : [];
    },
  };
}
