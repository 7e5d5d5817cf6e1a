import type { GuardReport } from "@claimgate/reply";
import type { Draft, Settlement } from "@claimgate/reply/internal";
import { AIMessage, type BaseMessage, mergeUsageMetadata } from "@langchain/core/messages";

/** What the agent's model node gives when it has a `responseFormat`. The first message is the model's. */
interface StructuredResponse {
  structuredResponse: unknown;
  messages: BaseMessage[];
}

export type Response = AIMessage | StructuredResponse;

export interface ResponseDraft extends Draft {
  response: Response;
}

/** A later middleware may answer with a `Command` in place of calling the model. */
export function isResponse(value: object): value is Response {
  return AIMessage.isInstance(value) || "structuredResponse" in value;
}

export function messageOf(response: Response): AIMessage {
  return AIMessage.isInstance(response) ? response : (response.messages[0] as AIMessage);
}

export function draftOf(response: Response): ResponseDraft {
  const { text, tool_calls: calls = [] } = messageOf(response);
  if (AIMessage.isInstance(response)) return { response, text, calls };
  // A structured response that came as a tool call can have text beside it. Any other is the text.
  const asides = calls.length > 0 && text.trim() !== "" ? [text] : [];
  return { response, text: JSON.stringify(response.structuredResponse), asides, calls: [] };
}

/** What the provider found while it wrote a message: the results of its own tools, and what it cites. */
export function providerEvidence({ contentBlocks }: AIMessage): object[] {
  const content = contentBlocks.flatMap((block): object[] => {
    if (block.type === "text") return block.annotations?.length ? [{ ...block, text: "" }] : [];
    if (block.type === "non_standard") return /_tool_(?:use|result)$/.test(block.value.type) ? [block.value] : [];
    return block.type.startsWith("server_tool_call") ? [block] : [];
  });
  return content.length > 0 ? [{ role: "assistant", content }] : [];
}

/** The first draft as the model is shown it again. A call that has no result would make the request invalid. */
export function shownAgain({ response, text }: ResponseDraft): AIMessage[] {
  const message = messageOf(response);
  if (!message.tool_calls?.length && !message.invalid_tool_calls?.length) return [message];
  return text.trim() === "" ? [] : [new AIMessage(text)];
}

/** What the agent goes on with, when the first draft did not pass as it was. */
export function replacementFor({ report, drafts, text, calling }: Settlement<ResponseDraft>): Response {
  const [first, last = first] = drafts;
  const messages = drafts.map(({ response }) => messageOf(response));
  const { response } = last;
  if (AIMessage.isInstance(response)) return rebuilt(messages, text, calling ? response.tool_calls : [], report);
  const { text: written, tool_calls: calls } = messageOf(response);
  return { ...response, messages: [rebuilt(messages, written, calls, report), ...response.messages.slice(1)] };
}

/** Built from named fields, since reasoning, log probabilities and a raw response can each quote a rejected draft. */
function rebuilt(drafts: AIMessage[], content: string, calls: AIMessage["tool_calls"], report: GuardReport): AIMessage {
  const [first, second] = drafts.map(({ usage_metadata }) => usage_metadata);
  const { id, response_metadata: metadata } = drafts.at(-1) as AIMessage;
  return new AIMessage({
    id,
    content,
    tool_calls: calls,
    usage_metadata: second ? mergeUsageMetadata(first, second) : first,
    response_metadata: { model_name: metadata.model_name, model_provider: metadata.model_provider, claimgate: report },
  });
}
