// OpenTelemetry's conventions for generative AI, in their three generations.
import type { Exchange } from "../conversation";
import type { Located } from "../located";
import { type Attributes, listWithin, plain } from "./span";

const MODEL_OPERATIONS = ["chat", "generate_content", "text_completion"];
const MESSAGE_EVENT = /^gen_ai\.(?:(system|user|assistant|tool)\.message|choice)$/;

export function readGenAi(attributes: Attributes, span: Located): Exchange | undefined {
  const operation = attributes.text("gen_ai.operation.name") ?? attributes.text("llm.request.type");
  if (operation !== undefined && !MODEL_OPERATIONS.includes(operation) && operation !== "completion") return undefined;
  const found = fromMessages(attributes, span) ?? fromNumbered(attributes) ?? fromEvents(span);
  return found ?? (operation === undefined ? undefined : { history: [] });
}

function fromMessages(attributes: Attributes, span: Located): Exchange | undefined {
  const [input, output] = [attributes.get("gen_ai.input.messages"), attributes.get("gen_ai.output.messages")];
  if (!input && !output) return undefined;
  const instructions = attributes.get("gen_ai.system_instructions");
  const parts = instructions?.items ?? [];
  const content = parts.length > 0 ? parts.flatMap(partOf) : instructions;
  return {
    system: instructions ? [span.build({ role: "system", content })] : [],
    history: input?.items.map(messageOf) ?? [],
    choices: output?.items.map((message) => [messageOf(message)]),
  };
}

function messageOf(message: Located): Located {
  if (!message.first("parts")) return message;
  return message.build({ role: message.at("role"), content: message.at("parts").items.flatMap(partOf) });
}

/** Gives the AI SDK's form of a part. Reasoning and media are neither a reply nor evidence. */
function partOf(part: Located): Located[] {
  const type = part.at("type").text ?? "";
  const [toolCallId, toolName] = [part.at("id"), part.at("name")];
  if (type === "text" || type === "refusal")
    return [part.build({ type: "text", text: part.first("content", "text") ?? "" })];
  if (type.endsWith("tool_call")) {
    const input = part.first("arguments", "server_tool_call") ?? {};
    return [part.build({ type: "tool-call", toolCallId, toolName, input })];
  }
  if (!type.endsWith("tool_call_response")) return [];
  const value = part.first("response", "result", "server_tool_call_response") ?? "";
  return [part.build({ type: "tool-result", toolCallId, toolName, output: { type: "json", value } })];
}

/** `gen_ai.prompt.0.content`, as OpenLLMetry writes it. */
function fromNumbered(attributes: Attributes): Exchange | undefined {
  const read = (name: string, role: string) =>
    attributes.list(name).map((message) =>
      message.build({
        role: message.first("role") ?? role,
        content: message.first("content") ?? null,
        tool_call_id: message.at("tool_call_id"),
        tool_calls: listWithin(message, "tool_calls").map((call) => ({
          id: call.at("id"),
          function: { name: call.at("name"), arguments: call.at("arguments") },
        })),
      }),
    );
  const [history, replies] = [read("gen_ai.prompt", "user"), read("gen_ai.completion", "assistant")];
  return history.length + replies.length > 0 ? { history, choices: replies.map((reply) => [reply]) } : undefined;
}

/** One event for each message, which is a log record with the message as its body. */
function fromEvents(span: Located): Exchange | undefined {
  const exchange = { history: [] as Located[], choices: [] as Located[][] };
  for (const event of span.at("events").items) {
    const named = event.at("attributes").items.find((pair) => pair.at("key").text === "event.name");
    const name = event.at("eventName").text || named?.at("value", "stringValue").text;
    const match = MESSAGE_EVENT.exec(name ?? "");
    if (!match) continue;
    const [, role] = match;
    const body = plain(event.at("body"));
    const message = role ? body : body.at("message");
    // With the capture of content off, the events are still written, and are empty.
    if (!message.first("content", "tool_calls")) continue;
    const whole = message.with({
      role: role ?? "assistant",
      tool_call_id: role === "tool" ? body.at("id") : undefined,
    });
    if (role) exchange.history.push(whole);
    else exchange.choices.push([whole]);
  }
  return exchange.history.length + exchange.choices.length > 0 ? exchange : undefined;
}
