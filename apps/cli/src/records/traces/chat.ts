import { tryParse } from "../../json";
import { type Exchange, systemIn } from "../conversation";
import { UnreadableRecord } from "../lines";
import type { Located } from "../located";
import { choicesIn, messagesIn } from "../messages";

/** Reads a model call's input and output, which a tracer keeps much as the application passed them. */
export function exchangeOf(input: Located | undefined, output: Located | undefined): Exchange {
  const request = input && (input.first("prompts", "prompt") ?? input);
  const prompt = request?.items.length === 1 && request.at(0).text !== undefined ? request.at(0) : request;
  const choices = output ? choicesIn(unquoted(output), "assistant") : [];
  if (output && choices.length === 0 && output.keys.length + output.items.length > 0) {
    throw new UnreadableRecord("The output of this model call is in a form that is not known.");
  }
  return { system: input ? systemIn(input) : [], history: prompt ? messagesIn(prompt, "user") : [], choices };
}

/** An export writes each output as JSON, a plain text too. */
function unquoted(output: Located): Located {
  const text = output.text?.startsWith('"') ? tryParse(output.text) : undefined;
  return typeof text === "string" && output.opened === output.text ? output.build(text) : output;
}

const ROLES = new Map([
  ["human", "user"],
  ["ai", "assistant"],
  ["model", "assistant"],
]);

/**
 * Mends what tracers do to Chat Completions messages. They rename roles, keep LangChain's form of a call, put tool
 * definitions among the messages, and give a result no id, or its tool's name for a role.
 */
export function mended(messages: readonly Located[]): Located[] {
  const waiting: { id: unknown; name: unknown }[] = [];
  return messages.flatMap((message) => {
    const role = message.at("role").text;
    if (role === undefined || message.first("parts")) return [message];
    const calls = (message.first("tool_calls") ?? message.at("additional_kwargs", "tool_calls")).items.map(callOf);
    const speaker = ROLES.get(role) ?? role;
    if (calls.length > 0) {
      const named = calls.map((call) => ({ id: call.at("id").value, name: call.at("function", "name").value }));
      waiting.splice(0, waiting.length, ...named);
      return [message.with({ role: speaker, tool_calls: calls })];
    }
    const id = message.first("tool_call_id")?.value;
    const called = waiting.findIndex((call) =>
      id ? call.id === id : [role, message.at("name").value].includes(call.name),
    );
    if (role === "tool" && !id && message.at("content", "type").value === "function") return [];
    const isPartList = message.at("content").items.some((part) => part.first("toolCallId"));
    const isResult = role === "tool" ? !isPartList : called >= 0 && !/^(user|assistant|system|function)$/.test(speaker);
    if (!isResult) return [speaker === role ? message : message.with({ role: speaker })];
    const [call] = waiting.splice(Math.max(called, 0), 1);
    return [message.with({ role: "tool", tool_call_id: id ?? call?.id ?? message.first("name") ?? "" })];
  });
}

function callOf(call: Located): Located {
  if (call.first("function", "custom")) return call;
  return call.build({
    id: call.at("id"),
    function: { name: call.at("name"), arguments: call.first("args", "arguments") ?? {} },
  });
}
