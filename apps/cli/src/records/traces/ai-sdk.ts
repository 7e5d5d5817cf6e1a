import type { Exchange } from "../conversation";
import type { Located } from "../located";
import type { Attributes } from "./span";

/** The `ai.*` spans of the AI SDK before version 7. A step is a model call; the span around the steps repeats the last. */
export function readAiSdk(attributes: Attributes, span: Located): Exchange | undefined {
  if (!/\.do(Generate|Stream)$/.test(attributes.text("ai.operationId") ?? "")) return undefined;
  const text = attributes.get("ai.response.text") ?? attributes.get("ai.response.object");
  const calls = attributes.get("ai.response.toolCalls")?.items ?? [];
  const content = [...(text ? [{ type: "text", text }] : []), ...calls.map((call) => call.with({ type: "tool-call" }))];
  return {
    history: attributes.get("ai.prompt.messages")?.items ?? [],
    choices: content.length > 0 ? [[span.build({ role: "assistant", content })]] : [],
  };
}
