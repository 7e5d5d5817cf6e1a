import type { Path } from "@claimgate/verdict";
import { type Fields, isObject } from "../json";
import { type GivenEntry, type Part, partAt } from "./entries";

const CITED_KEYS = ["cited_text", "citedText", "title", "document_title", "url", "source", "filename"];

/** What the provider cites for a text part or a message. It copies these from the sources: the model does not write them. */
export function readCitations(holder: Fields, at: Path): GivenEntry[] {
  const { path, value } = partAt(holder, at, "citations", "annotations");
  return Array.isArray(value) ? readSources({ path, value }) : [];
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
  return Object.entries(isObject(providerMetadata) ? providerMetadata : {}).flatMap(([provider, metadata]) =>
    isObject(metadata) ? citedIn(metadata, [...path, "providerMetadata", provider]) : [],
  );
}

function citedIn(citation: Fields, path: Path): Part[] {
  return CITED_KEYS.map((key) => partAt(citation, path, key)).filter(({ value }) => typeof value === "string");
}
