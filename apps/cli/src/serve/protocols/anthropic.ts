import { joinParts } from "@claimgate/reply/internal";
import { type JsonObject, valueAt } from "../../json";
import { anthropicMessageOf, objectsIn } from "../../records/streams";
import { eventOf, type Protocol, type Written } from "./protocol";

/** The kinds of tool that the application runs. Any other is the provider's own. */
const CLIENT_TOOL = /^(custom|bash|text_editor|computer|memory)(_|$)/;

const blocksOf = (draft: Written | undefined, type: RegExp) =>
  objectsIn(draft?.response.content).filter((block) => type.test(String(block.type)));
const [TEXT, CALL, PROVIDER_TOOL] = [/^text$/, /^tool_use$/, /._tool_use$|_tool_result$/];

/** Anthropic's Messages. */
export const anthropic: Protocol = {
  objection: () => undefined,

  isStructured: (request) => Boolean(valueAt(request, ["output_config", "format"]) ?? request.output_format),

  assemble: (events) => (events.some(({ type }) => type === "message_stop") ? anthropicMessageOf(events) : undefined),

  draftsIn(response) {
    if (!Array.isArray(response.content)) return [];
    const draft: Written = { text: "", calls: [], evidence: [], response };
    const texts = blocksOf(draft, TEXT);
    const cited = texts.filter(({ citations }) => objectsIn(citations).length > 0);
    const found = [...blocksOf(draft, PROVIDER_TOOL), ...cited.map((block) => ({ ...block, text: "" }))];
    return [
      {
        response,
        text: joinParts(texts.map(({ text }) => ({ path: [], value: String(text) }))).text,
        calls: blocksOf(draft, CALL).map(({ id, name, input }) => ({
          id: String(id),
          name: String(name),
          args: input,
        })),
        evidence: found.length > 0 ? [{ role: "assistant", content: found }] : [],
      },
    ];
  },

  turnOf(draft) {
    const content = [...blocksOf(draft, PROVIDER_TOOL), ...textBlocks(draft.text)];
    return content.length > 0 ? [{ role: "assistant", content }] : [];
  },

  toolsForRetry({ tools }, mayCallTools) {
    if (!mayCallTools) return objectsIn(tools).length > 0 ? { tool_choice: { type: "none" } } : {};
    return {
      tools: objectsIn(tools).filter(({ type }) => CLIENT_TOOL.test(String(type ?? "custom"))),
      mcp_servers: undefined,
    };
  },

  responseOf({ first, text, writer, calling, usage }) {
    const { id, model, container } = first.response;
    const calls = blocksOf(calling, CALL);
    const content = [
      ...blocksOf(first, PROVIDER_TOOL),
      ...(writer ? blocksOf(writer, TEXT) : textBlocks(text)),
      ...calls,
    ];
    const reason = writer?.response.stop_reason ?? "end_turn";
    const stop_reason = calls.length > 0 ? "tool_use" : reason === "tool_use" ? "end_turn" : reason;
    const stop_sequence = writer?.response.stop_sequence ?? null;
    return { id, type: "message", role: "assistant", model, container, content, stop_reason, stop_sequence, usage };
  },

  streamOf({ content, stop_reason, stop_sequence, ...message }) {
    const events: JsonObject[] = [
      { type: "message_start", message: { ...message, content: [], stop_reason: null, stop_sequence: null } },
      ...objectsIn(content).flatMap((block, index) => {
        const { start, deltas } = streamed(block);
        return [
          { type: "content_block_start", index, content_block: start },
          ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
          { type: "content_block_stop", index },
        ];
      }),
      { type: "message_delta", delta: { stop_reason, stop_sequence }, usage: message.usage },
      { type: "message_stop" },
    ];
    return events.map((event) => eventOf(event, event.type)).join("");
  },

  errorOf: (error) => ({ type: "error", error }),
  errorEventOf: (error) => eventOf(error, "error"),
};

function textBlocks(text: string): JsonObject[] {
  return text.trim() === "" ? [] : [{ type: "text", text }];
}

function streamed(block: JsonObject): { start: JsonObject; deltas: JsonObject[] } {
  if (block.type === "text") {
    const citations = objectsIn(block.citations).map((citation) => ({ type: "citations_delta", citation }));
    return { start: { type: "text", text: "" }, deltas: [...citations, { type: "text_delta", text: block.text }] };
  }
  if (!("input" in block)) return { start: block, deltas: [] };
  return {
    start: { ...block, input: {} },
    deltas: [{ type: "input_json_delta", partial_json: JSON.stringify(block.input) }],
  };
}
