import { elementsOf, fieldOf, isArray, isObject, keysOf } from "../wire/inspect";

/** The result of an MCP `tools/call`. */
export interface McpResult {
  /** The server marked the call as failed. */
  isError: boolean;
  /** The text of each text block and embedded text resource. */
  texts: string[];
  /** `structuredContent`, or the JSON that it wraps; or else the only text, parsed if it is a JSON object or array; or else the texts, joined. */
  data: unknown;
  /** The result also holds images, audio, binary resources or links. */
  hasMedia: boolean;
}

const RESULT_KEYS = ["content", "structuredContent", "isError", "resultType", "_meta"];
const BLOCK_TYPES: unknown[] = ["text", "image", "audio", "resource", "resource_link"];

/** Reads the result of an MCP tool call, or gives undefined for any other value. */
export function readMcpResult(value: unknown): McpResult | undefined {
  const content = fieldOf(value, "content");
  const structured = fieldOf(value, "structuredContent");
  const isStructured = isObject(structured) || isArray(structured);
  if (!(content === undefined ? isStructured : isArray(content))) return undefined;
  const blocks = elementsOf(content);
  if (!blocks.every((block) => BLOCK_TYPES.includes(fieldOf(block, "type")))) return undefined;
  // `content` is a common key in plain data, such as a page of rows, so it proves nothing beside unknown keys.
  const isError = fieldOf(value, "isError");
  const marked = typeof isError === "boolean" || isStructured || fieldOf(value, "resultType") === "complete";
  if (!marked && !keysOf(value).every((key) => RESULT_KEYS.includes(key))) return undefined;

  const texts = blocks.map(textOf).filter((text) => text !== undefined);
  const wrapped = parsed(wrappedTextOf(structured) ?? "");
  const inner = typeof wrapped === "string" ? structured : wrapped;
  const data = inner ?? (texts.length === 1 ? parsed(texts[0] ?? "") : texts.join("\n"));
  return { isError: isError === true, texts, data, hasMedia: texts.length < blocks.length };
}

/** The server has asked for input, or has started a task, in place of a result. */
export function isUnfinishedMcpResult(value: unknown): boolean {
  const type = fieldOf(value, "resultType");
  return type === "input_required" || type === "task";
}

/** What a result returned, as one value, however the server spread it over its blocks. */
export function contentOf(value: unknown, { texts, data }: McpResult): unknown {
  const structured = fieldOf(value, "structuredContent");
  if (structured !== undefined && structured !== null) return wrappedTextOf(structured) ?? structured;
  const links = elementsOf(fieldOf(value, "content")).filter((block) => fieldOf(block, "type") === "resource_link");
  if (links.length > 0) return { results: links, text: data };
  const values = texts.map(parsed);
  if (values.length < 2 || values.some((item) => typeof item === "string")) return data;
  const [rows, moreRows] = values.filter(isArray);
  // One list among the blocks is a page, and the objects beside it are about that page.
  return rows && !moreRows ? Object.assign({ results: rows }, ...values.filter(isObject)) : values.flat();
}

/** Servers wrap a tool's plain text, since `structuredContent` once had to be an object. */
function wrappedTextOf(structured: unknown): string | undefined {
  const wrapped = fieldOf(structured, "result") ?? fieldOf(structured, "content");
  return typeof wrapped === "string" && keysOf(structured).length === 1 ? wrapped : undefined;
}

function textOf(block: unknown): string | undefined {
  const text = fieldOf(block, "text") ?? fieldOf(fieldOf(block, "resource"), "text");
  return typeof text === "string" ? text : undefined;
}

/** The object or array that a text spells in JSON, or else the text. */
export function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
