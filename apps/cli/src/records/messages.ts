import type { Path } from "@claimgate/verdict";
import { isObject, showPath, valueAt } from "../json";
import { UnreadableRecord } from "./lines";
import type { Located } from "./located";
import { responseOfStream } from "./streams";

const RESPONSES_ITEM = /^(message|reasoning|\w+_call(_output)?)$/;
const LANGCHAIN_TYPE = /^(human|ai|system|tool|AIMessageChunk)$/;

export function isMessage(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (typeof value.role === "string") return true;
  const type = typeof value.type === "string" ? value.type : "";
  if (type === "constructor") return Array.isArray(value.id) && /Message(Chunk)?$/.test(String(value.id.at(-1)));
  return RESPONSES_ITEM.test(type) || (LANGCHAIN_TYPE.test(type) && ("content" in value || "data" in value));
}

export function isMessageList(value: unknown): boolean {
  return Array.isArray(value) && value.some(isMessage);
}

/** The messages of a request, of a list, or of one message. A plain string is a message from `roleOfText`. */
export function messagesIn(place: Located, roleOfText: string): Located[] {
  return choicesIn(place, roleOfText).flat();
}

/** Where a request or a response keeps its messages. LangChain wraps a request's in a batch of one. */
const LIST_PLACES: readonly Path[] = [[], ["output"], ["message"], ["messages"], ["messages", 0]];
/** Where a response lists the replies that the model offered, and where each of them keeps its message. */
const CHOICE_LISTS: readonly Path[] = [["choices"], ["candidates"], ["generations", 0], ["generations"], []];
const CHOICE_KEYS = ["message", "content", "text"];
const TEXT_KEYS = ["content", "text", "output_text", "answer", "completion"];
/** Keys under which a request, and a response, may be whole again. */
const REQUEST_WRAPPERS = ["body", "input", "contents"];
const RESPONSE_WRAPPERS = ["body", "output", "outputs", "chunks", "stream"];
const MAX_WRAPPERS = 2;

/** As `messagesIn`, with each of a response's choices apart. A response may also be the chunks of its stream. */
export function choicesIn(place: Located, role: string, depth = 0): Located[][] {
  if (place.value == null) return [];
  const streamed = role === "assistant" && !isMessageList(place.opened) && responseOfStream(place.opened);
  const source = streamed ? place.build(streamed) : place;
  const listed = listedIn(source);
  if (listed) return listed;
  if (place.text === undefined) return textIn(source, role) ?? wrappedIn(source, role, depth) ?? [];
  // What somebody wrote may itself be JSON, with keys like a response's. So a string is opened only for whole messages.
  const wrappers = role === "user" ? REQUEST_WRAPPERS : ["body"];
  const wrapped = wrappers.map((key) => listedIn(source.at(key))).find((choices) => choices !== undefined);
  if (!wrapped) refuseBrokenMessages(place);
  return wrapped ?? [[place.build({ role, content: place })]];
}

function listedIn(source: Located): Located[][] | undefined {
  for (const path of LIST_PLACES) {
    const found = source.at(...path);
    if (isMessage(found.opened)) return [[found.text === undefined ? found : found.with({})]];
    if (isMessageList(found.opened)) return [found.items];
  }
  for (const path of CHOICE_LISTS) {
    const choices = source.at(...path).items.map((choice) => choiceOf(choice, path.length > 0));
    if (choices.length > 0 && choices.every((choice) => choice.length > 0)) return choices;
  }
  return undefined;
}

function wrappedIn(source: Located, role: string, depth: number): Located[][] | undefined {
  const keys = depth >= MAX_WRAPPERS ? [] : role === "user" ? REQUEST_WRAPPERS : RESPONSE_WRAPPERS;
  return keys.map((key) => choicesIn(source.at(key), role, depth + 1)).find((choices) => choices.length > 0);
}

function choiceOf(choice: Located, isSurelyChoice: boolean): Located[] {
  const found = choice.first(...CHOICE_KEYS);
  if (found && isMessage(found.value)) return [found];
  const isText = found?.text !== undefined && (isSurelyChoice || choice.first("finish_reason"));
  return isText ? [choice.build({ role: "assistant", content: found })] : [];
}

/** A text under a likely key, or the content parts of a message that was logged with no role. */
function textIn(source: Located, role: string): Located[][] | undefined {
  const hasParts = ({ value }: Located) =>
    Array.isArray(value) && value.some((part) => valueAt(part, ["type"]) === "text");
  const content = [...TEXT_KEYS.map((key) => source.at(key)), source].find(
    (at) => at.text !== undefined || hasParts(at),
  );
  return content ? [[source.build({ role, content })]] : undefined;
}

/** Read as somebody's words, these would hide the replies in them. */
function refuseBrokenMessages({ text = "", opened, path }: Located): void {
  const quote = /^\s*(?:\[\s*)?\{[^{}]{0,200}?(["'])(?:role|messages|choices)\1\s*:/.exec(text)?.[1];
  if (!quote || opened !== text) return;
  const fix =
    quote === "'" ? "It is written as Python prints it: log it with json.dumps." : "It may have been cut short.";
  throw new UnreadableRecord(`"${showPath(path)}" holds messages, but is not valid JSON. ${fix}`);
}
