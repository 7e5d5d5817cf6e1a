import { wordSet } from "@claimgate/text";
import type { Path } from "@claimgate/verdict";
import { type Fields, isObject, textOf } from "../json";
import { readSources } from "./citations";
import { callEntry, type Entry, partAt, UnknownFormat } from "./entries";
import { resultEntry } from "./output";

/** Items that are neither shown as the reply nor evidence for it. */
const SILENT_TYPES = wordSet(`reasoning reasoning_deadline compaction compaction_trigger configuration_update
  item_reference additional_tools mcp_list_tools mcp_approval_response tool_search_call tool_search_output
  image_generation_call`);

/** Tools that the provider runs, whose item holds both the call and the result. */
const HOSTED_TYPES = wordSet("mcp_call web_search_call file_search_call code_interpreter_call hosted_tool_call");

const ARGUMENT_KEYS = ["arguments", "input", "action", "queries", "code", "operation"];

/** Reads an item of the OpenAI Responses API or Agents SDK that is not a message. */
export function readItem(item: Fields, path: Path): Entry[] | undefined {
  const type = textOf(item.type) ?? "";
  if (SILENT_TYPES.has(type)) return [];
  if (type === "current_time_reminder") {
    return [{ kind: "system", messageIndex: path[0] as number, parts: [partAt(item, path, "current_time")] }];
  }
  const id = item.call_id ?? item.callId ?? item.approval_request_id ?? item.id;
  const failed = !!item.error || (item.status ?? "completed") !== "completed" || noCommandRan(item);
  const output = partAt(item, path, ...(item.error ? ["error"] : ["output", "outputs", "results", "result"]));
  if (/_call_(?:output|result)$|^program_output$/.test(type)) return [resultEntry(id, item.name, output, failed)];
  if (!/_call$|^program$|^mcp_approval_request$/.test(type)) return undefined;

  const call = callEntry(id, item.name ?? type.replace(/_call$/, ""), partAt(item, path, ...ARGUMENT_KEYS));
  if (!HOSTED_TYPES.has(type)) return [call];
  // A hosted tool's results are null unless the request asked to include them.
  const result = resultEntry(id, call.name, { path: output.path, value: output.value ?? undefined }, failed);
  const sources = isObject(item.action) && item.action.sources;
  if (!Array.isArray(sources)) return [call, result];
  return [call, result, ...readSources({ path: [...path, "action", "sources"], value: sources })];
}

/** A shell call has an output for each of its commands. */
function noCommandRan({ type, output }: Fields): boolean {
  if (type !== "shell_call_output" || !Array.isArray(output) || output.length === 0) return false;
  return output.every((run: unknown) => {
    if (!isObject(run) || !isObject(run.outcome) || run.stdout) return false;
    const { type, exit_code, exitCode } = run.outcome;
    return type === "timeout" || ((exit_code ?? exitCode) && run.stderr);
  });
}

/** The calls of a Chat Completions or LangChain assistant message. */
export function readChatCalls({ tool_calls: calls, function_call: legacy }: Fields, path: Path): Entry[] {
  if (isObject(legacy))
    return [callEntry(undefined, legacy.name, partAt(legacy, [...path, "function_call"], "arguments"))];
  if (calls === undefined || calls === null) return [];
  if (!Array.isArray(calls)) throw new UnknownFormat([...path, "tool_calls"], "an array of tool calls");
  return calls.map((call: unknown, index) => {
    const at = [...path, "tool_calls", index];
    if (isObject(call) && "args" in call) return callEntry(call.id, call.name, partAt(call, at, "args"));
    const { path: toolPath, value: tool } = partAt(isObject(call) ? call : {}, at, "function", "custom");
    if (!isObject(tool)) throw new UnknownFormat(at, "a tool call with a `function` or a `custom` tool");
    return callEntry((call as Fields).id, tool.name, partAt(tool, toolPath, "arguments", "input"));
  });
}
