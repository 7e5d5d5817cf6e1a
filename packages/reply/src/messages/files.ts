import { type Fields, isObject, textOf } from "../json";
import { type Part, partAt } from "./entries";

// Node and browsers have these globals, but the libraries compile without the types of either.
declare function atob(base64: string): string;
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const TEXT_MEDIA = /^text(?:\/|$)|^application\/(?:[\w.-]+\+|x-)?(?:json|jsonl|ndjson|xml|yaml|csv|toml|sql)\b/i;
const TEXT_NAME = /\.(?:txt|md|csv|tsv|jsonl?|ya?ml|xml|html?|log)$/i;
const DATA_URL = /^data:([^,]{0,200}),/;
const MEDIA_KEYS = ["mediaType", "media_type", "mimeType", "mime_type", "contentType"];
const CONTENT_KEYS = ["file_data", "data", "base64", "blob", "file", "url"];
const MAX_PATH = 12;

/** The text of a file that a part carries inline. An image, a PDF and a link to a file have none. */
export function inlineText(file: Fields, path: Part["path"], isText = false): Part[] {
  const media = textOf(partAt(file, path, ...MEDIA_KEYS).value);
  const declared = isText || (media ? TEXT_MEDIA.test(media) : TEXT_NAME.test(textOf(file.filename) ?? ""));
  const { path: at, value } = partAt(file, path, ...CONTENT_KEYS);
  if (typeof file.text === "string") return [partAt(file, path, "text")];
  const text = textIn(value, declared);
  if (text !== undefined) return [{ path: at, value: text }];
  // Some SDKs tag the content, or keep the file one level down.
  const isTagged = isObject(value) && !ArrayBuffer.isView(value) && at.length < MAX_PATH;
  return isTagged ? inlineText(value, at, declared) : [];
}

function textIn(content: unknown, isText: boolean): string | undefined {
  if (content instanceof ArrayBuffer || content instanceof Uint8Array)
    return isText ? decoded(new Uint8Array(content)) : undefined;
  const text = textOf(isObject(content) ? content.href : content);
  if (text === undefined) return undefined;
  const [opening = "", media] = DATA_URL.exec(text) ?? [];
  if (!isText && !TEXT_MEDIA.test(media ?? "")) return undefined;
  const body = text.slice(opening.length);
  try {
    if (media !== undefined && !media.endsWith(";base64")) return decodeURIComponent(body);
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return decoded(bytes);
  } catch {
    // It is a link, or is not encoded as it says.
    return undefined;
  }
}

/** Windows saves UTF-16 with a mark whose first byte no UTF-8 has. */
function decoded(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}
