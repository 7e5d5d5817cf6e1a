import { type Attribution, isContainer, plainWords } from "@claimgate/grounding/internal";
import { type Fields, isObject, textOf } from "../json";
import { chunksIn, groundingOf } from "./citations";
import type { Entry, Part } from "./entries";
import { readableIn } from "./output";

type Lookup = Omit<Attribution, "start" | "end">;

const MAX_DEPTH = 8;

const objectsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isObject) : []);
const isSourcePart = ({ type }: Fields) => /^source\b/.test(`${textOf(type)}`);
const fileOf = (holder: Fields) => holder.file_id ?? holder.fileId;
/** Providers add their own query to the pages that they cite. */
const pageOf = ({ url }: Fields) => textOf(url)?.split(/[?#]/)[0]?.replace(/\/$/, "");
const joined = (parts: readonly Part[]) => parts.map((part) => part.value).join("\n");

/** Gives each text of a reply the citation objects that came with it, looked up among the sources before it. */
export function attribute(entries: readonly Entry[], messages: readonly unknown[]): void {
  const given: Fields[] = [];
  let seen = 0;
  for (const entry of entries) {
    for (const part of entry.kind === "reply" ? entry.parts : []) {
      const { path, value: text } = part;
      const cited: Attribution[] = [];
      const add = (citation: Fields, start: number, end: number) => {
        while (seen <= (path[0] as number)) collect(messages[seen++], given, 0);
        cited.push({ start, end, ...lookUp(citation, given) });
      };
      let holder: unknown = messages;
      for (const key of path.slice(0, -1)) {
        holder = (holder as Fields | undefined)?.[key];
        // The AI SDK's sources are parts of their own, which are tied to no sentence.
        for (const source of part === entry.parts[0] ? objectsIn(holder).filter(isSourcePart) : [])
          add(
            { url: source.url, fileId: objectsIn(Object.values(source.providerMetadata ?? {})).map(fileOf)[0] },
            0,
            0,
          );
        if (!isObject(holder)) continue;
        for (const each of objectsIn(holder.citations ?? holder.annotations)) {
          const citation = isObject(each.url_citation) ? each.url_citation : each;
          add(citation, ...spanIn(text, citation));
        }
        cited.push(...supportsIn(text, groundingOf(holder, [])));
      }
      if (cited.length > 0) part.cited = cited;
    }
  }
}

function spanIn(text: string, { index, start_index: start, end_index: end }: Fields): [number, number] {
  if (typeof start === "number" && typeof end === "number" && start < end && end <= text.length) return [start, end];
  if (typeof index !== "number") return [0, text.length];
  // OpenAI's `index` is where the file was cited. Unless a sentence ends there, it is tied to none.
  return index > 0 && /[.!?\n]/.test(text.slice(index - 1, index + 1)) ? [index, index] : [0, 0];
}

/** Gemini counts its offsets in bytes, so a segment is found by its text. */
function supportsIn(text: string, grounding: Part): Attribution[] {
  const { value } = grounding;
  if (!isObject(value)) return [];
  const chunks = chunksIn(grounding);
  return objectsIn(value.groundingSupports ?? value.grounding_supports).flatMap((support) => {
    const words = isObject(support.segment) && textOf(support.segment.text);
    const indices = support.groundingChunkIndices ?? support.grounding_chunk_indices;
    const start = words ? text.indexOf(words) : -1;
    if (!words || start < 0 || !Array.isArray(indices)) return [];
    const span = { start, end: start + words.length };
    const absent = indices.find((index) => !chunks[index]);
    if (absent !== undefined) return { ...span, ...lacking(`chunk ${absent}`, chunks) };
    const sources = indices.map((index) => chunks[index] as Part[]);
    const isShown = sources.every((parts) => parts.some((part) => part.path.at(-1) === "text"));
    return { ...span, isGiven: true, text: isShown ? joined(sources.flat()) : undefined };
  });
}

/** Every object of a message that may be a source, in order. A citation is no source for itself. */
function collect(value: unknown, given: Fields[], depth: number): void {
  if (!isContainer(value) || depth > MAX_DEPTH || ArrayBuffer.isView(value)) return;
  if (isObject(value)) {
    if (isSourcePart(value)) return;
    if (
      /^(?:document|url)$|search_(?:result|call)$|fetch_result$/.test(`${textOf(value.type)}`) ||
      value.url ||
      fileOf(value)
    )
      given.push(value);
  }
  for (const [key, inner] of Object.entries(value))
    if (key !== "citations" && key !== "annotations") collect(inner, given, depth + 1);
}

/** A citation is at fault only if the messages show the list that its source would be in. */
function lookUp(citation: Fields, given: readonly Fields[]): Lookup {
  const typed = (...types: string[]) => given.filter(({ type }) => types.includes(type as string));
  const index = citation.document_index ?? citation.search_result_index;
  if (typeof index === "number") {
    const kind = citation.document_index === index ? "document" : "search_result";
    const documents = typed(kind);
    // A fetched page is a document too, but its place among the others is not defined.
    const named = typed("web_fetch_result").length > 0 ? documents : documents.slice(index, index + 1);
    if (named.length === 0) return lacking(`${kind} ${index}`, documents);
    if (named.some(({ source }) => isObject(source) && !/^(?:text|content)$/.test(`${source.type}`)))
      return { isGiven: true };
    const text = joined(readableIn({ path: [], value: named }));
    const squeezed = (words: string) => plainWords(words).replaceAll(" ", "");
    return squeezed(text).includes(squeezed(textOf(citation.cited_text) ?? ""))
      ? { isGiven: true, text }
      : { fault: `${kind} ${index} does not have the passage that it cites` };
  }
  const [page, file] = [pageOf(citation), fileOf(citation)];
  if (page) {
    if (given.some((other) => pageOf(other) === page)) return { isGiven: true };
    const hides = ({ action }: Fields) => !isObject(action) || !(action.sources || action.url);
    return typed("web_search_call").some(hides) ? {} : lacking(page, typed("web_search_result", "url"));
  }
  // A file that the model made is no source.
  if (typeof file !== "string" || /container|path/.test(`${citation.type}`)) return {};
  const chunks = given.filter((other) => fileOf(other) === file);
  const isShown = typed("file_search_call").every(({ results }) => results);
  if (chunks.length === 0)
    return isShown
      ? lacking(
          file,
          given.filter((other) => fileOf(other) && other.text),
        )
      : {};
  const text = chunks.map((chunk) => `${chunk.filename}\n${chunk.text}`).join("\n");
  return { isGiven: true, text: isShown && chunks.every((chunk) => chunk.text) ? text : undefined };
}

function lacking(name: string, shown: readonly unknown[]): Lookup {
  const fault = `it cites ${name.slice(0, 200)}, which is not among the ${shown.length} sources that were given`;
  return shown.length > 0 ? { fault } : {};
}
