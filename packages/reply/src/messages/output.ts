import { wordSet } from "@claimgate/text";
import { type Fields, isObject, textOf } from "../json";
import { type Part, partAt, type ResultEntry } from "./entries";
import { inlineText } from "./files";

export const TEXT_TYPES = wordSet("text input_text output_text incomplete_text");

export const FILE_TYPES = wordSet("file input_file media file-data file-url text-plain base64");
const MEDIA_TYPES = wordSet(`image image_url input_image audio input_audio video input_video
  file-id image-data image-url image-file-id computer_screenshot container_upload custom
  tool_reference browser_state`);
const DOCUMENT_TYPES = wordSet("document search_result web_search_result web_fetch_result resource");
const OUTPUT_TYPES = wordSet("text json content error-text error-json");
const DOCUMENT_KEYS = ["title", "context", "url", "page_age", "source", "content", "resource", "text"];
const MAX_NESTING = 4;

/** True of a text, document or media part of any SDK. */
export function isContentPart(value: unknown): value is Fields {
  if (!isObject(value)) return false;
  const type = textOf(value.type) ?? "";
  if (TEXT_TYPES.has(type)) return typeof value.text === "string";
  return MEDIA_TYPES.has(type) || FILE_TYPES.has(type) || DOCUMENT_TYPES.has(type);
}

/** The strings that a model reads in a content part. Encoded media holds none. */
export function readableIn({ path, value }: Part, depth = 0): Part[] {
  if (typeof value === "string") return [{ path, value }];
  if (depth > MAX_NESTING) return [];
  if (Array.isArray(value))
    return value.flatMap((item, at) => readableIn({ path: [...path, at], value: item }, depth + 1));
  if (!isObject(value) || MEDIA_TYPES.has(value.type as string)) return [];
  if (FILE_TYPES.has(value.type as string) || "blob" in value)
    return inlineText(value, path, value.type === "text-plain");
  if (TEXT_TYPES.has(value.type as string)) return readableIn(partAt(value, path, "text", "data"), depth + 1);
  return DOCUMENT_KEYS.flatMap((key) => readableIn(partAt(value, path, key), depth + 1));
}

/** A tool's result, from the field that holds its content parts or its plain value. */
export function resultEntry(id: unknown, name: unknown, output: Part, failed = false): ResultEntry {
  const { path, value } = output;
  const blocks = Array.isArray(value) ? value : [value];
  const parts = blocks.length > 0 && blocks.every(isWrapper) ? readableIn(output) : [output];
  return {
    kind: "result",
    messageIndex: path[0] as number,
    parts: value === undefined ? [] : parts,
    id: String(id ?? name),
    name: textOf(name) ?? "",
    failed,
  };
}

const WRAPPER_KEYS = wordSet(`type text data source title context content url page_age encrypted_content retrieved_at
  resource citations annotations cache_control prompt_cache_breakpoint providerOptions providerData _meta mediaType
  mimeType filename detail image image_url file file_id fileId file_url file_data tool_name`);

/** A tool's own rows can have a `type` of "file" or "text" too, but they have other keys beside it. */
function isWrapper(value: unknown): boolean {
  return isContentPart(value) && Object.keys(value).every((key) => WRAPPER_KEYS.has(key));
}

/** An AI SDK `tool-result` part, whose output is tagged with its type. */
export function taggedResultEntry(part: Fields, path: Part["path"]): ResultEntry {
  const { toolCallId, toolName, output } = part;
  const type = isObject(output) ? (textOf(output.type) ?? "") : "";
  const denied = type === "execution-denied";
  const value =
    denied || OUTPUT_TYPES.has(type)
      ? partAt(output as Fields, [...path, "output"], "value", "reason", "text")
      : partAt(part, path, "output", "result");
  return resultEntry(toolCallId, toolName, value, denied || type.startsWith("error") || part.isError === true);
}
