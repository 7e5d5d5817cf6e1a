import { isObject, type JsonObject, valueAt } from "../../json";
import { completionOf, objectsIn, textOfContent } from "../../records/streams";
import { eventOf, type Protocol, type Written } from "./protocol";

const messageOf = ({ response }: Written) => valueAt(response, ["choices", 0, "message"]) as JsonObject;

/** OpenAI's Chat Completions, and the many services that copy it. */
export const openai: Protocol = {
  objection({ n, modalities }) {
    if ((n ?? 1) !== 1) return "Only one choice can be checked and written again. Leave `n` out.";
    if (Array.isArray(modalities) && modalities.includes("audio")) return "Speech cannot be checked. Ask for text.";
    return undefined;
  },

  isStructured: (request) => /^json/.test(String(valueAt(request, ["response_format", "type"]))),

  assemble(chunks, isDone) {
    const choices = chunks.flatMap((chunk) => objectsIn(chunk.choices));
    const isWhole = isDone || choices.some((choice) => choice.finish_reason);
    return isWhole && !choices.some(({ delta, message, text }) => !delta && (message ?? text))
      ? completionOf(chunks)
      : undefined;
  },

  draftsIn(response) {
    const choices = objectsIn(response.choices);
    if (!choices.every(({ message }) => isObject(message))) return [];
    return choices.map((choice) => {
      const {
        content,
        refusal,
        audio,
        annotations,
        tool_calls: calls,
        function_call: legacy,
      } = choice.message as JsonObject;
      const texts = [textOfContent(content), refusal, valueAt(audio, ["transcript"])];
      return {
        text: texts.filter((text) => typeof text === "string" && text !== "").join("\n"),
        calls: (isObject(legacy) ? [{ function: legacy }] : objectsIn(calls)).map(callOf),
        evidence: objectsIn(annotations).length > 0 ? [{ role: "assistant", content: "", annotations }] : [],
        response: { ...response, choices: [choice] },
      };
    });
  },

  turnOf: ({ text }) => (text.trim() === "" ? [] : [{ role: "assistant", content: text }]),

  toolsForRetry: ({ tools, functions }, mayCallTools) => ({
    web_search_options: undefined,
    ...(!mayCallTools && objectsIn(tools).length > 0 && { tool_choice: "none" }),
    ...(!mayCallTools && objectsIn(functions).length > 0 && { function_call: "none" }),
  }),

  responseOf({ first, text, writer, calling, usage }) {
    const { id, created, model } = first.response;
    const { tool_calls, function_call } = calling?.calls.length ? messageOf(calling) : ({} as JsonObject);
    const isCut = writer && valueAt(writer.response, ["choices", 0, "finish_reason"]) === "length";
    const message = {
      role: "assistant",
      content: text === "" ? null : text,
      refusal: null,
      annotations: writer && messageOf(writer).annotations,
      tool_calls,
      function_call,
    };
    const finish_reason = function_call ? "function_call" : tool_calls ? "tool_calls" : isCut ? "length" : "stop";
    const choices = [{ index: 0, message, logprobs: null, finish_reason }];
    return { id, object: "chat.completion", created, model, choices, usage };
  },

  streamOf({ choices, usage, ...envelope }) {
    const [{ message, finish_reason } = {}] = objectsIn(choices);
    const { tool_calls: calls, ...said } = message as JsonObject;
    const chunk = (fields: JsonObject) => eventOf({ ...envelope, object: "chat.completion.chunk", ...fields });
    const tool_calls = calls ? objectsIn(calls).map((call, index) => ({ ...call, index })) : undefined;
    return [
      chunk({ choices: [{ index: 0, delta: { ...said, tool_calls }, finish_reason: null }] }),
      chunk({ choices: [{ index: 0, delta: {}, finish_reason }] }),
      usage ? chunk({ choices: [], usage }) : "",
      "data: [DONE]\n\n",
    ].join("");
  },

  errorOf: ({ type, message }) => ({ error: { message, type, param: null, code: type } }),
  errorEventOf: (error) => eventOf(error),
};

function callOf(call: JsonObject): Written["calls"][number] {
  const tool = call.function ?? call.custom;
  const args = valueAt(tool, ["arguments"]) ?? valueAt(tool, ["input"]);
  return { id: typeof call.id === "string" ? call.id : undefined, name: String(valueAt(tool, ["name"])), args };
}
