import type { Exchange } from "../conversation";
import { UnreadableRecord } from "../lines";
import type { Located } from "../located";
import { exchangeOf } from "./chat";
import { type Attributes, listWithin } from "./span";

/** The spans of Arize Phoenix and the other OpenInference instrumentations. */
export function readOpenInference(attributes: Attributes, span: Located): Exchange | undefined {
  const history = attributes.list("llm.input_messages").map(messageOf);
  const replies = attributes.list("llm.output_messages").map(messageOf);
  const kind = attributes.text("openinference.span.kind") ?? span.at("span_kind").text;
  if (kind === undefined ? history.length + replies.length === 0 : kind !== "LLM") return undefined;

  const isCut = Number(span.at("droppedAttributesCount").value) > 0;
  if (!isCut && history.length > 0 && replies.length > 0) return { history, choices: [replies] };
  const [input, output] = [attributes.get("input.value"), attributes.get("output.value")];
  if (isCut && !(input && output)) {
    throw new UnreadableRecord(
      "The tracer dropped some of this span's messages. Raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT.",
    );
  }
  return exchangeOf(input, output);
}

function messageOf(message: Located): Located {
  const texts = listWithin(message, "message.contents")
    .filter((part) => part.at("message_content.type").text !== "reasoning")
    .flatMap((part) => part.first("message_content.text") ?? []);
  const calls = listWithin(message, "message.tool_calls").map((call) => ({
    id: call.at("tool_call.id"),
    function: { name: call.at("tool_call.function.name"), arguments: call.at("tool_call.function.arguments") },
  }));
  const id = message.first("message.tool_call_id");
  return message.build({
    // Anthropic's tool results come in a user's message.
    role: id ? "tool" : (message.first("message.role") ?? "assistant"),
    content: message.first("message.content") ?? texts.map((text) => ({ type: "text", text })),
    name: message.at("message.name"),
    tool_call_id: id,
    tool_calls: calls,
  });
}
