import type { Path } from "@claimgate/verdict";
import { type Fields, isObject } from "../json";
import { callEntry, type Entry, type Part, partAt, type Speaker, textEntry } from "./entries";
import { inlineText } from "./files";
import { resultEntry } from "./output";

/** The keys under which the SDKs wrap what a function returned. */
const OUTPUT_KEY = /^(?:output|result|content|error)$/;

/**
 * Reads a part of a Gemini content, which is told by its one field and has no `type`. The REST API and the
 * JavaScript SDK spell the fields in camel case, and the Python SDK in snake case.
 */
export function readGeminiPart(part: Fields, path: Path, speaker: Speaker): Entry[] | undefined {
  if (part.thought === true) return [];
  if (typeof part.text === "string") return [textEntry(part, path, speaker, "text")];
  const field = (...keys: string[]) => {
    const found = partAt(part, path, ...keys.filter((key) => isObject(part[key])));
    return found.value === undefined ? undefined : (found as Part<Fields>);
  };

  const call = field("functionCall", "function_call", "toolCall", "tool_call");
  if (call) return [callEntry(call.value.id, nameOf(call.value), partAt(call.value, call.path, "args"))];
  const response = field("functionResponse", "function_response", "toolResponse", "tool_response");
  if (response) return [readResponse(response)];

  const code = field("executableCode", "executable_code");
  if (code) return [callEntry(code.value.id, "code_execution", code)];
  const run = field("codeExecutionResult", "code_execution_result");
  if (run) {
    const output = partAt(run.value, run.path, "output");
    return [resultEntry(run.value.id, "code_execution", output, (run.value.outcome ?? "OUTCOME_OK") !== "OUTCOME_OK")];
  }

  const speech = field("audioTranscription", "audio_transcription");
  if (typeof speech?.value.text === "string") return [textEntry(speech.value, speech.path, speaker, "text")];
  const file = field("inlineData", "inline_data");
  if (!file) return undefined;
  if (speaker === "assistant") return [];
  return [{ kind: speaker, messageIndex: path[0] as number, parts: inlineText(file.value, file.path) }];
}

function nameOf({ name, toolType, tool_type }: Fields): unknown {
  return name ?? toolType ?? tool_type ?? "tool";
}

function readResponse({ path, value }: Part<Fields>): Entry {
  const whole = partAt(value, path, "response");
  const [key = "", another] = isObject(whole.value) ? Object.keys(whole.value) : [];
  const isWrapped = another === undefined && OUTPUT_KEY.test(key);
  const output = isWrapped ? partAt(whole.value as Fields, whole.path, key) : whole;
  return resultEntry(value.id, nameOf(value), output, isWrapped && key === "error" && !!output.value);
}
