import type { Path } from "@claimgate/verdict";
import { type Fields, isObject } from "../json";
import { type GivenEntry, type Part, partAt } from "./entries";

const CITED_KEYS = ["cited_text", "citedText", "title", "document_title", "url", "source", "filename"];

/** What the provider cites for a text part or a message. It copies these from the sources: the model does not write them. */
export function readCitations(holder: Fields, at: Path): GivenEntry[] {
  const { path, value } = partAt(holder, at, "citations", "annotations");
  if (Array.isArray(value)) return readSources({ path, value });
  const parts = chunksIn(groundingOf(holder, at)).flat();
  return parts.length > 0 ? [{ kind: "system", messageIndex: at[0] as number, parts }] : [];
}

/** Gemini's grounding metadata, on a content or where LangChain keeps it. */
export function groundingOf(holder: Fields, at: Path): Part {
  const { path, value } = partAt(holder, at, "response_metadata");
  const keys = ["groundingMetadata", "grounding_metadata"];
  return isObject(value) ? partAt(value, path, ...keys) : partAt(holder, at, ...keys);
}

/** The address, title and text of each source that Gemini was grounded in. */
export function chunksIn(part: Part): Part[][] {
  const chunks = isObject(part.value)
    ? partAt(part.value, part.path, "groundingChunks", "grounding_chunks")
    : undefined;
  return (Array.isArray(chunks?.value) ? chunks.value : []).map((chunk: unknown, index) =>
    citedUnder(chunk, [...(chunks as Part).path, index], ["uri", "title", "text"]),
  );
}

/** A list of citations, or of the pages that a hosted search read. */
export function readSources({ path, value }: Part<readonly unknown[]>): GivenEntry[] {
  const parts = value.flatMap((citation, index) => {
    if (!isObject(citation)) return [];
    const inner = partAt(citation, [...path, index], "url_citation");
    return citedIn(isObject(inner.value) ? inner.value : citation, inner.path);
  });
  return [{ kind: "system", messageIndex: path[0] as number, parts }];
}

/** The AI SDK keeps a source's cited text under the provider's name. */
export function citedInMetadata({ providerMetadata }: Fields, path: Path): Part[] {
  return citedUnder(providerMetadata, [...path, "providerMetadata"]);
}

/** Citations that are each kept under a name, such as that of their kind. */
function citedUnder(holder: unknown, path: Path, keys?: string[]): Part[] {
  return Object.entries(isObject(holder) ? holder : {}).flatMap(([name, citation]) =>
    isObject(citation) ? citedIn(citation, [...path, name], keys) : [],
  );
}

function citedIn(citation: Fields, path: Path, keys = CITED_KEYS): Part[] {
  return keys.map((key) => partAt(citation, path, key)).filter((part) => typeof part.value === "string");
}
