import { isObject, type JsonObject, tryParse, valueAt } from "../json";

type Fields = Record<string, unknown>;

/** Streams repeat these, and send every other string in pieces. */
const WHOLE_KEYS = new Set(["role", "id", "type", "name", "format"]);
const MAX_DEPTH = 8;

/** Adds a delta to what has come so far: strings are joined, and items with an `index` continue the item there. */
function merge(whole: Fields, delta: JsonObject, depth = 0): void {
  for (const [key, piece] of Object.entries(delta)) {
    if (key === "__proto__") continue;
    const before = valueAt(whole, [key]);
    if (typeof piece === "string" && typeof before === "string") {
      whole[key] = WHOLE_KEYS.has(key) ? before || piece : before + piece;
    } else if (Array.isArray(piece) && depth < MAX_DEPTH) {
      const items = Array.isArray(before) ? before : [];
      whole[key] = items;
      for (const item of piece) {
        if (isObject(item)) merge(itemAt(items, item.index), item, depth + 1);
        else items.push(item);
      }
    } else if (isObject(piece) && depth < MAX_DEPTH) {
      whole[key] = isObject(before) ? before : {};
      merge(whole[key] as Fields, piece, depth + 1);
    } else if (piece !== null || before === undefined) whole[key] = piece;
  }
}

function itemAt(items: Fields[], index: unknown): Fields {
  const found = typeof index === "number" ? items.find((item) => item?.index === index) : undefined;
  if (found) return found;
  const item = {};
  items.push(item);
  return item;
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** The text of a message's `content`, which is a string or a list of parts. */
export function textOfContent(content: unknown): string {
  if (typeof content === "string") return content;
  return objectsIn(content)
    .map(({ text }) => (typeof text === "string" ? text : ""))
    .join("");
}

/** The completion that the chunks of a Chat Completions stream add up to. */
export function completionOf(chunks: readonly JsonObject[]): JsonObject {
  const choices: Fields[] = [];
  for (const { index = 0, delta, finish_reason: reason } of chunks.flatMap((chunk) => objectsIn(chunk.choices))) {
    const choice = itemAt(choices, index);
    choice.index = index;
    choice.message ??= { role: "assistant", content: null };
    choice.finish_reason = reason ?? choice.finish_reason ?? null;
    // Some services send a part of the content as a list, and the rest as strings.
    const content = valueAt(delta, ["content"]);
    if (isObject(delta))
      merge(choice.message as Fields, { ...delta, content: content ? textOfContent(content) : null });
  }
  // Azure opens with a chunk whose id and model are empty.
  const { id, created, model } = chunks.find((chunk) => chunk.id) ?? {};
  const usage = chunks.findLast((chunk) => chunk.usage)?.usage;
  return { id, object: "chat.completion", created, model, choices, usage };
}

/** The message that the events of an Anthropic Messages stream add up to. */
export function anthropicMessageOf(events: readonly JsonObject[]): JsonObject {
  let message: JsonObject = { role: "assistant" };
  const usage: Fields = {};
  const blocks: Fields[] = [];
  for (const event of events) {
    const { type, index, delta } = event;
    if (type === "message_start" && isObject(event.message)) {
      message = { ...message, ...event.message };
      for (const block of objectsIn(message.content)) blocks.push({ ...block, index: blocks.length });
    } else if (type === "message_delta" && isObject(delta)) message = { ...message, ...delta };
    else if (isObject(event.content_block)) merge(itemAt(blocks, index), { ...event.content_block, index });
    else if (type === "content_block_delta" && isObject(delta)) {
      const { type: _, citation, ...piece } = delta;
      const block = itemAt(blocks, index);
      merge(block, { type: "text", index, ...piece, ...(citation ? { citations: [citation] } : {}) });
    }
    const counted = event.usage ?? valueAt(event, ["message", "usage"]);
    if (isObject(counted))
      Object.assign(usage, Object.fromEntries(Object.entries(counted).filter(([, n]) => n !== null)));
  }
  const content = blocks.map(({ index: _, partial_json: json, ...block }) =>
    typeof json === "string" && json !== "" ? { ...block, input: tryParse(json) ?? json } : block,
  );
  return { ...message, content, usage };
}

/** The response that a logged stream adds up to. Gives nothing if the value is no stream. */
export function responseOfStream(value: unknown): JsonObject | undefined {
  const items = typeof value === "string" ? eventsIn(value) : value;
  if (!Array.isArray(items) || items.length === 0) return undefined;
  const events = items.filter(isObject);
  const hasType = (pattern: RegExp) => events.some(({ type }) => typeof type === "string" && pattern.test(type));
  if (events.some((event) => valueAt(event, ["choices", 0, "delta"]))) return completionOf(events);
  if (hasType(/^(message_start|content_block_delta)$/)) return anthropicMessageOf(events);
  const final = events.findLast(({ type }) => type === "response.completed" || type === "response.incomplete");
  if (isObject(final?.response)) return final.response;
  const pieces = items.flatMap(textsOfChunk);
  return pieces.length > 0 ? { role: "assistant", content: pieces.join("") } : undefined;
}

/** The text in a chunk of the Responses API, the AI SDK, Gemini or Ollama, or in a bare token. */
function textsOfChunk(chunk: unknown): string[] {
  if (!isObject(chunk)) return typeof chunk === "string" ? [chunk] : [];
  const isDelta = chunk.type === "response.output_text.delta" || chunk.type === "text-delta";
  const parts = objectsIn(valueAt(chunk, ["candidates", 0, "content", "parts"]));
  return [
    isDelta && (chunk.delta ?? chunk.text ?? chunk.textDelta),
    "done" in chunk && valueAt(chunk, ["message", "content"]),
    ...parts.map(({ text, thought }) => !thought && text),
  ].filter((text) => typeof text === "string");
}

/** A body of server-sent events, as providers send it: each event's data is on one line. */
function eventsIn(body: string): unknown[] | undefined {
  if (!/^\s*(event|data|id)?:/.test(body)) return undefined;
  return [...body.matchAll(/^data:(.*)$/gm)].map(([, data = ""]) => tryParse(data)).filter(isObject);
}
